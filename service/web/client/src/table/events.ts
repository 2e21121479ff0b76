import { useMemo, useState } from "preact/hooks";
import { readEvents } from "../api/tables";
import type { TableEvent } from "../api/types";
import { useLoaded } from "../ui/work";

const AT_ONCE = 150;
const STRIDE = 50; // requests start at a multiple of this, so that stepping back through a replay sends few

/** With `seats`, it reads those seats' copies and not the visitor's. A change of `history` discards what was read. */
type Source = { id: string; invite?: string; seats?: number[]; history?: unknown };

/** With several seats, each event is the copy of the seat that it concerns, since that one holds its secrets. */
async function read({ id, invite, seats }: Source, after: number): Promise<TableEvent[]> {
  const updates = await Promise.all(
    (seats ?? [undefined]).map((seat) => readEvents(id, invite, { after, limit: AT_ONCE + STRIDE, seat })),
  );
  return (updates[0]?.events ?? []).map(
    (event, at) => ("data" in event && "seat" in event.data && updates[event.data.seat]?.events[at]) || event,
  );
}

/** The latest events up to `version`, with their sentences, and earlier ones on request. `heard` are already known. */
export function useEvents(source: Source, version: number, heard: TableEvent[] = []) {
  const known = useMemo(() => new Map<number, TableEvent>(), [source.history, String(source.seats)]);
  const [length, setLength] = useState(AT_ONCE);
  for (const event of heard) known.set(event.version, event);
  const versions = Array.from({ length: Math.min(length, version) }, (_, back) => version - back).reverse();

  const { error } = useLoaded(async () => {
    for (const wanted of versions) {
      if (known.has(wanted)) continue;
      for (const event of await read(source, wanted - 1 - ((wanted - 1) % STRIDE))) known.set(event.version, event);
      if (!known.has(wanted)) return;
    }
  }, [known, version, length]);

  const events = versions.flatMap((each) => known.get(each) ?? []);
  return { events, error, more: version > length ? () => setLength(length + AT_ONCE) : undefined };
}

/** The sentences of the last event of each type. */
export const sentencesOf = (events: TableEvent[], ...types: TableEvent["type"][]) =>
  types.flatMap((type) => events.findLast((event) => event.type === type)?.text ?? []).join(" ");
