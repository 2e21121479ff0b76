import { api, ok } from "../api/client";
import { ignoring, refusedAs } from "../api/refusals";
import type { Schemas } from "../api/types";
import { ask } from "../ui/actions";
import { say } from "../ui/language";
import { remembered } from "../ui/remembered";

/**
 * `id` and `etag` identify the saved deck that the draft came from. An `untouched` draft can be replaced with no loss.
 */
export type Draft = Omit<Schemas["Deck"], "id"> & { id?: string; etag?: string; untouched?: boolean };

// One draft for each card set. The first release stored a single draft.
const drafts = remembered<Draft | Draft[]>("mazzo.draft", []);

export const allDrafts = () => [drafts.get()].flat();

export const draftFor = (set: string) => allDrafts().find(({ card_set }) => card_set === set);

export function useDraft(set: string) {
  drafts.use();
  return draftFor(set);
}

export const sizeOf = ({ cards }: Draft) => Object.values(cards).reduce((sum, copies) => sum + copies, 0);

export const sameCards = (one: Draft, other: Draft) =>
  Object.keys({ ...one.cards, ...other.cards }).every((id) => one.cards[id] === other.cards[id]);

/** The draft as a deck of its own, which a save adds to the player's. */
export const asNew = ({ id, etag, ...draft }: Draft): Draft => ({ ...draft, untouched: false });

export const copyName = (name: string) => say("name_of_a_copy", { name: [...name].slice(0, 70).join("") });

export const keepDraft = (draft: Draft) =>
  drafts.set([draft, ...allDrafts().filter(({ card_set }) => card_set !== draft.card_set)]);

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
    const why = say("it_was_saved_on_another");
    const answer = await ask(say("this_deck_has_changed"), why, say("replace_that_version"), say("keep_both"));
    if (answer === say("keep_both")) return saveDeck({ ...body, name: copyName(body.name) });
    return answer ? saveDeck({ ...draft, etag: "*" }) : undefined;
  }
}
