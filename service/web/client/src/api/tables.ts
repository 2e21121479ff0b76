import { EvidenceFailed } from "mazzo-client";
import { checkWhenItEnds } from "../evidence/checks";
import { failureIn, raise } from "../evidence/failures";
import { say } from "../ui/language";
import { api, atTable, client, ok } from "./client";
import { randomFor } from "./intentions";
import { rewordedFrom } from "./refusals";
import type { Move, Schemas, Table, Update } from "./types";

export function sit(table: string, request: Schemas["Seating"], invite?: string) {
  const body = { ...request, invite, entropy: randomFor(`entropy ${table} ${request.seat}`) };
  return ok(api.POST("/v1/tables/{table}/seats", { params: { path: { table } }, body }));
}

/** Gives the table's version after the move. */
export function makeMove(table: Table, move: Move): Promise<number> {
  const key = randomFor(`move ${table.id} ${table.decision} ${JSON.stringify(move)}`);
  checkWhenItEnds(table.id);
  return client.makeMove(table, move, { key }).catch(async (error) => {
    const failure = error instanceof EvidenceFailed && failureIn({ kind: "table", id: table.id }, error.file);
    if (!failure) return rewordedFrom("POST")(error);
    await raise({ ...failure, refused: true }, error.file);
    throw new Error(say("secret_was_kept_back"));
  });
}

type Range = { after: number; limit?: number; seat?: number };

export function readEvents(table: string, invite: string | undefined, range: Range): Promise<Update> {
  const params = { ...atTable(table, invite), query: { ...range, text: true } };
  return ok(api.GET("/v1/tables/{table}/events", { params }));
}

export function readTable(table: string, invite?: string, query: { at?: number; seat?: number } = {}) {
  return ok(api.GET("/v1/tables/{table}", { params: { ...atTable(table, invite), query } }));
}

export const readCardSet = (id: string) =>
  ok(api.GET("/v1/card-sets/{card_set}", { params: { path: { card_set: id } } }));
