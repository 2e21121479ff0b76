import { type Export, isObject, own } from "./types.js";

/** Text from a file must not break a line, turn it round or run on. */
export const tamed = (text: string) =>
  [...text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, " ")].slice(0, 64).join("").trim();

/** Names players as the export does. Namesakes also get the start of their ids. */
export function namer({ names }: Export): (player: unknown) => string {
  const given = isObject(names) ? names : {};
  const bearers = new Map<unknown, number>();
  for (const name of Object.values(given)) bearers.set(name, (bearers.get(name) ?? 0) + 1);
  return (player) => {
    const id = typeof player === "string" ? player : "?";
    const name = own(given, id);
    if (typeof name !== "string" || !tamed(name)) return tamed(id);
    return bearers.get(name) === 1 ? tamed(name) : `${tamed(name)} (${tamed(id).slice(0, 6)})`;
  };
}
