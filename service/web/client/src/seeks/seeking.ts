import { api, client, ok } from "../api/client";
import { randomFor } from "../api/intentions";
import { ignoring, refusedAs } from "../api/refusals";
import { session } from "../api/session";
import type { Schemas, Table } from "../api/types";
import { termsOf } from "../table/terms";
import { ask } from "../ui/actions";
import { say } from "../ui/language";
import { remembered } from "../ui/remembered";
import { go, href } from "../ui/route";

/** A page that dies cannot cancel its seek, so the seek lasts only this many seconds past the page's last read. */
export const KEEP_FOR = 15;

/** The seek that this browser made last, for any of its tabs to cancel at sign-out. */
const latest = remembered("mazzo.seek", "");

/** What that seek asked for, so that a game which never started can be sought again. */
const sought = remembered<{ game?: string; deck?: string }>("mazzo.sought", {});

export const mySeeks = async () => (session.get() ? (await ok(api.GET("/v1/seeks"))).items : []);

export const myTablesInPlay = async () =>
  (await ok(api.GET("/v1/tables", { params: { query: { player: "me", status: "playing", limit: 100 } } }))).items;

/** It is not retried, so that the page knows at once when it is offline. */
export const readSeek = (seek: string, wait: number) =>
  ok(
    api.GET("/v1/seeks/{seek}", {
      params: { path: { seek }, query: { wait, keep_for: KEEP_FOR } },
      fetch: (request) => client.send(request, { patienceMs: 0 }),
    }),
  );

/** Cancels the seek, even as the page closes. Resolves to its table if it was matched first. */
export async function cancelSeek(seek: string): Promise<string | undefined> {
  try {
    await ok(api.DELETE("/v1/seeks/{seek}", { params: { path: { seek } }, keepalive: true }));
  } catch (error) {
    if (!refusedAs(error, "already_matched")) throw error;
    return String(error.problem.values?.table);
  }
}

export const cancelLatestSeek = async () =>
  latest.get() && cancelSeek(latest.get()).catch(ignoring("not_found", "unauthenticated"));

/** Asks before a player who is waiting or playing elsewhere is given a second game. Resolves to where to go instead. */
async function elsewhere(rated?: boolean): Promise<string | undefined> {
  const others = await mySeeks();
  if (others.length) {
    const why = say("you_are_already_looking");
    if (!(await ask(say("replace_your_other_search"), why, say("replace_the_search")))) return location.hash;
    const matched = (await Promise.all(others.map(({ id }) => cancelSeek(id)))).find(Boolean);
    if (matched) return href(`tables/${matched}`);
  }
  const playing = rated && (await myTablesInPlay()).find((table) => table.rated);
  if (!playing) return;
  const [there, anyway] = [say("go_to_that_game"), say("look_for_another")];
  const risk = say("its_clock_keeps_running");
  const answer = await ask(say("you_are_in_a_rated"), risk, anyway, there);
  if (answer !== anyway) return answer ? href(`tables/${playing.id}`) : location.hash;
}

/** Makes a seek, and resolves to the address to go to next. */
export async function seek(terms: Schemas["NewSeek"], deck?: string): Promise<string> {
  const instead = await elsewhere(terms.rated);
  if (instead) return instead;
  const body = { ...terms, deck, keep_for: KEEP_FOR, entropy: randomFor("entropy of a seek") };
  const { id, table } = await ok(api.POST("/v1/seeks", { body }));
  latest.set(id);
  sought.set({ game: terms.game, deck });
  return table ? href(`tables/${table}`) : href(`find/${id}`, { deck });
}

/** Seeks a game on this table's terms. A duellist who sought it on another device first picks a deck. */
export async function seekAgain(table: Table) {
  const { game, deck } = sought.get();
  if (table.game === "mei" && game !== "mei") return go("find", { game: "mei", rated: String(table.rated) });
  location.assign(await seek(termsOf(table) as Schemas["NewSeek"], table.game === "mei" ? deck : undefined));
}
