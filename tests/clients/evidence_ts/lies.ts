// Play through a `fetch` that lies. No socket opens, so it sees every request.
import { Client } from "mazzo-client";
import * as kit from "./kit";
import {
  at,
  checks,
  codes,
  DUEL,
  device,
  leave,
  lie,
  outcome,
  players,
  problem,
  ready,
  reveals,
  rewrite,
  seated,
  sit,
  view,
} from "./kit";

const FALSE = "f".repeat(64);
const OPTIONAL = { ...DUEL, needs_signatures: false };
const ROCK = { type: "throw", shape: "rock" } as const;

const find = (body: any, type: string, seat?: number) =>
  body.events?.find((event: any) => event.type === type && (seat === undefined || event.data.seat === seat)) ?? {
    data: {},
  };

async function started(terms: object = DUEL) {
  const [anna, bruno] = await players(2);
  const table = await seated([anna, bruno], terms);
  for (const each of [anna, bruno]) await ready(each, table);
  return { anna, bruno, table };
}

/** What Anna finds once Bruno has conceded. */
async function ending({ anna, bruno, table }: Awaited<ReturnType<typeof started>>) {
  lie();
  await leave(bruno, table);
  return codes(await anna.checkTable(table));
}

async function shown(change: (body: any) => unknown) {
  const game = await started();
  rewrite("/events", change);
  await game.anna.get("/v1/tables/{table}/events", at(game.table));
  return ending(game);
}

async function exported(liar: () => void) {
  const game = await started();
  await game.anna.makeMove(await view(game.anna, game.table), ROCK);
  await leave(game.bruno, game.table);
  liar();
  const found = await outcome(game.anna.play(game.table, kit.choose));
  lie();
  return found;
}

/** Anna's command is acknowledged, and never reaches the server. */
function swallow(table: string) {
  lie(({ path }, forward) => {
    if (!path.includes("/moves")) return;
    const reply = forward({ method: "GET", path: `/v1/tables/${table}/events`, body: undefined });
    return kit.changed(reply, (body) => body.table.version++);
  });
}

async function swapped(changes: object) {
  const [anna, bruno] = await players(2);
  lie(({ path, headers, body }, forward) =>
    path.endsWith("/seats")
      ? forward({
          body: { ...body, ...changes },
          headers: "deck" in changes ? headers : kit.without(headers, "Mazzo-Signature"),
        })
      : undefined,
  );
  const { id: table } = await anna.post("/v1/tables", { body: OPTIONAL });
  await sit(anna, table, { deck: "rush" });
  lie();
  await sit(bruno, table, { deck: "rush" });
  const before = reveals().length;
  const said = await outcome(ready(anna, table));
  const sent = reveals().length - before;
  await ready(bruno, table);
  return { said, sent, found: await ending({ anna, bruno, table }) };
}

export async function findings() {
  const found: Record<string, unknown> = {};
  found.hash = await shown((body) => Object.assign(find(body, "round_started"), { hash: FALSE }));
  found.hand = await shown((body) => find(body, "hand_drawn", 0).data.cards.pop());
  found.forged = await exported(() => rewrite("/export", (body) => find(body, "hand_drawn").data.cards.pop()));
  found.absent = await exported(() =>
    lie(({ path }) => (path.endsWith("/export") ? problem(404, "not_found") : undefined)),
  );
  found.entropy = await swapped({ entropy_hash: FALSE });
  found.deck = await swapped({ deck: "wall" });

  rewrite("/v1/keys", (body) => Object.assign(body, { keys: [FALSE], history: [{ key: FALSE }] }));
  let game = await started();
  found.key = await ending(game);
  await game.anna.forgetServerKey();
  found.keyForgotten = codes(await game.anna.checkTable(game.table));

  game = await started();
  const asked = await view(game.anna, game.table);
  swallow(game.table);
  await game.anna.makeMove(asked, ROCK);
  found.move = await ending(game);

  const [anna, bruno] = await players(2);
  const table = await seated([anna, bruno]);
  swallow(table);
  await ready(anna, table);
  found.secret = await ending({ anna, bruno, table });

  game = await started(OPTIONAL);
  await new Client(kit.url, game.anna.secret).makeMove(await view(game.anna, game.table), ROCK);
  found.unsigned = await ending(game);
  return found;
}

