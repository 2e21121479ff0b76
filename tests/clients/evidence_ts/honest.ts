// Play against a server that does not cheat.
import { Client, type Table } from "mazzo-client";
import { folderStore } from "mazzo-client/node";
import * as kit from "./kit";
import {
  at,
  checks,
  choose,
  codes,
  DEAL,
  DUEL,
  device,
  leave,
  outcome,
  players,
  playOut,
  ready,
  seated,
  sit,
  view,
  wire,
} from "./kit";

async function played(all: Client[], table: string) {
  await playOut(all, table);
  const { file } = await all[0].checkTable(table);
  return { file, findings: await checks(all, table), keys: await Promise.all(all.map((each) => each.deviceKey())) };
}

export async function mediatore() {
  const all = await players(4);
  return played(all, await seated(all, { ...DEAL, options: { deals: 2 }, stake: { amount: 5, currency: "EUR" } }));
}

export async function mei() {
  const all = await players(2);
  return played(all, await seated(all));
}

export async function matched() {
  const [anna, bruno] = await players(2);
  const body = { game: "mei", options: { max_turns: 11, card_set: "starter" }, deck: "rush", sealed: true } as const;
  const once = { params: { header: { "Idempotency-Key": "seek" } }, body };
  await anna.post("/v1/seeks", once);
  await device(anna, anna.store).post("/v1/seeks", once); // she never reads which table it gave her
  let seek = await bruno.post("/v1/seeks", { body });
  while (!seek.table)
    seek = await bruno.get("/v1/seeks/{seek}", { params: { path: { seek: seek.id }, query: { wait: 5 } } });
  return played([anna, bruno], seek.table);
}

export async function application() {
  const owner = new Client(kit.url, kit.rest[0], { evidence: folderStore(kit.folder) });
  const all: Client[] = [];
  for (const external_id of ["a", "b"]) {
    const { id } = await owner.put("/v1/application/players/{external_id}", {
      params: { path: { external_id } },
      body: { name: "x" },
    });
    all.push(owner.actingAs(id));
  }
  const unwanted = await owner.post("/v1/tables", { body: DEAL });
  await sit(owner, unwanted.id, { bot: "random" });
  await owner.delete("/v1/tables/{table}", at(unwanted.id));
  return played(all, await seated(all));
}

/** Every step is made by a new client, which has only the folder. */
export async function restarts() {
  const all = await players(2);
  const anew = (seat: number) => device(all[seat], folderStore(kit.folder));
  const table = await seated([anew(0), anew(1)]);
  for (let status = ""; status !== "finished"; ) {
    for (const seat of [0, 1]) {
      const now = await view(anew(seat), table);
      status = now.status;
      if (now.legal_moves.length)
        await anew(seat).post("/v1/tables/{table}/moves", { ...at(table), body: choose(now) });
    }
  }
  return played([anew(0), anew(1)], table);
}

export async function twoTabs() {
  const [anna, bruno] = await players(2, folderStore(kit.folder));
  const tab = device(anna, folderStore(kit.folder));
  const table = await seated([anna, bruno]);
  await playOut([anna, tab, bruno], table);
  return played([anna, bruno], table);
}

export async function lostReplies() {
  const all = await players(2);
  const answered = new Set<string>();
  kit.lie(({ method, path, text }, forward) => {
    if (method !== "POST" || text.includes("card") || answered.has(path + text)) return;
    answered.add(path + text);
    return forward().then(() => Promise.reject(new Error("lost")));
  });
  const { id } = await all[0].post("/v1/tables", { body: DUEL });
  for (const each of all) {
    const once = { params: { path: { table: id }, header: { "Idempotency-Key": "sit" } }, body: { deck: "rush" } };
    for (const tab of [each, device(each, each.store)]) await tab.post("/v1/tables/{table}/seats", once);
  }
  for (const each of all) {
    const now = await view(each, id);
    for (const tab of [each, device(each, each.store)]) await tab.makeMove(now, { type: "ready" }, { key: "ready" });
  }
  kit.lie();
  return played(all, id);
}

export async function rematch() {
  const [anna] = await players(1);
  const { id } = await anna.post("/v1/tables", { body: DUEL });
  await sit(anna, id, { bot: "random" });
  const { id: deck, cards } = (
    await anna.get("/v1/card-sets/{card_set}", { params: { path: { card_set: "starter" } } })
  ).decks[0];
  await sit(anna, id, { deck });
  await ready(anna, id);
  await leave(anna, id);
  const again = await anna.post("/v1/tables/{table}/rematch", at(id));
  await sit(anna, again.id, { deck: cards });
  return played([anna], again.id);
}

