import type { Context } from "./context.js";
import { pathOf, type Reader } from "./reader.js";
import { digest } from "./shelf.js";
import type { Copy, Data } from "./types.js";

const PAGE = 1000;
const LONGEST_LOSS_MS = 60_000;

/** Every copy after a version, and the table as they leave it. */
export async function readEvents(reader: Reader, id: string, after: number): Promise<{ events: Copy[]; table: Data }> {
  const events: Copy[] = [];
  for (;;) {
    const page = await reader.get(`${pathOf("table", id)}/events?after=${after + events.length}&limit=${PAGE}`);
    events.push(...page.events);
    if (page.events.length < PAGE) return { events, table: page.table };
  }
}

/**
 * After `unknown_version`, notes what the server no longer has. A failover loses only the last moments, so only what
 * was kept in the last minute of play is excused. A check still reports it, and a receipt is never excused.
 */
export async function noteLoss({ device, journal, reader, shown }: Context): Promise<void> {
  shown.heads.delete(journal.id);
  if (journal.kind !== "table" || !(await device.hasBegun(journal))) return;
  const [batches, attempts] = [await journal.copies.all(), await journal.attempts.all()];
  const answers = await journal.acknowledged();
  const { events } = await readEvents(reader, journal.id, 0);
  const isGone = (version: number, hash: string) => events[version - 1]?.hash !== hash;

  const copies = batches.flatMap(({ at, value }) => value.map((copy) => ({ ...copy, keptAt: at })));
  const gone = copies.filter(({ version, hash }) => isGone(version, hash));
  const from = gone.reduce((first, { version }) => Math.min(first, version), events.length + 1);
  const taken = attempts.filter(
    ({ value }) => isGone(value.version, value.head) || (answers.get(value.request) ?? 0) >= from,
  );
  const since = (batches.at(-1)?.at ?? 0) - LONGEST_LOSS_MS;
  const recent = taken.filter(({ at }) => at >= since).map(({ value }) => value);
  const hashes = [
    ...gone.filter(({ keptAt }) => keptAt >= since).map(({ hash }) => hash),
    ...recent.filter(({ version, head }) => isGone(version, head)).map(({ head }) => head),
  ];
  const loss = { hashes, requests: recent.map(({ request }) => request) };
  if (hashes.length || recent.length) await journal.losses.add(digest(JSON.stringify(loss)), loss);
}