export async function evidenceFile() {
  const store = kit.watched();
  const [[anna], [bruno]] = [await players(1, store), await players(1)];
  const table = await seated([anna, bruno]);
  for (const each of [anna, bruno]) await ready(each, table);
  await leave(bruno, table);
  rewrite("/events", (body) => find(body, "hand_drawn", 0).data.cards?.pop());
  const { name, code, file } = await anna.play(table, kit.choose).then(
    () => ({}),
    (error) => error,
  );
  const secrets = store.written
    .filter(([key]) => /\/key$|\/secrets\//.test(key))
    .map(([, value]) => JSON.parse(value).value);
  lie();
  return { name, code, file, secrets, key: await anna.deviceKey(), again: await checks([device(anna, store)], table) };
}

export async function beforeTheReveal() {
  const lies: Record<string, (body: any) => unknown> = {
    unsealed: (body) => delete find(body, "table_created").data.sealed,
    commitment: (body) => Object.assign(find(body, "table_created").data, { commitment: FALSE }),
    terms: (body) => Object.assign(find(body, "table_created").data, { turn_seconds: 5 }),
    gap: (body) => body.events.splice(2, 1),
    freeSeat: (body) => Object.assign(find(body, "player_seated", 1), { type: "clock_restarted", data: {} }),
    noDeck: (body) => Object.assign(find(body, "player_seated", 1).data, { deck_hash: null }),
    ownEntropy: (body) => Object.assign(find(body, "player_seated", 0).data, { entropy: "other" }),
    notAsked: (body) => Object.assign(find(body, "ready_asked"), { type: "clock_restarted" }),
    seatedLater: ({ events }) => {
      const [seated, asked] = events.slice(2);
      events.splice(2, 2, { ...asked, version: 3 }, { ...seated, version: 4 });
    },
  };
  const found: Record<string, unknown> = {};
  for (const [name, change] of Object.entries(lies)) {
    lie();
    const [anna, bruno] = await players(2);
    const table = await seated([anna, bruno]);
    rewrite("/events", change);
    found[name] = await outcome(ready(anna, table));
  }
  return { found, moves: kit.wire.filter(({ path }) => path.includes("/moves")).length };
}

export async function seekWithOtherTerms() {
  const [anna, bruno] = await players(2);
  const body = { game: "mei", options: { max_turns: 12 }, deck: "rush", sealed: true, turn_seconds: 600 } as const;
  lie(({ path, body }, forward) =>
    path === "/v1/seeks" ? forward({ body: { ...body, turn_seconds: 61 } }) : undefined,
  );
  let seek = await anna.post("/v1/seeks", { body });
  await bruno.post("/v1/seeks", { body });
  while (!seek.table)
    seek = await anna.get("/v1/seeks/{seek}", { params: { path: { seek: seek.id }, query: { wait: 5 } } });
  return { said: await outcome(ready(anna, seek.table)), sent: reveals().length };
}

/** The server learns the secret, refuses it, changes a seat and asks again. */
export async function spentSecret() {
  const [anna, bruno, carla] = await players(3);
  const table = await seated([anna, bruno]);
  lie(({ path }) => (path.includes("/moves") ? problem(422, "bad_signature", "signature_too_old") : undefined));
  const tabs = () => [1, 2].map(() => device(anna, anna.store));
  const refused = await Promise.all(tabs().map((tab) => outcome(ready(tab, table))));
  lie();
  await ready(bruno, table); // the head moves on, and the decision stands
  lie(({ path }) => (path.includes("/moves") ? problem(409, "stale_decision") : undefined));
  refused.push(await outcome(ready(anna, table)));
  lie();
  await anna.delete("/v1/tables/{table}/seats/{seat}", { params: { path: { table, seat: "1" } } });
  await sit(carla, table, { deck: "rush" });
  await ready(anna, table);
  const hers = kit.wire.filter(
    ({ path, headers }) => path.includes("/moves") && headers.get("Authorization")?.endsWith(anna.secret),
  );
  const requests = hers.map(({ path, text, headers }) =>
    [path, text, headers.get("Mazzo-Signature"), headers.get("Idempotency-Key")].join(),
  );
  const members = hers.map(({ body }) => Object.keys(body).sort().join());
  return {
    refused,
    members,
    different: new Set(requests.slice(0, -1)).size,
    found: await ending({ anna, bruno: carla, table }),
  };
}

/** Anna's secret is refused, or signed at events that are then lost, and she is dealt a round without it. */
export async function burntSecret() {
  const found: Record<string, unknown> = {};
  for (const how of ["refused", "lost"]) {
    const [anna, bruno] = await players(2);
    const table = await seated([anna, bruno]);
    if (how === "refused") lie(({ path }) => (path.includes("/moves") ? problem(409, "stale_decision") : undefined));
    else padOnce(50);
    await outcome(ready(anna, table));
    lie();
    await anna.delete("/v1/tables/{table}/seats/{seat}", { params: { path: { table, seat: "1" } } });
    const [carla] = await players(1);
    await sit(carla, table, { deck: "rush" });
    for (const each of [anna, carla]) await ready(each, table);
    found[how] = await ending({ anna, bruno: carla, table });
  }
  return found;
}

/** The next page of events ends with some that the server does not have. */
function padOnce(count: number) {
  lie(({ path }, forward) => {
    if (!path.includes("/events")) return;
    lie();
    return kit.changed(forward(), ({ events, table }) => {
      const event = { type: "clock_restarted", at: table.created_at, data: {}, hash: FALSE };
      for (let added = 0; added < count; added++) events.push({ ...event, version: ++table.version });
    });
  });
}

/** Anna's throw is acknowledged and shown, and then it is gone. */
export async function failover() {
  const found: Record<string, unknown> = {};
  for (const admitted of [true, false]) {
    const game = await started();
    const { anna, table } = game;
    const asked = await view(anna, table);
    const lost = {
      version: asked.version + 1,
      type: "shape_thrown",
      at: asked.created_at,
      data: { seat: 0 },
      hash: FALSE,
    };
    const reply = { events: [lost], table: { ...asked, version: lost.version, head: FALSE } };
    lie(({ path }) => (path.includes("/moves") ? Promise.resolve(Response.json(reply)) : undefined));
    await anna.makeMove(asked, ROCK);
    lie();
    if (admitted) found.told = await outcome(anna.follow(table, { after: lost.version }).next());
    await anna.makeMove(asked, { type: "throw", shape: "paper" });
    found[admitted ? "admitted" : "hidden"] = await ending(game);
  }
  return found;
}

/** Anna is shown an event that is then lost, and signs her reveal there. */
export async function revealInAFailover() {
  const [anna, bruno] = await players(2);
  const table = await seated([anna, bruno]);
  padOnce(1);
  const said = [await outcome(ready(anna, table)), await outcome(ready(anna, table))];
  return { said, sent: reveals().length, found: await ending({ anna, bruno, table }) };
}

export async function books() {
  const [anna, bruno] = await players(2);
  const { id, params, propose, approve } = await kit.club([anna, bruno]);
  const owing = (amount: number) => ({ [anna.id]: amount, [bruno.id]: -amount });
  const found: Record<string, unknown> = {};

  const large = await propose(anna, { kind: "result", amounts: owing(50_000), reason: "x" });
  rewrite("/proposals", (body) => Object.assign(body.items[0], { amounts: owing(5) }));
  await bruno.get("/v1/books/{book}/proposals", { params });
  lie();
  found.notAsShown = await outcome(approve(bruno, large.id));
  found.refused = codes(await bruno.checkBook(id));

  const phone = device(bruno);
  lie(({ path }, forward) =>
    path.endsWith("/approval") ? forward({ method: "GET", path: path.replace("/approval", "") }) : undefined,
  );
  await approve(phone, large.id);
  found.dropped = codes(await phone.checkBook(id));

  lie(({ path, headers }, forward) => {
    if (!path.endsWith("/adjustments")) return;
    lie();
    return forward({ headers: kit.without(headers, "Idempotency-Key") }).then(() =>
      problem(422, "bad_signature", "signature_too_old"),
    );
  });
  await anna.post("/v1/books/{book}/adjustments", { params, body: { amounts: owing(-5), reason: "x" } });
  found.twice = codes(await anna.checkBook(id));

  // Both are signed at one place, so they have one signature.
  const other = await kit.club([anna, bruno]);
  const give = () =>
    anna.post("/v1/books/{book}/adjustments", { params: other.params, body: { amounts: owing(-5), reason: "x" } });
  lie(({ path }) => (path.endsWith("/adjustments") ? Promise.resolve(Response.json({ version: 99 })) : undefined));
  await give();
  lie();
  await give();
  found.oneOfTwo = codes(await anna.checkBook(other.id));
  return found;
}

export async function falseTerms() {
  const [anna, bruno] = await players(2);
  const { id, invite } = await anna.post("/v1/tables", {
    body: { ...DUEL, visibility: "public", stake: { amount: 5000, currency: "EUR" } },
  });
  rewrite(id, (body) => Object.assign(body.stake, { amount: 5 }));
  await view(bruno, id);
  lie();
  const said = await outcome(sit(bruno, id, { deck: "rush", invite }));
  return { said, seats: (await view(anna, id)).seats };
}

/** Anna's commands come from a client that does not sign, before and after her device has a key. */
export async function unsignedHistory() {
  const [bruno, anna] = await players(2);
  const plain = Object.assign(new Client(kit.url, anna.secret), { id: anna.id }) as kit.Player;
  const { id, params } = await kit.club([bruno, plain], {});
  const body = { amounts: { [anna.id]: -5, [bruno.id]: 5 }, reason: "x" };
  const owe = (client: Client) => client.post("/v1/books/{book}/adjustments", { params, body });
  const found: Record<string, unknown> = {};
  await owe(plain);
  await pause();
  found.older = codes(await anna.checkBook(id));
  await pause();
  await owe(plain);
  found.afterTheKey = codes(await anna.checkBook(id));

  const phone = await backdated(anna);
  await owe(phone);
  found.beforeSigning = codes(await phone.checkBook(id));
  await owe(plain);
  found.afterSigning = codes(await phone.checkBook(id));

  const sought = { body: { game: "mei", deck: "rush", options: { max_turns: 14 } } } as const;
  let seek = await phone.post("/v1/seeks", sought);
  await bruno.post("/v1/seeks", sought);
  while (!seek.table)
    seek = await phone.get("/v1/seeks/{seek}", { params: { path: { seek: seek.id }, query: { wait: 5 } } });
  await leave(plain, seek.table);
  found.afterASeat = codes(await phone.checkTable(seek.table));
  return found;
}

const pause = () => new Promise((resolve) => setTimeout(resolve, 50));

/** A device whose key is newer than anything that the server will record. */
async function backdated(player: kit.Player) {
  const [made, now] = [device(player), Date.now];
  Date.now = () => now() + 3_600_000;
  await made.deviceKey();
  Date.now = now;
  return made;
}
