import { api, atTable, ok, randomHex } from "./client";
import type { Schemas, TableEvent, Update } from "./types";

export function sit(table: string, request: Schemas["Seating"], invite?: string) {
  const body = { ...request, invite, entropy: randomHex() };
  return ok(api.POST("/v1/tables/{table}/seats", { params: { path: { table } }, body }));
}

export function eventsAfter(table: string, invite: string | undefined, after: number, limit?: number): Promise<Update> {
  return ok(api.GET("/v1/tables/{table}/events", { params: { ...atTable(table, invite), query: { after, limit } } }));
}

export function readTable(table: string, invite?: string, query: { at?: number; seat?: number } = {}) {
  return ok(api.GET("/v1/tables/{table}", { params: { ...atTable(table, invite), query } }));
}

export async function eventsUpTo(table: string, invite: string | undefined, version: number): Promise<TableEvent[]> {
  const events: TableEvent[] = [];
  while (events.length < version) events.push(...(await eventsAfter(table, invite, events.length)).events);
  return events;
}

export const readCardSet = (id: string) =>
  ok(api.GET("/v1/card-sets/{card_set}", { params: { path: { card_set: id } } }));
