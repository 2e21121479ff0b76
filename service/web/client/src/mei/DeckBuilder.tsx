import { useState } from "preact/hooks";
import { RecoveryOffer } from "../account/Recovery";
import { refusedAs } from "../api/refusals";
import { readCardSet } from "../api/tables";
import type { CardSet } from "../api/types";
import { act, ask, askForText, dismiss } from "../ui/actions";
import { say } from "../ui/language";
import { isolated } from "../ui/names";
import { Field, Loading, Title } from "../ui/parts";
import { go } from "../ui/route";
import { useLoaded } from "../ui/work";
import { Catalogue } from "./Catalogue";
import { CardSetOptions, myDecks, Options } from "./DeckChoice";
import {
  asNew,
  copyName,
  type Draft,
  deleteDeck,
  draftFor,
  keepDraft,
  openDeck,
  sameCards,
  saveDeck,
  sizeOf,
  useDraft,
} from "./drafts";
import { duelABot } from "./duel";
import { faultInWords, PastedList } from "./PastedList";

const REFRESH_MS = 5000;

/** `back` is the route of the page that asked for a deck. */
export function DeckBuilder({ setId, back }: { setId: string; back: string | null }) {
  const set = useLoaded(() => readCardSet(setId), [setId]);
  return set.value ? <Builder key={set.value.id} set={set.value} back={back} /> : <Loading error={set.error} />;
}

/** How a draft stands to the player's saved decks, which another device can change. */
function useSaved(deck: Draft) {
  const key = `${deck.id} ${deck.etag}`;
  const { value } = useLoaded(async () => ({ key, decks: await myDecks() }), [key], REFRESH_MS);
  const original = value?.decks.find(({ id }) => id === deck.id);
  function state() {
    if (!deck.id) return "new";
    if (value?.key !== key) return deck.untouched ? "saved" : "edited";
    if (!original) return "deleted";
    if (original.name === deck.name && sameCards(original, deck)) return "saved";
    return deck.untouched ? "changed" : "edited";
  }
  return { decks: value?.decks ?? [], original, state: state() };
}

