// Plays both games through openapi-fetch, with the types that openapi-typescript generates.
import createClient from "openapi-fetch";
import type { components, paths } from "./schema";

declare const process: { argv: string[] };
type Schemas = components["schemas"];

function ok<T>({ data, error }: { data?: T; error?: unknown }): T {
  if (data === undefined) throw new Error(JSON.stringify(error));
  return data;
}

/** These compile only if the unions are discriminated. */
function cardOf(event: Schemas["Event"]): string | null {
  return event.type === "card_played" || event.type === "mei_summoned" ? event.data.card : null;
}
const slotOf = (move: Schemas["Move"]): number | null => (move.type === "summon" ? move.slot : null);
const lifeOf = (table: Schemas["Table"]): number[] => (table.game === "mei" ? table.score.life : []);

const baseUrl = process.argv[2];
const { id, token } = ok(await createClient<paths>({ baseUrl }).POST("/v1/players", { body: { name: "generated" } }));
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });
ok(await api.GET("/v1/players/me", { params: { header: { "Mazzo-Player": id } } }));

for (const game of ["mediatore", "mei"] as const) {
  let table = ok(await api.POST("/v1/tables", { body: { game, options: game === "mei" ? {} : { deals: 2 } } }));
  const path = { table: table.id };
  for (const seat of table.seats.keys()) {
    const body = seat ? { bot: "strong" as const } : game === "mei" ? { deck: "wall" } : {};
    ok(await api.POST("/v1/tables/{table}/seats", { params: { path }, body }));
  }
  let [after, cards] = [0, 0];
  while (table.status !== "finished") {
    const update = ok(await api.GET("/v1/tables/{table}/events", { params: { path, query: { after, wait: 30 } } }));
    cards += update.events.filter(cardOf).length;
    [table, after] = [update.table, update.table.version];
    const body = table.legal_moves.find((move) => slotOf(move) === 0) ?? table.legal_moves.at(-1);
    if (body && table.decision) {
      ok(await api.POST("/v1/tables/{table}/moves", { params: { path, query: { decision: table.decision } }, body }));
    }
  }
  console.log(table.game, table.status, cards > 0, lifeOf(table).length);
}
