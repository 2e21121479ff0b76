import { api, ok } from "../api/client";
import type { Schemas } from "../api/types";
import { useLoaded } from "../ui/work";

const REFRESH_MS = 4000;

export type Pool = Schemas["SeekPool"];

export const usePools = () => useLoaded(() => ok(api.GET("/v1/seek-pools")), [], REFRESH_MS).value?.items ?? [];

export const waitingIn = (pools: Pool[]) => pools.reduce((sum, { waiting }) => sum + waiting, 0);

export const termsOf = ({ game, options, turn_seconds, rated }: Omit<Pool, "waiting">) => ({
  game,
  options,
  turn_seconds,
  rated,
});

export const sameTerms = (one: Omit<Pool, "waiting">, other: Omit<Pool, "waiting">) =>
  JSON.stringify(termsOf(one)) === JSON.stringify(termsOf(other));

export function inWords({ options, turn_seconds, rated }: Omit<Pool, "waiting">): string {
  const length =
    "deals" in options
      ? [options.deals ? `${options.deals} deal${options.deals > 1 ? "s" : ""}` : "no fixed length"]
      : [];
  const clock = turn_seconds ? `${turn_seconds} seconds a move` : "no clock";
  const doubled = "cappotto" in options && options.cappotto === "double" ? ["all nine tricks double the stakes"] : [];
  const turns = "max_turns" in options && options.max_turns !== 200 ? [`at most ${options.max_turns} turns`] : [];
  return [rated ? "Rated" : "Casual", ...length, ...doubled, ...turns, clock].join(", ");
}
