import { remembered } from "../ui/remembered";

// After this long, an identical request is more likely a new action than a retry.
const KEPT_MS = 60 * 60 * 1000;

const unanswered = remembered<Record<string, { value: string; at: number }>>("mazzo.unanswered", {});
const used = new Set<string>();

const hex = (bytes: Uint8Array) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** A random value that stays the same for `purpose`, through reloads too, until the action that used it is answered. */
export function randomFor(purpose: string): string {
  const kept = Object.fromEntries(Object.entries(unanswered.get()).filter(([, { at }]) => Date.now() < at + KEPT_MS));
  // Not `randomUUID`, which a page that is served over plain http lacks.
  const value = kept[purpose]?.value ?? hex(crypto.getRandomValues(new Uint8Array(16)));
  unanswered.set({ ...kept, [purpose]: { value, at: Date.now() } });
  used.add(purpose);
  return value;
}

/** Whether a request with this in its address is still without an answer. */
export const isUnanswered = (part: string) =>
  Object.entries(unanswered.get()).some(([purpose, { at }]) => purpose.includes(part) && Date.now() < at + KEPT_MS);

export function endAction(answered: boolean) {
  const all = Object.entries(unanswered.get());
  const rest = all.filter(([purpose]) => !(answered && used.has(purpose)));
  if (rest.length < all.length) unanswered.set(Object.fromEntries(rest));
  used.clear();
}
