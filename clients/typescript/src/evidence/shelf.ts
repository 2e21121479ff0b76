import { sha256Hex } from "../verify/index.js";
import type { EvidenceStore } from "./store.js";

export type Kept<T> = { name: string; at: number; value: T };

/** A short name for any text. */
export const digest = (text: string) => sha256Hex(text).slice(0, 32);

/** Ids come from the server, so one is used as a name only if it is harmless. */
const safe = (name: string) => (/^[a-z0-9_-]{1,80}$/.test(name) ? name : digest(name));

/** One path of a store, whose values are JSON with the time at which they were kept. */
export class Shelf<T = unknown> {
  private known = new Map<string, Kept<T>>(); // a value never changes, so `all` reads each only once

  constructor(
    private readonly store: EvidenceStore,
    readonly path: string,
  ) {}

  shelf<Inner>(name: string): Shelf<Inner> {
    return new Shelf(this.store, this.keyOf(name));
  }

  async get<Value = T>(name: string): Promise<Value | undefined> {
    return (await this.read<Value>(name))?.value;
  }

  /** Gives the value that was kept first under this name, which may be another tab's. */
  async add<Value = T>(name: string, value: Value, { durable = false } = {}): Promise<Value> {
    const text = await this.store.add(this.keyOf(name), JSON.stringify({ at: Date.now(), value }), durable);
    return (durable ? JSON.parse(text) : (parsed(text) ?? { value })).value;
  }

  names(): Promise<string[]> {
    return this.store.list(this.path);
  }

  /** Oldest first. */
  async all(): Promise<Kept<T>[]> {
    const found: Kept<T>[] = [];
    for (const name of await this.names()) {
      const kept = this.known.get(name) ?? (await this.read<T>(name));
      if (kept) found.push(kept);
    }
    this.known = new Map(found.map((kept) => [kept.name, kept]));
    return found.sort((a, b) => a.at - b.at);
  }

  async values(): Promise<T[]> {
    return (await this.all()).map(({ value }) => value);
  }

  remove(name?: string): Promise<void> {
    this.known.clear();
    return this.store.remove(name === undefined ? this.path : this.keyOf(name));
  }

  async keptAt(name: string): Promise<number> {
    return (await this.read(name))?.at ?? 0;
  }

  /** Past `most` entries, removes the oldest. It frees a tenth, so that it seldom has to read them. */
  async trim(most: number, dateOf = (name: string) => this.keptAt(name)): Promise<void> {
    const names = await this.names();
    if (names.length <= most) return;
    const dated: [number, string][] = [];
    for (const name of names) dated.push([await dateOf(name), name]);
    dated.sort(([a], [b]) => a - b);
    for (const [, name] of dated.slice(0, -Math.ceil(0.9 * most))) await this.remove(name);
  }

  private keyOf(name: string): string {
    return `${this.path}/${safe(name)}`;
  }

  private async read<Value>(name: string): Promise<Kept<Value> | undefined> {
    const kept = parsed(await this.store.get(this.keyOf(name)));
    return kept && { ...kept, name };
  }
}

/** A power cut can leave a value empty, unless it was durable. */
function parsed(text?: string) {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}
