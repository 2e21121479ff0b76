import { ok } from "../api/client";
import { type Schemas, type Table, TITLES } from "../api/types";
import { details } from "../lobby/TableList";
import { say } from "../ui/language";
import { isolated } from "../ui/names";
import { useKept } from "../ui/returning";
import { href } from "../ui/route";
import { operator, useCurrentPages } from "./client";
import { Menu, Rows, tag } from "./parts";

type Summary = Schemas["TableSummary"];

const STATUSES = { playing: say("in_play"), waiting: say("waiting_for_players"), finished: say("finished") };

export const titleOf = ({ id, name, game }: Table | Summary) =>
  `${name ? `${isolated(name)}: ` : ""}${TITLES[game]} ${tag(id)}`;

export const stateOf = ({ status, reason }: Pick<Summary, "status" | "reason">) =>
  status === "finished" ? say("how_a_table_ended", { reason }) : STATUSES[status];

/** Every table, or one player's. */
export function Tables({ player }: { player?: string }) {
  const [status, setStatus] = useKept<Summary["status"] | "">("status", "");
  const [game, setGame] = useKept<Table["game"] | "">("game", "");
  const query = { player, status: status || undefined, game: game || undefined, limit: 20 };
  const page = (cursor?: string) => ok(operator.GET("/v1/tables", { params: { query: { ...query, cursor } } }));
  return (
    <section class="panel">
      {player && <h2>{say("tables")}</h2>}
      <div class="fields pairs">
        <Menu label={say("status")} choices={{ "": say("any"), ...STATUSES }} value={status} set={setStatus} />
        <Menu
          label={say("game")}
          choices={{ "": say("any"), ...(TITLES as Record<Table["game"], string>) }}
          value={game}
          set={setGame}
        />
      </div>
      <Rows of={useCurrentPages<Summary>("tables", page, [status, game])} empty={say("no_table_fits")}>
        {(table) => (
          <li key={table.id}>
            <a href={href(`operator/tables/${table.id}`)}>
              <span>
                <strong>{titleOf(table)}</strong>
                <small>{details(table)}</small>
              </span>
              <span class="tag">{stateOf(table)}</span>
            </a>
          </li>
        )}
      </Rows>
    </section>
  );
}
