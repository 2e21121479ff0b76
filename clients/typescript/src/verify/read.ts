import { MazzoError } from "../errors.js";
import { type Export, isObject } from "./types.js";
import { type Words, wordsIn } from "./words/index.js";

const startsWith = (bytes: Uint8Array, ...start: number[]) => start.every((byte, index) => bytes[index] === byte);

export const isGzip = (bytes: Uint8Array) => startsWith(bytes, 0x1f, 0x8b);

/** Windows PowerShell saves what a command prints as UTF-16. */
function encodingOf(bytes: Uint8Array): string {
  if (startsWith(bytes, 0xff, 0xfe) || bytes[1] === 0) return "utf-16le";
  return startsWith(bytes, 0xfe, 0xff) || bytes[0] === 0 ? "utf-16be" : "utf-8";
}

function orNothing<Value>(make: () => Value): Value | undefined {
  try {
    return make();
  } catch {
    return undefined;
  }
}

/** Reads a saved export, which `verify` can then check. It throws a `MazzoError` whose `code` is `unreadable_export`. */
export function readExport(saved: Uint8Array | ArrayBuffer, lang?: string): Export {
  const unreadable = (why: keyof Words["unreadable"]) =>
    new MazzoError("unreadable_export", wordsIn(lang).unreadable[why]);
  const bytes = new Uint8Array(saved);
  if (isGzip(bytes)) throw unreadable("gzip");
  if (startsWith(bytes, 0x50, 0x4b)) throw unreadable("zip");
  const text = orNothing(() => new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes).trim());
  if (!text) throw unreadable(text === undefined ? "encoding" : "empty");
  const file = orNothing(() => JSON.parse(text));
  if (file === undefined) {
    throw unreadable(orNothing(() => JSON.parse(text.split("\n", 1)[0] as string).events) ? "several" : "json");
  }
  if (!isObject(file) || !("format" in file) || !("events" in file)) throw unreadable("other");
  return file as Export;
}
