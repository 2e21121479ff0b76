import {
  type Checked,
  Client,
  EvidenceFailed,
  type EvidenceStore,
  memoryStore,
  type Move,
  type Schemas,
  type Table,
} from "mazzo-client";

declare const process: { argv: string[] };
export const [scenario, url, folder, ...rest] = process.argv.slice(2);

export type Player = Client & { id: string; secret: string; store: EvidenceStore };
export type Sent = { method: string; path: string; headers: Headers; text: string; body: any };
type Liar = (sent: Sent, forward: (changes?: Partial<Sent>) => Promise<Response>) => Promise<Response> | undefined;

/** Every request that was sent by REST. */
export const wire: Sent[] = [];
let liar: Liar | undefined;
const honest = fetch;

globalThis.fetch = async (input, init) => {
  const request = input as Request;
  const [text, { method, headers }] = [await request.text(), request];
  const sent = {
    method,
    headers,
    text,
    path: request.url.slice(url.length),
    body: text ? JSON.parse(text) : undefined,
  };
  wire.push(sent);
  const forward = (changes?: Partial<Sent>) => {
    const { path, method, headers, body } = { ...sent, ...changes };
    return honest(url + path, { ...init, method, headers, body: body && JSON.stringify(body) });
  };
  return liar?.(sent, forward) ?? forward();
};

/** From now on this stands between every client and the server. It gives nothing for a request that it lets pass. */
export function lie(how?: Liar): void {
  liar = how;
}

/** Changes the replies to the requests whose path has `part`. */
export function rewrite(part: string, change: (body: any) => unknown): void {
  lie(({ path }, forward) => (path.includes(part) ? changed(forward(), change) : undefined));
}

export async function changed(call: Promise<Response>, change: (body: any) => unknown): Promise<Response> {
  const reply = await call;
  const body = await reply.json();
  if (reply.ok) change(body);
  return Response.json(body, { status: reply.status });
}

export const problem = async (status: number, code: string, reason?: string) =>
  Response.json({ status, code, reason, detail: code }, { status });

export function without(headers: Headers, name: string): Headers {
  const rest = new Headers(headers);
  rest.delete(name);
  return rest;
}

/** With the same store it is another tab, or the same program after a restart. */
export function device({ id, secret }: { id: string; secret: string }, store = memoryStore()): Player {
  return Object.assign(new Client(url, secret, { evidence: store, patienceMs: 5000 }), { id, secret, store });
}

export function players(count: number, store?: EvidenceStore): Promise<Player[]> {
  const register = async () => {
    const { id, token } = await new Client(url).post("/v1/players", { body: { name: "player" } });
    return device({ id, secret: token }, store);
  };
  return Promise.all(Array.from({ length: count }, register));
}

export const at = (table: string) => ({ params: { path: { table } } });
export const view = (player: Client, table: string) => player.get("/v1/tables/{table}", at(table));
export const leave = (player: Client, table: string) => player.delete("/v1/tables/{table}/seats/me", at(table));
export const ready = async (player: Client, table: string) =>
  player.makeMove(await view(player, table), { type: "ready" });

export const sit = (player: Client, table: string, body: Schemas["Seating"] = {}) =>
  player.post("/v1/tables/{table}/seats", { ...at(table), body });

export const DUEL = { game: "mei", options: { max_turns: 10 }, sealed: true, needs_signatures: true } as const;
export const DEAL = { game: "mediatore", options: { deals: 1 }, sealed: true, needs_signatures: true } as const;

export async function seated(all: Client[], terms: object = DUEL): Promise<string> {
  const { id, game, invite } = await all[0].post("/v1/tables", { body: terms as never });
  for (const each of all) await sit(each, id, { invite, deck: game === "mei" ? "rush" : undefined });
  return id;
}

/** It bids, so that no deal is thrown in, and ends its turns, so that a duel is short. */
export function choose({ legal_moves }: Table): Move {
  const moves: Move[] = legal_moves;
  const pick = (some: Move[]) => some[Math.floor(Math.random() * some.length)];
  return moves.find(({ type }) => type === "bid" || (type === "end_turn" && Math.random() < 0.5)) ?? pick(moves);
}

export const playOut = (all: Client[], table: string) => Promise.all(all.map((each) => each.play(table, choose)));

/** Each finding's code, with `!` for a failure. */
export const codes = ({ findings }: Pick<Checked, "findings">) =>
  findings.map(({ code, failure }) => code + (failure ? "!" : ""));

export const checks = (all: Client[], table: string) =>
  Promise.all(all.map(async (each) => codes(await each.checkTable(table))));

/** "ok", the findings of an `EvidenceFailed`, or another error's code. */
export const outcome = (call: Promise<unknown>) =>
  call.then(
    () => "ok",
    (error) => (error instanceof EvidenceFailed ? codes(error) : (error.code ?? Promise.reject(error))),
  );

export const reveals = () => wire.filter(({ body }) => body?.type === "ready" && body.entropy);

/** The keys below a path of a store. */
export async function keysIn(store: EvidenceStore, path: string): Promise<string[]> {
  const names = await store.list(path);
  return names.length ? (await Promise.all(names.map((name) => keysIn(store, `${path}/${name}`)))).flat() : [path];
}

/** A store that tells what is written to it. */
export function watched(): EvidenceStore & { written: [string, string][]; keys: () => Promise<string[]> } {
  const [store, written] = [memoryStore(), [] as [string, string][]];
  const add: EvidenceStore["add"] = (key, value, durable) => {
    written.push([key, value]);
    return store.add(key, value, durable);
  };
  return { ...store, add, written, keys: () => keysIn(store, written[0][0].split("/")[0]) };
}

export async function club(all: Player[], terms: object = { needs_signatures: true }) {
  const { id, invite = "" } = await all[0].post("/v1/books", { body: { name: "Club", currency: "EUR", ...terms } });
  const params = { path: { book: id } };
  for (const each of all.slice(1)) await each.post("/v1/books/{book}/members", { params, body: { invite } });
  const propose = (player: Client, body: Schemas["NewProposal"]) =>
    player.post("/v1/books/{book}/proposals", { params, body });
  const approve = (player: Client, proposal: string) =>
    player.post("/v1/books/{book}/proposals/{proposal}/approval", { params: { path: { book: id, proposal } } });
  return { id, invite, params, propose, approve };
}
