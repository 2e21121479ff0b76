// Compares what a device kept with the events of an export.
import { same } from "../verify/canonical.js";
import type { Receipt, WholeEvent } from "../verify/index.js";
import type { Device } from "./device.js";
import type { Attempt, Journal, Offer } from "./journal.js";
import { hasTerms, isSeatedAs } from "./offers.js";
import type { Kept } from "./shelf.js";
import type { Copy, Data, Finding, FindingCode, Head } from "./types.js";

/** All of a journal, read at one time. */
export type Held = {
  copies: Copy[];
  attempts: Attempt[];
  answers: Map<string, number | null>;
  receipts: Receipt[];
  offers: Kept<Offer>[];
  lost: Set<string>;
  /** The last event, if the table has been checked and the rest dropped. */
  checked?: Head;
};

export const NOTHING: Held = {
  copies: [],
  attempts: [],
  answers: new Map(),
  receipts: [],
  offers: [],
  lost: new Set(),
};

export const LOST = " The server said that it had lost the last moments of play, as after a failover.";

export async function heldIn(device: Device, journal: Journal): Promise<Held> {
  const held = {
    answers: await journal.acknowledged(), // first, so that each has its command
    attempts: await journal.attempts.values(),
    copies: await journal.allCopies(),
    receipts: await journal.receipts.values(),
    offers: await journal.offers.all(),
    lost: await journal.lost(),
  };
  // Another tab may have been dropping it meanwhile.
  const checked = journal.kind === "table" ? await device.checked.get(journal.id) : undefined;
  return checked ? { ...NOTHING, checked } : held;
}

export function failure(code: FindingCode, version: number | null, detail: string): Finding {
  return { code, failure: true, version, detail };
}

export const excused = (finding: Finding, why = ""): Finding => ({
  ...finding,
  failure: false,
  detail: finding.detail + why,
});

/** One change alters every later hash, so only the first is told. Unless `isWhole`, later events may yet be exported. */
export function historyFindings(held: Held, events: WholeEvent[], isWhole: boolean): Finding[] {
  const marks = [
    ...held.receipts.map((each) => ({ ...each, what: "a receipt that the server signed", isLost: false })),
    ...held.copies.map(({ version, hash }) => ({
      version,
      head: hash,
      what: "your copy",
      isLost: held.lost.has(hash),
    })),
    ...held.attempts.map((each) => ({ ...each, what: "what you signed", isLost: held.lost.has(each.head) })),
    ...(held.checked ? [{ ...held.checked, what: "the export that you checked before", isLost: false }] : []),
  ];
  const changed = marks
    .filter(({ version, head }) => (isWhole || version <= events.length) && events[version - 1]?.hash !== head)
    .sort((a, b) => a.version - b.version);
  const first = changed.find(({ isLost }) => !isLost) ?? changed[0];
  if (!first) return [];
  const finding = failure("history_changed", first.version, `The export's history is not that of ${first.what}.`);
  return [first.isLost ? excused(finding, LOST) : finding];
}

export function copyFindings({ copies }: Held, events: WholeEvent[]): Finding[] {
  const differing = copies.find((copy) => {
    const event = events[copy.version - 1];
    return event?.hash === copy.hash && !isCopyOf(copy, event);
  });
  return differing
    ? [failure("copy_differs", differing.version, "You were shown something else than this event.")]
    : [];
}

function isCopyOf(copy: Copy, event: WholeEvent): boolean {
  const says = (some: Data | undefined, all: Data = {}) =>
    Object.entries(some ?? {}).every(([name, value]) => same(value, all[name]));
  return (
    copy.type === event.type && copy.at === event.at && says(copy.data, event.data) && says(copy.cause, event.cause)
  );
}

/** Whether each seat that was taken has what was sent. `events` are copies or whole, from version 1. */
export function offerFindings(held: Held, player: string, events: Copy[]): Finding[] {
  const own = events.filter(({ type, data }) => type === "player_seated" && data.player === player);
  return held.offers.flatMap(({ name, value: offer }) => {
    const answer = held.lost.has(name) ? undefined : held.answers.get(name);
    if (answer && answer > events.length) return [];
    const byHash = own.find(({ data }) => offer.entropy_hash && data.entropy_hash === offer.entropy_hash);
    const seated = offer.seek ? own[0] : answer ? own.findLast(({ version }) => version <= answer) : byHash;
    if (!seated && !offer.seek && !answer) return [];
    const changed = (detail: string) => [failure("entropy_changed", seated?.version ?? null, detail)];
    if (!seated || !isSeatedAs(seated.data, offer))
      return changed("Your seat does not have the entropy that you sent.");
    if (!hasTerms(events[0]?.data ?? {}, offer)) {
      return [failure("copy_differs", 1, "The table does not have the terms that you agreed to.")];
    }
    return hasDeck(offer, seated, events) ? [] : changed("Your seat does not have the deck that you sent.");
  });
}

function hasDeck({ deck }: Offer, seated: Copy, events: Copy[]): boolean {
  const next = events
    .slice(seated.version)
    .find(({ type, data }) => ["deck_opened", "player_seated"].includes(type) && data.seat === seated.data.seat);
  const cards = (copies: Data) => Object.fromEntries(Object.entries(copies).filter(([, count]) => count));
  return !deck || !next?.data.deck || same(cards(deck), cards(next.data.deck));
}
