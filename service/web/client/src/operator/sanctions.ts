import { ok } from "../api/client";
import type { Schemas } from "../api/types";
import { say } from "../ui/language";
import { operator } from "./client";

export const moderate = (player: string, body: Schemas["Moderation"]) =>
  ok(operator.PATCH("/v1/operator/players/{player}", { params: { path: { player } }, body }));

export const changeApplication = (application: string, body: Schemas["Suspension"], reason?: string) =>
  ok(
    operator.PATCH("/v1/operator/applications/{application}", {
      params: { path: { application }, query: { reason } },
      body,
    }),
  );

/** `player` may be an application too. */
export const purge = (player: string, reason: string) =>
  ok(operator.DELETE("/v1/operator/players/{player}/storage", { params: { path: { player }, query: { reason } } }));

export function whatWentIn(...purges: Schemas["Purged"][]): string {
  const sum = (kind: Exclude<keyof Schemas["Purged"], "storage">) =>
    purges.reduce((total, each) => total + each[kind], 0);
  return say("purged", { tables: sum("tables"), books: sum("books"), sets: sum("card_sets"), decks: sum("decks") });
}
