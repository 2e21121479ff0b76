import { type EvidenceStore, namesBelow } from "./store.js";

const VALUES = "values";

const below = (path: string) => IDBKeyRange.bound(`${path}/`, `${path}/\uffff`);

/** A store in this IndexedDB database, which all the tabs of an origin share. It is opened when it is first used. */
export function browserStore(name = "mazzo-evidence"): EvidenceStore {
  let opened: Promise<IDBDatabase> | undefined;

  function open(): Promise<IDBDatabase> {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(name, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(VALUES);
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        const database = request.result;
        // As when the site's data is cleared.
        database.onclose = database.onversionchange = () => {
          database.close();
          opened = undefined;
        };
        resolve(database);
      };
    });
  }

  /** Gives the result of the request that `work` gives, once its transaction has committed. */
  async function transact<T>(
    mode: IDBTransactionMode,
    work: (values: IDBObjectStore) => IDBRequest<T>,
    durable = false,
  ) {
    opened ??= open();
    const database = await opened.catch((error) => {
      opened = undefined;
      throw error;
    });
    return new Promise<T>((resolve, reject) => {
      const transaction = database.transaction(VALUES, mode, { durability: durable ? "strict" : "relaxed" });
      const request = work(transaction.objectStore(VALUES));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }

  return {
    get: (key) => transact<string | undefined>("readonly", (values) => values.get(key)),
    async add(key, value, durable) {
      const addIfAbsent = (values: IDBObjectStore) => {
        const found: IDBRequest<string | undefined> = values.get(key);
        found.onsuccess = () => found.result ?? values.add(value, key);
        return found;
      };
      return (await transact("readwrite", addIfAbsent, durable)) ?? value;
    },
    async list(path) {
      return namesBelow(path, (await transact("readonly", (values) => values.getAllKeys(below(path)))) as string[]);
    },
    async remove(path) {
      await transact("readwrite", (values) => {
        values.delete(path);
        return values.delete(below(path));
      });
    },
  };
}
