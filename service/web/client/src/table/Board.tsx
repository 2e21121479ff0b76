import { readCardSet } from "../api/tables";
import type { CardSet, MediatoreTable, MeiTable, Move, Table, TableEvent } from "../api/types";
import { MediatoreBoard } from "../mediatore/MediatoreBoard";
import { MeiBoard } from "../mei/MeiBoard";
import { useLoaded } from "../ui/work";

export function useCardSet(table?: Table) {
  const id = table?.game === "mei" ? table.options.card_set : undefined;
  const { value, error } = useLoaded(async () => (id ? readCardSet(id) : undefined), [id]);
  return { value, error, ready: !id || !!value };
}

/** `open` holds every seat's view, for a replay with all hands open. A replay has no `move`. */
type Props = { table: Table; events: TableEvent[]; set?: CardSet; open?: Table[]; move?: (move: Move) => void };

export function Board({ table, set, open, ...rest }: Props) {
  if (table.game === "mediatore") return <MediatoreBoard table={table} open={open as MediatoreTable[]} {...rest} />;
  return set ? <MeiBoard table={table} set={set} open={open as MeiTable[]} {...rest} /> : null;
}