export async function secondDevice() {
  const all = await players(4);
  const table = await seated(all, { ...DEAL, options: { deals: 2 } });
  const phone = device(all[0]);
  await playOut([phone, ...all.slice(1)], table);
  const { report } = await phone.checkTable(table);
  return {
    findings: await checks([all[0], phone, all[1]], table),
    withheld: report?.withheld?.map(({ round }) => round),
  };
}

export async function tableCommands() {
  const [anna, bruno, carla, dino, elena] = await players(5);
  const { id, invite } = await anna.post("/v1/tables", {
    body: { ...DEAL, options: { deals: 2 }, substitutes: true, turn_seconds: 600 },
  });
  const reserve = (reserved: (string | null)[]) =>
    anna.put("/v1/tables/{table}/reserved", { ...at(id), body: { reserved } });
  await reserve([null, bruno.id, elena.id]);
  await leave(elena, id);
  await sit(bruno, id);
  for (const _ of [1, 2]) await reserve([null, null, carla.id, null]);
  await sit(anna, id, { bot: "random", seat: 3 });
  for (const each of [anna, carla]) await sit(each, id);
  await ready(anna, id); // this secret is spent, and the change of seats asks for the next
  await anna.delete("/v1/tables/{table}/seats/{seat}", { params: { path: { table: id, seat: "3" } } });
  await sit(dino, id, { invite });
  for (const each of [anna, bruno, carla, dino]) await ready(each, id);
  const tab = device(bruno, bruno.store);
  for (const each of [bruno, tab]) await view(each, id);
  for (const _ of [1, 2]) await bruno.put("/v1/tables/{table}/pause", at(id));
  for (const _ of [1, 2]) await bruno.delete("/v1/tables/{table}/pause", at(id));
  // Each is first signed at a version that is too old, and the first just as the other tab signed it.
  await tab.put("/v1/tables/{table}/pause", at(id));
  await bruno.delete("/v1/tables/{table}/pause", at(id));
  await leave(dino, id);
  const playing = playOut([anna, bruno, carla], id);
  for await (const { table } of elena.follow(id)) if (table.open_seats.length) break;
  await sit(elena, id);
  await Promise.all([playing, elena.play(id, choose)]);

  const unwanted = await anna.post("/v1/tables", { body: DUEL });
  for (const _ of [1, 2]) await anna.raw.DELETE("/v1/tables/{table}", at(unwanted.id));
  const all = [anna, bruno, carla, dino, elena];
  return { ...(await played(all, id)), cancelled: await checks([anna], unwanted.id) };
}

export async function bookCommands() {
  const [anna, bruno, carla] = await players(3);
  const { id, invite, params, propose, approve } = await kit.club([anna, bruno, carla], {
    needs_signatures: true,
    max_stake: 500,
  });
  const [a, b] = [anna.id, bruno.id];
  await bruno.post("/v1/books/{book}/members", { params, body: { invite } });
  await bruno.post("/v1/books/{book}/adjustments", { params, body: { amounts: { [a]: 50, [b]: -50 }, reason: "x" } });
  const pay = (amount: number) => anna.post("/v1/books/{book}/payments", { params, body: { from: b, to: a, amount } });
  const [first, second] = await Promise.all([pay(10), pay(10)]);
  await bruno.post("/v1/books/{book}/payments/{payment}/reversal", {
    params: { path: { book: id, payment: first.id } },
  });
  await approve(bruno, (await propose(anna, { kind: "reversal", line: second.id, reason: "x" })).id);
  const result = await propose(bruno, { kind: "result", amounts: { [a]: -7, [b]: 7 }, reason: "x" });
  for (const _ of [1, 2]) {
    await anna.post("/v1/books/{book}/proposals/{proposal}/rejection", {
      params: { path: { book: id, proposal: result.id } },
    });
  }
  const claim = await propose(bruno, { kind: "payment", from: b, to: a, amount: 50 });
  for (const each of [bruno, anna, anna]) await approve(each, claim.id);
  for (const body of [{ max_stake: null }, { max_stake: null }, { name: "New" }, { needs_consent: true }]) {
    await anna.patch("/v1/books/{book}", { params, body });
  }
  await anna.post("/v1/books/{book}/invite", { params });
  for (const _ of [1, 2]) await anna.delete("/v1/books/{book}/invite", { params });
  const remove = (by: Client, player: string) =>
    by.delete("/v1/books/{book}/members/{player}", { params: { path: { book: id, player } } });
  for (const _ of [1, 2]) await remove(anna, carla.id);
  const findings = [codes(await anna.checkBook(id)), codes(await bruno.checkBook(id))];
  await remove(bruno, "me");
  const { file } = await anna.checkBook(id);
  await anna.delete("/v1/books/{book}", { params });
  return { file, findings };
}

