import { type Schemas, TITLES } from "../api/types";
import { Money } from "../ui/money";
import { when } from "../ui/parts";
import { href } from "../ui/route";

type Summary = Schemas["TableSummary"];

function standing({ status, seats, to_act, you }: Summary): string {
  if (status === "waiting") return `${seats.filter(Boolean).length} of ${seats.length} seated`;
  if (status === "finished") return "Finished";
  return you === null ? "Watch" : to_act.includes(you) ? "Your turn" : "In play";
}

export function TableList({ tables, empty }: { tables?: Summary[]; empty: string }) {
  if (!tables?.length) return <p class="soft">{tables ? empty : "Loading…"}</p>;
  return (
    <ul class="list">
      {tables.map((table) => (
        <li key={table.id}>
          <a href={href(`tables/${table.id}`)}>
            <span>
              <strong>{TITLES[table.game]}</strong> {table.stake && <Money {...table.stake} />}
              <small>
                {table.seats.flatMap((seat) => seat?.name ?? []).join(", ") || "Empty"} · {when(table.created_at)}
              </small>
            </span>
            <span class={standing(table) === "Your turn" ? "tag urgent" : "tag"}>{standing(table)}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}
