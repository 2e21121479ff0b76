/**
 * Where a client keeps its keys, secrets, copies and receipts. Several tabs or processes may share one, so a value is
 * never changed once it is there. A key is a path of names joined by `/`, and a name has only `a-z`, `0-9`, `_` and `-`.
 */
export interface EvidenceStore {
  get(key: string): Promise<string | undefined>;
  /**
   * Stores the value unless the key has one, atomically, and gives the value that the key then has.
   * With `durable`, that value must survive a power cut from the moment that this resolves.
   */
  add(key: string, value: string, durable: boolean): Promise<string>;
  /** The names that come next after `path/` in any key, each once. */
  list(path: string): Promise<string[]>;
  /** Removes this key, and every key below it. */
  remove(path: string): Promise<void>;
}

export function namesBelow(path: string, keys: Iterable<string>): string[] {
  const below = [...keys].filter((key) => key.startsWith(`${path}/`));
  return [...new Set(below.map((key) => key.slice(path.length + 1).replace(/\/.*/, "")))];
}

/** A store that lasts as long as the program does. Each run is then a new device. */
export function memoryStore(): EvidenceStore {
  const values = new Map<string, string>();
  return {
    get: async (key) => values.get(key),
    async add(key, value) {
      if (!values.has(key)) values.set(key, value);
      return values.get(key) ?? value;
    },
    list: async (path) => namesBelow(path, values.keys()),
    async remove(path) {
      for (const key of values.keys()) if (key === path || key.startsWith(`${path}/`)) values.delete(key);
    },
  };
}
