import { useState } from "preact/hooks";
import { api, atTable, ok } from "../api/client";
import type { Table } from "../api/types";
import { nameAt } from "../table/Player";
import { say } from "../ui/language";
import { signed } from "../ui/parts";
import { href } from "../ui/route";
import { useLoaded } from "../ui/work";
import { Figure } from "./Figure";

const [ASK_EVERY_MS, MOST_ASKS] = [700, 30];

/** Shows a table's rating changes. They arrive a moment after the table ends, or never if it does not count. */
export function RatingChanges({ table, invite }: { table: Table; invite?: string }) {
  const [asks, setAsks] = useState(0);
  async function read() {
    const found = await ok(api.GET("/v1/tables/{table}/ratings", { params: atTable(table.id, invite) }));
    if (!found.ratings.length && !found.taken_out && asks < MOST_ASKS)
      setTimeout(() => setAsks(asks + 1), ASK_EVERY_MS);
    return found;
  }
  const { ratings: changes, taken_out } = useLoaded(read, [table.id, asks]).value ?? {};
  if (taken_out) return <p class="soft">{say("taken_out_of_the_ratings")}</p>;
  if (!changes?.length) return asks === MOST_ASKS ? <p class="soft">{say("this_game_has_changed_no_rating")}</p> : null;
  return (
    <>
      <h3>{say("ratings")}</h3>
      <ul class="totals">
        {changes.map((each, seat) => (
          <li key={each.player}>
            <a href={href(`players/${each.player}`)}>{nameAt(table, seat)}</a>
            <Figure {...each} />
            <span>{signed(each.change)}</span>
          </li>
        ))}
      </ul>
      {changes.some(({ provisional }) => provisional) && <p class="soft">{say("about_the_question_mark")}</p>}
    </>
  );
}
