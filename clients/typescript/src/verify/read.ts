import { type Export, isObject } from "./types.js";

export function readExport(bytes: Uint8Array | ArrayBuffer): Export {
  const file = JSON.parse(new TextDecoder().decode(bytes));
  if (!isObject(file) || !Array.isArray(file.events)) throw new Error("This is not an export of a table or a book.");
  return file as Export;
}