/** Writes off a little of a debt in a book that exists. */
export async function writeOff() {
  const [token, book] = kit.rest;
  const bruno = new Client(kit.url, token, { evidence: folderStore(kit.folder) });
  const params = { path: { book } };
  const [{ from, to }] = (await bruno.get("/v1/books/{book}", { params })).transfers;
  await bruno.post("/v1/books/{book}/write-offs", { params, body: { from, to, amount: 1 } });
  const checked = await bruno.checkBook(book);
  return { file: checked.file, findings: codes(checked) };
}

export async function nothingToFind() {
  const [anna, bruno, watcher] = [...(await players(2)), ...(await players(1, kit.watched()))];
  const hidden = await anna.post("/v1/tables", { body: { ...DUEL, visibility: "private" } });
  await sit(bruno, hidden.id, { deck: "rush", invite: hidden.invite });
  const unfinished = await outcome(bruno.checkTable(hidden.id));
  await leave(bruno, hidden.id);
  await anna.delete("/v1/tables/{table}", at(hidden.id));
  const leftEarly = await checks([anna, device(bruno, bruno.store)], hidden.id);

  const noRound = await seated([anna, bruno]);
  const asked = await view(anna, noRound);
  await leave(bruno, noRound);
  const late = await outcome(anna.makeMove(asked, { type: "ready" }));
  const ended = await outcome(playOut([anna, bruno], noRound));

  const open = await seated([anna, bruno], { game: "mei", options: { max_turns: 10 } });
  const first = await view(anna, open);
  await playOut([anna, bruno, watcher, new Client(kit.url, undefined, { evidence: watcher.store })], open);
  const stale = await outcome(anna.makeMove(first, { type: "throw", shape: "rock" }));
  const kept = await (watcher.store as ReturnType<typeof kit.watched>).keys();
  return {
    unfinished,
    leftEarly,
    late,
    ended,
    stale,
    watched: kept.filter((key) => key.includes(open)),
    reveals: kit.reveals().length,
  };
}

export async function lateMove() {
  const all = await players(2);
  const table = await seated(all, { ...DUEL, turn_seconds: 5 });
  for (const each of all) await ready(each, table);
  const asked = await view(all[0], table);
  for await (const update of all[0].follow(table)) if (update.table.decision !== asked.decision) break;
  const late = await outcome(all[0].makeMove(asked, { type: "throw", shape: "paper" }));
  await leave(all[1], table);
  return { late, findings: await checks(all, table) };
}

export async function costs() {
  const store = kit.watched();
  const [[anna], [bruno]] = [await players(1, store), await players(1)];
  const table = await seated([anna, bruno]);
  const marks: number[][] = [];
  const counting = (now: Table) => {
    if (now.round) marks.push([wire.length, store.written.length]);
    return choose(now);
  };
  await bruno.makeMove(await view(bruno, table), { type: "ready" });
  await Promise.all([anna.play(table, counting), bruno.play(table, choose)]);
  const [first, last] = [marks[0], marks[marks.length - 1]];
  const writes = store.written.slice(first[1], last[1]);
  const copies = writes.filter(([key]) => key.includes("/copies/")).flatMap(([, value]) => JSON.parse(value).value);
  const kinds = async () =>
    (await store.keys())
      .map((key) =>
        key
          .split("/")
          .slice(1, 4)
          .filter((name) => name !== anna.id)
          .join("/"),
      )
      .sort();
  const [left, key] = [await kinds(), await anna.deviceKey()];
  await new Client(kit.url, undefined, { evidence: store }).forgetEvidence(anna.id);
  return {
    moves: marks.length,
    requests: last[0] - first[0],
    copiedTwice: copies.length - new Set(copies.map(({ version }) => version)).size,
    left,
    forgotten: await kinds(),
    hasNewKey: key !== (await anna.deviceKey()),
  };
}

export async function withoutTheSetting() {
  const all = (await players(2)).map(({ secret }) => new Client(kit.url, secret));
  const table = await seated(all, { ...DUEL, needs_signatures: false });
  await playOut(all, table);
  const extra = ({ path, headers, text }: kit.Sent) =>
    headers.has("Mazzo-Signature") || text.includes("entropy") || /keys|\/me|receipt|export/.test(path);
  return { extra: wire.filter(extra).length, check: await all[0].checkTable(table).catch((error) => error.name) };
}

export async function manySeeks() {
  const store = kit.watched();
  const [anna] = await players(1, store);
  kit.lie(({ path }) => (path === "/v1/seeks" ? kit.problem(409, "limit_reached") : undefined));
  for (let count = 0; count < 150; count++)
    await outcome(anna.post("/v1/seeks", { body: { game: "mediatore", sealed: true } }));
  const [all, kept] = [store.written.map(([key]) => key), await store.keys()];
  return { kept: kept.filter((key) => key.includes("/seeks/")).length, hasNewest: kept.includes(all[all.length - 1]) };
}
