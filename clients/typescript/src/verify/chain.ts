import { canonical } from "./canonical.js";
import { sha256Hex } from "./crypto.js";

export function eventHash(before: string | undefined, event: object): string {
  return sha256Hex((before ?? "0".repeat(64)) + canonical({ ...event, hash: undefined }));
}
