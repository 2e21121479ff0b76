// What must hold of a player's own copies before a secret is revealed.
import { same } from "../verify/canonical.js";
import { failure, type Held, offerFindings } from "./findings.js";
import { hasTerms } from "./offers.js";
import { seatingOf } from "./seating.js";
import type { Copy, Finding } from "./types.js";

/** The copies from version 1 to the first gap, one for each version. */
export function unbroken(copies: Copy[]): Copy[] {
  const run: Copy[] = [];
  for (const copy of copies) if (copy.version === run.length + 1) run.push(copy);
  return run;
}

/** A spectator's copy of an event has fewer members than a player's, but none that differs. */
const agree = (a: Copy, b: Copy) =>
  a.type === b.type && Object.entries(a.data).every(([name, value]) => !(name in b.data) || same(value, b.data[name]));

/** Why no secret may be sent. `version` is the one to be signed. */
export function objections(held: Held, player: string, version: number): Finding[] {
  const copies = held.copies.filter(({ hash }) => !held.lost.has(hash));
  const run = unbroken(copies);
  const unsafe = (detail: string) => [failure("unsafe_to_reveal", version, `Your secret was not sent. ${detail}`)];
  if (run.length < version) return unsafe(`The server did not show event ${run.length + 1}.`);
  for (const copy of copies) {
    const first = run[copy.version - 1] ?? copy;
    if (first.hash === copy.hash && agree(first, copy)) continue;
    const code = first.hash === copy.hash ? "copy_differs" : "history_changed";
    return [failure(code, copy.version, "The server has shown this event in two ways.")];
  }

  const { created, seats, asked } = seatingOf(run.slice(0, version));
  if (!created?.sealed) return unsafe("The table is not sealed.");
  if (!held.offers.every(({ value }) => hasTerms(created, value))) {
    return unsafe("The table does not have the terms or the commitment that you agreed to.");
  }
  const changed = offerFindings(held, player, run).filter((finding) => finding.failure);
  if (changed.length) return changed;
  const isShown = (seated?: Copy["data"]) =>
    typeof seated?.entropy === "string" && (created.game !== "mei" || typeof seated.deck_hash === "string");
  if (!seats.every((seat) => isShown(seat?.seated)))
    return unsafe("A seat is free, or its entropy or deck is not fixed.");
  const own = seats.filter((seat) => seat?.seated.player === player);
  if (own.length !== 1) return unsafe("You do not have one seat at the table.");
  if (!asked || own[0]?.isReady)
    return unsafe("No `ready` has been asked of you since the last round or change of seats.");
  return [];
}
