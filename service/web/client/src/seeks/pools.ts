import { api, ok } from "../api/client";
import type { Schemas } from "../api/types";
import { type Terms, termsOf } from "../table/terms";
import { useLoaded } from "../ui/work";
import { mySeeks } from "./seeking";

const REFRESH_MS = 4000;

type Pool = Schemas["SeekPool"];

/** The pools, less the player's own seeks, which are `mine`. Nothing is given while the server does not answer. */
export function usePools() {
  async function read() {
    const [{ items }, mine] = await Promise.all([ok(api.GET("/v1/seek-pools")), mySeeks()]);
    const others = (pool: Pool) => pool.waiting - mine.filter((each) => sameTerms(each, pool)).length;
    return {
      mine,
      pools: items.map((pool) => ({ ...pool, waiting: others(pool) })).filter(({ waiting }) => waiting > 0),
    };
  }
  const { value, error, reload } = useLoaded(read, [], REFRESH_MS);
  return { ...(error ? undefined : value), error, reload };
}

export const waitingIn = (pools: Pool[] = []) => pools.reduce((sum, { waiting }) => sum + waiting, 0);

export const sameTerms = (one: Terms, other: Terms) => JSON.stringify(termsOf(one)) === JSON.stringify(termsOf(other));
