import { MazzoError } from "../../errors.js";
import { isGzip, readExport } from "../read.js";
import type { Export } from "../types.js";
import type { PageWords } from "./words.js";

const LARGEST = 256 * 2 ** 20;

export type Opened = { name: string } & ({ file: Export } | { unreadable: string });

/** Gives nothing if there is too much, as a small gzip file can unpack to any size. */
async function bytesOf(file: File): Promise<ArrayBuffer | undefined> {
  const packed = isGzip(new Uint8Array(await file.slice(0, 2).arrayBuffer()));
  const reader = (packed ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream()).getReader();
  const parts: BlobPart[] = [];
  for (let size = 0; size <= LARGEST; ) {
    const { value } = await reader.read();
    if (!value) return new Blob(parts).arrayBuffer();
    parts.push(value);
    size += value.length;
  }
  await reader.cancel();
  return undefined;
}

export async function open(chosen: File, words: PageWords): Promise<Opened> {
  const { name } = chosen;
  try {
    const bytes = await bytesOf(chosen);
    return bytes ? { name, file: readExport(bytes, words.tag) } : { name, unreadable: words.tooLarge };
  } catch (error) {
    return { name, unreadable: error instanceof MazzoError ? error.detail : words.damaged };
  }
}
