// This is `mazzo-client/node`. Nothing else imports it, so a bundle for browsers never meets Node's modules.
import { link, mkdir, open, readdir, readFile, rm } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { newKey } from "../transport.js";
import type { EvidenceStore } from "./store.js";

const KEY = /^[a-z0-9_-]+(\/[a-z0-9_-]+)*$/;

const ignoring =
  (...codes: string[]) =>
  (error: { code?: string }): undefined => {
    if (!codes.includes(error.code ?? "")) throw error;
  };

/** A store in a folder, which only its owner can read and several processes can share. It is made if need be. */
export function folderStore(folder: string): EvidenceStore {
  const root = resolve(folder);

  function pathOf(key: string): string {
    if (!KEY.test(key)) throw new TypeError(`That is not a key of an evidence store: ${key}`);
    return resolve(root, key);
  }

  return {
    get: async (key) => readFile(pathOf(key), "utf8").catch(ignoring("ENOENT")),
    async add(key, value, durable) {
      const path = pathOf(key);
      // Another process may be removing the folder.
      const write = () => writeOnce(path, value, durable);
      const kept = (await write().catch(ignoring("ENOENT"))) ?? (await write());
      if (durable) await syncFolders(dirname(path), root);
      return kept;
    },
    async list(path) {
      const names = (await readdir(pathOf(path)).catch(ignoring("ENOENT"))) ?? [];
      return names.filter((name) => KEY.test(name));
    },
    remove: async (path) => rm(pathOf(path), { force: true, recursive: true, maxRetries: 3 }),
  };
}

/** A link appears whole or not at all, and unlike a rename it never replaces a file. */
async function writeOnce(path: string, value: string, durable: boolean): Promise<string> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  const draft = `${path}.${newKey()}`;
  const file = await open(draft, "wx", 0o600);
  try {
    await file.writeFile(value);
    if (durable) await file.sync();
    await link(draft, path);
    return value;
  } catch (error) {
    ignoring("EEXIST")(error as { code?: string });
    return await readFile(path, "utf8");
  } finally {
    await file.close();
    await rm(draft, { force: true });
  }
}

/** Any of the folders above a file may be new too. Windows cannot sync a folder. */
async function syncFolders(folder: string, root: string): Promise<void> {
  const handle = await open(folder, "r").catch(ignoring("EISDIR", "EPERM", "EACCES"));
  try {
    await handle?.sync().catch(ignoring("EINVAL", "EPERM"));
  } finally {
    await handle?.close();
  }
  if (folder !== dirname(root)) await syncFolders(dirname(folder), root);
}
