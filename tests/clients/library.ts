// Uses the installed library as a program would, and prints what it saw: node library.mjs URL APPLICATION_KEY CLOSED_URL
import { Client, type Event, MovedOn, NoAnswer, Refused, type Table } from "mazzo-client";

declare const process: { argv: string[] };
const [url, key] = process.argv.slice(2);
const application = new Client(url, key);
const seen: Record<string, unknown> = {};
const failure = (call: Promise<unknown>) => call.then(() => null).catch((error) => error);

async function player(external_id: string): Promise<Client> {
  const params = { path: { external_id } };
  return application.actingAs((await application.put("/v1/application/players/{external_id}", { params, body: { name: "x" } })).id);
}

const [anna, bruno] = [await player("a/1"), await player("b?2")];
const duel = await anna.post("/v1/tables", { body: { game: "mei", options: { max_turns: 10 }, visibility: "private" } });
const params = { path: { table: duel.id } };
for (const each of [anna, bruno]) {
  await each.post("/v1/tables/{table}/seats", { params, body: { deck: "rush", invite: duel.invite } });
}
for await (const notice of anna.notices()) {
  seen.notice = [notice.type, notice.table === duel.id];
  break;
}

const before: Table = await anna.get("/v1/tables/{table}", { params });
const events: Event[] = [];
const anyMove = ({ legal_moves }: Table) => legal_moves[Math.floor(Math.random() * legal_moves.length)];
const onEvents = (more: Event[]) => void events.push(...more);
const [end] = await Promise.all([anna.play(duel.id, anyMove, { onEvents }), bruno.play(duel.id, anyMove)]);
const stored = await anna.get("/v1/tables/{table}/events", { params: { ...params, query: { text: true } } });
seen.played = [end.status, JSON.stringify(events) === JSON.stringify(stored.events)];
seen.late = (await failure(anna.makeMove(before, { type: "throw", shape: "rock" }))) instanceof MovedOn;

const hidden = await failure(new Client(url).follow(duel.id).next());
seen.hidden = hidden instanceof Refused && [hidden.status, hidden.code];
const away = await failure(new Client(process.argv[4], key, { patienceMs: 300 }).get("/v1/time"));
seen.away = away instanceof NoAnswer && away.code;

seen.page = (await failure(anna.get("/" as "/v1/time"))).code;
seen.noNotices = (await failure(application.notices().next())).code;
seen.stopped = (await failure(anna.play(duel.id, anyMove, { signal: AbortSignal.abort() }))).name;

const stop = new AbortController();
const waiting = await anna.post("/v1/tables", { body: { game: "mei" } });
for await (const { table } of anna.follow(waiting.id, { signal: stop.signal })) {
  seen.aborted = table.status;
  setTimeout(() => stop.abort(), 100);
}

const page = (cursor?: string) => anna.get("/v1/tables", { params: { query: { creator: "me", limit: 1, cursor } } });
const games: string[] = [];
for await (const table of anna.items(page)) games.push(table.game);
seen.listed = games;
for await (const { items } of application.feed()) {
  seen.fed = items[0]?.type;
  break;
}

export function neverCalled() {
  // @ts-expect-error: there is no such route
  anna.get("/v1/tabels");
  // @ts-expect-error: it needs the table
  anna.get("/v1/tables/{table}");
  // @ts-expect-error: there is no such game
  anna.post("/v1/tables", { body: { game: "chess" } });
  // @ts-expect-error: a table has no such member
  return waiting.stakes;
}

console.log(JSON.stringify(seen));
