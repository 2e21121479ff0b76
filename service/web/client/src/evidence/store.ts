import { browserStore, type EvidenceStore, memoryStore } from "mazzo-client";
import { session } from "../api/session";
import { say } from "../ui/language";
import { watched } from "../ui/watched";

/** `used` says that the disk has worked, so that it may hold what memory lacks. */
type Stores = { disk?: EvidenceStore; memory: EvidenceStore; used?: boolean };

const byPlayer = new Map<string, Stores>();

const databaseOf = (player: string) => `mazzo.evidence.${player}`;

/** Says why the evidence is only in memory: the browser's storage never worked, or it stopped. */
export const unstored = watched<"blocked" | "lost" | null>(null);

/** The storage failed after it had worked. What it held is out of reach, so the work must start again. */
export class StorageLost extends Error {}

/** Nothing is stored for a visitor with no account, so a reply that comes after a sign-out leaves no trace. */
function current(): Stores {
  const player = session.get()?.id ?? "";
  const stores = byPlayer.get(player) ?? {
    disk: player ? browserStore(databaseOf(player)) : undefined,
    memory: memoryStore(),
  };
  byPlayer.set(player, stores);
  return stores;
}

/** Disk and memory are never mixed, or a secret could outlast the record that it is spent. */
async function withStore<T>(work: (store: EvidenceStore) => Promise<T>): Promise<T> {
  const stores = current();
  const { disk, memory } = stores;
  if (!disk) return work(memory);
  try {
    const result = await work(disk).catch(() => work(disk)); // a browser may close a connection that is idle
    stores.used = true;
    return result;
  } catch {
    if (stores !== current()) throw new Error(say("you_have_signed_out"));
    stores.disk = undefined;
    unstored.set(stores.used ? "lost" : "blocked");
    if (stores.used) throw new StorageLost(say("storage_has_failed"));
    return work(memory);
  }
}

/** The signed-in player's evidence, which all tabs share. */
export const store: EvidenceStore = {
  get: (key) => withStore((each) => each.get(key)),
  add: (key, value, durable) => withStore((each) => each.add(key, value, durable)),
  list: (path) => withStore((each) => each.list(path)),
  remove: (path) => withStore((each) => each.remove(path)),
};

export function eraseStore(player: string) {
  byPlayer.delete(player);
  unstored.set(null);
  try {
    indexedDB.deleteDatabase(databaseOf(player));
  } catch {
    // Storage is blocked, so nothing was kept.
  }
}
