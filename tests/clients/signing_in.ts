// Prints a device's code, plays once it is approved, and prints what it saw: node signing_in.mjs URL
import { Client, OAuth, type Table } from "mazzo-client";

declare const process: { argv: string[] };
const [url, kept, tokens] = [process.argv[2], new Map<string, string>(), new Set<string>()];
const storage = { getItem: (name: string) => kept.get(name) ?? null, setItem: kept.set.bind(kept), removeItem: kept.delete.bind(kept) };
const oauth = new OAuth(url, "node", { storage });
await oauth.signInByCode(["play"], (_, code) => console.log(code));

const client = new Client(url, oauth);
const { id } = await client.post("/v1/tables", { body: { game: "mediatore", options: { deals: 1 } } });
for (const body of [{}, ...Array(3).fill({ bot: "strong" })]) {
  await client.post("/v1/tables/{table}/seats", { params: { path: { table: id } }, body });
}
async function choose(table: Table) {
  tokens.add(await oauth.token());
  const spoiled = tokens.size % 2 ? { renew_at: 0 } : { access_token: "expired" };
  for (const [name, each] of kept) kept.set(name, JSON.stringify({ ...JSON.parse(each), ...spoiled }));
  return table.legal_moves.at(-1);
}
const [{ status }, { name }] = [await client.play(id, choose), await client.get("/v1/players/me")];
await oauth.signOut();
const signedOut = await client.get("/v1/players/me").catch((error) => error.code);
console.log(JSON.stringify({ name, status, renewed: tokens.size > 5, signedOut }));
