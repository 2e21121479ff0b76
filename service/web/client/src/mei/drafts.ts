import { api, ok } from "../api/client";
import { ignoring, refusedAs } from "../api/refusals";
import type { Schemas } from "../api/types";
import { ask } from "../ui/actions";
import { remembered } from "../ui/remembered";

/**
 * `id` and `etag` identify the saved deck that the draft came from. An `untouched` draft can be replaced with no loss.
 */
export type Draft = Omit<Schemas["Deck"], "id"> & { id?: string; etag?: string; untouched?: boolean };

// One draft for each card set. The first release stored a single draft.
const drafts = remembered<Draft | Draft[]>("mazzo.draft", []);

export const useDraft = (set: string) => [drafts.use()].flat().find(({ card_set }) => card_set === set);

export const keepDraft = (draft: Draft) =>
  drafts.set([draft, ...[drafts.get()].flat().filter(({ card_set }) => card_set !== draft.card_set)]);

async function asDraft(call: Promise<{ data?: Schemas["Deck"]; error?: unknown; response: Response }>): Promise<Draft> {
  return { ...(await ok(call)), etag: (await call).response.headers.get("ETag") ?? undefined, untouched: true };
}

const asRead = ({ id = "", etag = '"unknown"' }: Draft) => ({ path: { deck: id }, header: { "If-Match": etag } });

export const openDeck = (deck: string) => asDraft(api.GET("/v1/decks/{deck}", { params: { path: { deck } } }));

export const deleteDeck = (draft: Draft) =>
  ok(api.DELETE("/v1/decks/{deck}", { params: asRead(draft) })).catch(ignoring("not_found"));

/** Saves the draft. Resolves to undefined if another device has changed the deck and the visitor then cancels. */
export async function saveDeck(draft: Draft): Promise<Draft | undefined> {
  const body = { name: draft.name, card_set: draft.card_set, cards: draft.cards };
  if (!draft.id) return asDraft(api.POST("/v1/decks", { body }));
  try {
    return await asDraft(api.PUT("/v1/decks/{deck}", { params: asRead(draft), body }));
  } catch (error) {
    if (refusedAs(error, "not_found")) return saveDeck(body);
    if (!refusedAs(error, "precondition_failed")) throw error;
    const why = "It was saved on another device after you opened it here.";
    const answer = await ask("This deck has changed", why, "Replace that version", "Keep both");
    if (answer === "Keep both") return saveDeck({ ...body, name: `${[...body.name].slice(0, 73).join("")} (copy)` });
    return answer ? saveDeck({ ...draft, etag: "*" }) : undefined;
  }
}
