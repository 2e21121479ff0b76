// A bot that plays one table against house bots: npx tsx bot.ts http://localhost:8000 mediatore|mei
import { Client } from "mazzo-client";

declare const process: { argv: string[] };
const [url, mei] = [process.argv[2], process.argv[3] === "mei"];
const bot = new Client(url, (await new Client(url).post("/v1/players", { body: { name: "my bot" } })).token);
const { id, seats } = await bot.post("/v1/tables", { body: mei ? { game: "mei" } : { game: "mediatore", options: { deals: 3 } } });
console.log("Playing at", id);
for (const seat of seats.keys()) {
  const body = seat ? { bot: "strong" as const } : mei ? { deck: "rush" } : { entropy: crypto.randomUUID() };
  await bot.post("/v1/tables/{table}/seats", { params: { path: { table: id } }, body });
}
// Your strategy goes here: see table.hand and table.field.
const { score } = await bot.play(id, ({ legal_moves }) => legal_moves[Math.floor(Math.random() * legal_moves.length)]);
console.log("Finished with stakes", score.totals);
