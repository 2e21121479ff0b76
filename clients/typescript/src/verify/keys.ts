import { isSigned } from "./crypto.js";
import { keyText } from "./texts.js";

/** An entry in the `history` of `GET /v1/keys`. */
export interface ServerKey {
  key: string;
  since?: string | null;
  signature?: string | null;
}

/** A trusted key, followed by the keys to which it leads: each is signed by the one before. The newest is last. */
export function successors(history: readonly ServerKey[], key: string): string[] {
  const trusted = [key];
  for (const [index, next] of history.entries()) {
    const before = history[index - 1]?.key;
    if (!before || !trusted.includes(before) || !next.since) continue;
    if (isSigned(before, keyText(before, next.key, next.since), next.signature)) trusted.push(next.key);
  }
  return trusted;
}