function Builder({ set, back }: { set: CardSet; back: string | null }) {
  const blank = { card_set: set.id, name: say("my_deck"), cards: {}, untouched: true };
  const deck: Draft = useDraft(set.id) ?? blank;
  const { decks, original, state } = useSaved(deck);
  const [opened, setOpened] = useState(0); // another deck starts with no list
  const name = isolated(original?.name ?? deck.name);
  function edit(changes: Partial<Draft>) {
    keepDraft({ ...deck, ...changes, untouched: false });
    dismiss();
  }
  async function mayReplace(draft: Draft | undefined) {
    const safe = draft === deck && deck.id ? state === "saved" || state === "changed" : draft?.untouched;
    if (!draft || safe || !sizeOf(draft)) return true;
    return !!(await ask(
      say("replace_your_unsaved_deck"),
      say("your_changes_to_name_will", { name: isolated(draft.name) }),
      say("replace_it"),
    ));
  }
  async function open(draft: Draft) {
    if (!(await mayReplace(draftFor(draft.card_set)))) return;
    keepDraft(draft);
    setOpened(opened + 1);
    if (draft.card_set !== set.id) go("decks", { set: draft.card_set, back });
  }
  async function choose(id: string) {
    const ready = set.decks.find((each) => each.id === id);
    if (id) await open(ready ? { ...blank, name: copyName(ready.name), cards: ready.cards } : await openDeck(id));
  }
  async function takeList(cards: Draft["cards"]) {
    if (!original) {
      if (!(await mayReplace(deck))) return false;
      keepDraft(asNew({ ...deck, cards }));
      return true;
    }
    const [anew, into] = [say("start_a_new_deck"), say("change_this_deck")];
    const why = say("list_for_a_saved_deck", { name, edited: state === "edited" });
    const answer = await ask(say("which_deck_is_this_list_for"), why, into, anew);
    if (answer) keepDraft({ ...(answer === into ? deck : blank), cards, untouched: false });
    return !!answer;
  }
  async function store(draft: Draft) {
    const stored = await saveDeck(draft).catch((error) => {
      if (!refusedAs(error, "invalid_deck")) throw error;
      throw new Error(
        Object.entries(error.problem.errors ?? {})
          .map((fault) => faultInWords(fault, set))
          .join(" "),
      );
    });
    if (!stored) return;
    keepDraft(stored);
    return say("saved");
  }
  async function save() {
    if (!original || original.name === deck.name || sameCards(original, deck)) return store(deck);
    const [over, both] = [say("overwrite_it"), say("keep_both")];
    const why = say("both_the_name", { name });
    const answer = await ask(say("overwrite_the_saved_deck"), why, over, both);
    if (answer) return store(answer === over ? deck : asNew(deck));
  }
  async function saveAs() {
    const field = {
      label: say("name_of_the_new_deck"),
      maxLength: 80,
      value: deck.name === original?.name ? copyName(deck.name) : deck.name,
    };
    const stays = say("deck_stays", { name });
    const typed = await askForText(say("save_as_a_new_deck"), stays, say("save_it"), field);
    if (typed !== undefined) return store(asNew({ ...deck, name: typed }));
  }
  async function remove() {
    if (!(await ask(say("delete_this_deck"), say("name_leaves_your_saved_decks", { name }), say("delete_it")))) return;
    await deleteDeck(deck);
    keepDraft(asNew(deck));
    return say("deleted");
  }
  const button = (label: string, work: () => Promise<unknown>) => (
    <button type="button" onClick={() => act(work)}>
      {label}
    </button>
  );
  const group = (label: string, of: { id: string; name: string }[]) =>
    of.length > 0 && (
      <optgroup label={label}>
        <Options of={of} />
      </optgroup>
    );

  return (
    <div class="builder">
      <section class="panel sticky" aria-label={say("this_deck")}>
        <div role="status">
          <strong>{say("size_of_a_deck", { count: sizeOf(deck) })}</strong> <small>{say("legal_deck_sizes")}</small>
          <small class="state">{say("state_of_a_deck", { state, name })}</small>
        </div>
        <button type="button" class="primary" onClick={() => act(save)}>
          {say("save_deck")}
        </button>
        {back && (
          <a class="button" href={`#/${back}`}>
            {say("back_from_the_builder", { page: back.split(/\W/)[0] })}
          </a>
        )}
      </section>
      <section class="panel">
        <div class="row spread">
          <Title>{say("deck_builder")}</Title>
          <a href="#/sets">{say("design_cards")}</a>
        </div>
        <div class="fields">
          <Field label={say("card_set")}>
            <select onChange={(event) => go("decks", { set: event.currentTarget.value, back })}>
              <CardSetOptions chosen={set.id} />
            </select>
          </Field>
          <Field label={say("open_a_deck")}>
            <select onChange={({ currentTarget: menu }) => act(() => choose(menu.value)).then(() => (menu.value = ""))}>
              <option value="">{say("choose")}</option>
              {group(
                say("my_decks"),
                decks.filter(({ card_set }) => card_set === set.id),
              )}
              {group(
                say("my_decks_of_other_sets"),
                decks.filter(({ card_set }) => card_set !== set.id),
              )}
              {group(say("copy_a_ready_made_deck"), set.decks)}
            </select>
          </Field>
          <Field label={say("deck_name")}>
            <input
              value={deck.name}
              dir="auto"
              maxLength={80}
              onInput={(event) => edit({ name: event.currentTarget.value })}
            />
          </Field>
        </div>
        <p class="row">
          {button(say("new"), () => open(blank))}
          {original && button(say("save_as"), saveAs)}
          {original && button(say("delete"), remove)}
          {state === "changed" && button(say("open_the_newer_version"), () => choose(deck.id ?? ""))}
          {state === "saved" && !back && button(say("duel_a_bot_with_it"), () => duelABot(set.id, deck.id))}
        </p>
        <PastedList key={opened} set={set} deck={deck} take={takeList} />
      </section>
      {decks.length > 0 && <RecoveryOffer />}
      <Catalogue set={set} cards={deck.cards} onChange={(cards) => edit({ cards })} />
    </div>
  );
}
