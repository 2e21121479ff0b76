// A bot that plays one table against house bots: npx tsx bot.ts http://127.0.0.1:8000 mediatore|mei
declare const process: { argv: string[] };
type Table = {
  id: string;
  status: string;
  version: number;
  decision: number | null;
  seats: unknown[];
  legal_moves: object[];
  score: { totals: number[] };
};
const [url, game] = process.argv.slice(2);
let token = "";

/** Repeats a request until it has an answer. The key makes sure that it takes effect once. */
async function call<T>(path: string, body?: object): Promise<T> {
  const headers: Record<string, string> = { "Content-Type": "application/json", "Idempotency-Key": crypto.randomUUID() };
  if (token) headers.Authorization = `Bearer ${token}`;
  const request = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
  for (let attempt = 0; attempt < 120; attempt++) {
    const reply = await fetch(url + path, { ...request, signal: AbortSignal.timeout(40_000) }).catch(() => null);
    const content = await reply?.json().catch(() => null);
    // After a 409 the table has moved on, and the next update says how.
    if (reply && content && (reply.ok || reply.status === 409)) return content;
    if (reply && content && reply.status !== 429 && reply.status < 500) throw new Error(content.detail);
    await new Promise((wake) => setTimeout(wake, 1000 * Number(reply?.headers.get("Retry-After") ?? 1)));
  }
  throw new Error(`No answer from ${url}.`);
}

async function play() {
  ({ token } = await call<{ token: string }>("/v1/players", { name: "my bot" }));
  let table = await call<Table>("/v1/tables", { game, options: game === "mei" ? {} : { deals: 3 } });
  const path = `/v1/tables/${table.id}`;
  console.log("Playing at", path);
  table = await call(`${path}/seats`, { deck: game === "mei" ? "rush" : undefined, entropy: crypto.randomUUID() });
  while (table.seats.includes(null)) table = await call(`${path}/seats`, { bot: "strong" });

  while (table.status !== "finished") {
    const move = table.legal_moves[Math.floor(Math.random() * table.legal_moves.length)]; // your strategy goes here
    if (move) await call(`${path}/moves?decision=${table.decision}`, move);
    // The version is all that is needed to resume, even after a restart.
    ({ table } = await call<{ table: Table }>(`${path}/events?after=${table.version}&wait=30`));
  }
  console.log("Finished with stakes", table.score.totals);
}

play();
