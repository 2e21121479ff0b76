import { api, ok } from "../api/client";
import { ignoring } from "../api/refusals";
import { sit } from "../api/tables";
import type { Table, TableEvent } from "../api/types";
import { TableList, useTables } from "../lobby/TableList";
import { RatingChanges } from "../ratings/Changes";
import { act } from "../ui/actions";
import { Money } from "../ui/money";
import { signed } from "../ui/parts";
import { go, href } from "../ui/route";
import { sentencesOf } from "./events";
import { nameAt } from "./Player";

function verdict(table: Table): string {
  const { winners } = table.score;
  if (!winners.length) return table.game === "mei" && table.score.ending ? "A draw" : "The table closed with no result";
  if (winners.length === 1 && winners[0] === table.you) return "You win!";
  return `${winners.map((seat) => nameAt(table, seat)).join(" and ")} ${winners.length > 1 ? "share the win" : "wins"}`;
}

async function rematch(table: string) {
  const { id, game, you } = await ok(api.POST("/v1/tables/{table}/rematch", { params: { path: { table } } }));
  // A duellist first picks a deck.
  if (game !== "mei" && you === null) await sit(id, {}).catch(ignoring("table_not_playing"));
  go(`tables/${id}`);
}

export function Result({ table, events, invite }: { table: Table; events: TableEvent[]; invite?: string }) {
  const { stake, book, you } = table;
  const invitations = useTables(you === null ? null : { invited: "me", limit: 3 }).items; // such as to the rematch
  return (
    <section class="panel result">
      <h2>{verdict(table)}</h2>
      <p>{sentencesOf(events, table.game === "mei" && table.score.ending ? "duel_ended" : "table_finished")}</p>
      <ul class="totals">
        {[...table.score.totals.entries()].map(([seat, total]) => (
          <li key={seat}>
            {nameAt(table, seat)}
            <strong>
              {stake ? <Money amount={total * stake.amount} currency={stake.currency} sign /> : signed(total)}
            </strong>
          </li>
        ))}
      </ul>
      {table.rated && table.round > 0 && <RatingChanges table={table} invite={invite} />}
      {!!invitations?.length && <TableList tables={invitations} empty="" />}
      <div class="row centre">
        {book && table.round > 0 && you !== null && (
          <a class="button primary" href={href(`books/${book}`)}>
            Settle up
          </a>
        )}
        {you !== null && (
          <button type="button" class="primary" onClick={() => act(() => rematch(table.id))}>
            Rematch
          </button>
        )}
        <a class="button" href={href(`replays/${table.id}`)}>
          Replay and audit
        </a>
        <a class="button" href="#/">
          Back to the lobby
        </a>
      </div>
    </section>
  );
}
