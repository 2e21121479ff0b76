import { type ServerKey, successors } from "../verify/index.js";
import type { Reader } from "./reader.js";
import type { Shelf } from "./shelf.js";

type KeyList = { keys: string[]; history?: ServerKey[] };

const FIRST = "first";

/** The key that this device trusts a server to have. Each later key is kept under the name of the one before. */
export class Pin {
  constructor(private readonly shelf: Shelf<string>) {}

  /** On first use, it is the server's newest. */
  async key(reader: Reader): Promise<string> {
    let key = (await this.shelf.get(FIRST)) ?? (await this.pin(reader));
    for (const seen = new Set<string>(); !seen.has(key); key = (await this.shelf.get(key)) ?? key) seen.add(key);
    return key;
  }

  /** Whether the pinned key leads to this one, which is then pinned in its place. */
  async leads(pinned: string, key: string, reader: Reader): Promise<boolean> {
    if (key === pinned) return true;
    const { history = [] } = await reader.get<KeyList>("/v1/keys");
    if (!successors(history, pinned).includes(key)) return false;
    await this.shelf.add(pinned, key, { durable: true });
    return true;
  }

  forget(): Promise<void> {
    return this.shelf.remove();
  }

  private async pin(reader: Reader): Promise<string> {
    const { keys, history } = await reader.get<KeyList>("/v1/keys");
    return this.shelf.add(FIRST, String(history?.at(-1)?.key ?? keys.at(-1)), { durable: true });
  }
}
