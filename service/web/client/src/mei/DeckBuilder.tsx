import { useState } from "preact/hooks";
import { RecoveryOffer } from "../account/Recovery";
import { api, ok } from "../api/client";
import { refusedAs } from "../api/refusals";
import { readCardSet } from "../api/tables";
import type { CardSet, Schemas } from "../api/types";
import { act, ask, submit } from "../ui/actions";
import { isolated } from "../ui/names";
import { Field, Loading, Title } from "../ui/parts";
import { go } from "../ui/route";
import { useLoaded } from "../ui/work";
import { cardName } from "./cards";
import { CardSetOptions, myDecks } from "./DeckChoice";
import { type Draft, deleteDeck, keepDraft, openDeck, saveDeck, useDraft } from "./drafts";
import { duelABot } from "./duel";
import { MeiCard } from "./MeiCard";
import { capitalised, Notices } from "./Notices";

const KINDS = { mei: "Mei", buff: "Buffs", spell: "Spells", trap: "Traps" };

export function DeckBuilder({ setId }: { setId: string }) {
  const set = useLoaded(() => readCardSet(setId), [setId]);
  return set.value ? <Builder key={set.value.id} set={set.value} /> : <Loading error={set.error} />;
}

const isInList = (place: string) => /^(line|card) /.test(place);

/** The server names a fault's place: `line 2`, `card 2` in XML, `cards.<card id>`, or the whole deck's `cards`. */
function faultsIn(errors: Record<string, string[]>, set: CardSet): string[] {
  return Object.entries(errors).map(([place, why]) => {
    const card = place.startsWith("cards.") && cardName(set, place.slice("cards.".length));
    const label = isInList(place) ? capitalised(place) : card;
    return `${label ? `${label}: ` : ""}${why.join(" ")}`;
  });
}

function Builder({ set }: { set: CardSet }) {
  const blank = { card_set: set.id, name: "My deck", cards: {}, untouched: true };
  const deck: Draft = useDraft(set.id) ?? blank;
  const saved = useLoaded(myDecks, [deck.id, deck.etag]);
  const [faults, setFaults] = useState<string[]>([]);
  const [notices, setNotices] = useState<Schemas["ReadingNotice"][]>();
  const size = Object.values(deck.cards).reduce((sum, copies) => sum + copies, 0);
  const mine = saved.value?.filter(({ card_set }) => card_set === set.id) ?? [];
  const copiesOf = (id: string) => (Object.hasOwn(deck.cards, id) ? (deck.cards[id] ?? 0) : 0);
  const edit = (changes: Partial<Draft>) => keepDraft({ ...deck, ...changes, untouched: false });
  const mayReplace = async () =>
    deck.untouched ||
    !size ||
    ask("Replace your unsaved deck?", `Your changes to ${isolated(deck.name)} will be lost.`, "Replace it");

  function change(id: string, by: number) {
    const entries = Object.entries({ ...deck.cards, [id]: copiesOf(id) + by });
    edit({ cards: Object.fromEntries(entries.filter(([, copies]) => copies > 0)) });
  }
  async function open(id: string) {
    if (!id || !(await mayReplace())) return;
    const ready = set.decks.find((each) => each.id === id);
    keepDraft(
      id === "-"
        ? blank
        : ready
          ? { ...blank, name: `My ${ready.name}`.slice(0, 80), cards: ready.cards }
          : await openDeck(id),
    );
    setFaults([]);
    setNotices([]);
  }
  async function save() {
    const stored = await saveDeck(deck).catch((error) => {
      throw refusedAs(error, "invalid_deck") ? new Error(faultsIn(error.problem.errors ?? {}, set).join(" ")) : error;
    });
    if (!stored) return;
    keepDraft(stored);
    setFaults([]);
    return "Saved.";
  }
  async function remove() {
    if (!(await ask("Delete this deck?", `${isolated(deck.name)} leaves your saved decks.`, "Delete it"))) return;
    await deleteDeck(deck);
    edit({ id: undefined, etag: undefined });
    return "Deleted. Save it again to undo that.";
  }
  async function paste(list: string) {
    const asText = { body: list, bodySerializer: String, headers: { "Content-Type": "text/plain" } };
    const { cards, errors, more_errors, notices } = await ok(
      api.POST("/v1/deck-lists", { params: { query: { card_set: set.id } }, ...asText }),
    );
    setFaults([...faultsIn(errors, set), ...(more_errors ? [`And ${more_errors} more.`] : [])]);
    setNotices(notices);
    if (!Object.keys(cards).length) throw new Error("No card in that list could be read, so the deck is as it was.");
    if (!(await mayReplace())) return;
    edit({ cards });
    return Object.keys(errors).some(isInList)
      ? "Only part of the list is read. See the faults below."
      : "The list is read.";
  }

  return (
    <div class="builder">
      <section class="panel">
        <div class="row spread">
          <Title>Deck builder</Title>
          <a href="#/sets">Design cards</a>
        </div>
        <div class="fields">
          <Field label="Card set">
            <select onChange={(event) => go("decks", { set: event.currentTarget.value })}>
              <CardSetOptions chosen={set.id} />
            </select>
          </Field>
          <Field label="Start from">
            <select onChange={({ currentTarget: menu }) => act(() => open(menu.value)).then(() => (menu.value = ""))}>
              <option value="">Choose…</option>
              {[{ id: "-", name: "An empty deck" }, ...mine, ...set.decks].map(({ id, name }) => (
                <option key={id} value={id}>
                  {isolated(name)}
                </option>
              ))}
            </select>
          </Field>
          <Field label="Deck name">
            <input
              value={deck.name}
              dir="auto"
              maxLength={80}
              onInput={(event) => edit({ name: event.currentTarget.value })}
            />
          </Field>
        </div>
        <form onSubmit={submit((field) => paste(field("list")))}>
          <Field label="Or paste a list">
            <textarea name="list" rows={3} required placeholder={"3 Lovemei\nPaper Cut x2"} />
          </Field>
          <button type="submit">Read the list</button>
        </form>
        <Notices of={notices} />
      </section>
      <section class="panel sticky" aria-label="This deck">
        <div class="row spread">
          <strong role="status">
            {size} {size === 1 ? "card" : "cards"}
          </strong>
          <span class="soft gap">of 36 to 55{size > 0 && !deck.untouched && ", not saved"}</span>
          {deck.id && (
            <button type="button" onClick={() => act(remove)}>
              Delete
            </button>
          )}
          <button type="button" class="primary" onClick={() => act(save)}>
            Save deck
          </button>
        </div>
        {deck.id && deck.untouched && (
          <div class="row end">
            <button type="button" onClick={() => act(() => duelABot(set.id, deck.id))}>
              Duel a bot with it
            </button>
          </div>
        )}
        <div role="status">
          {faults.map((fault) => (
            <p key={fault}>{fault}</p>
          ))}
        </div>
      </section>
      {mine.length > 0 && <RecoveryOffer />}
      {Object.entries(KINDS).map(([kind, heading]) => (
        <section key={kind} hidden={!set.cards.some((card) => card.kind === kind)}>
          <h2>{heading}</h2>
          <ul class="catalogue">
            {set.cards
              .filter((card) => card.kind === kind)
              .map((card) => (
                <li key={card.id} class={copiesOf(card.id) ? "chosen" : ""}>
                  <MeiCard card={card} />
                  <div class="row spread">
                    <button
                      type="button"
                      class="repeats"
                      aria-label={`One ${card.name} fewer`}
                      disabled={!copiesOf(card.id)}
                      onClick={() => change(card.id, -1)}
                    >
                      −
                    </button>
                    <strong>{copiesOf(card.id)}</strong>
                    <button
                      type="button"
                      class="repeats"
                      aria-label={`One ${card.name} more`}
                      disabled={copiesOf(card.id) === set.max_copies}
                      onClick={() => change(card.id, 1)}
                    >
                      +
                    </button>
                  </div>
                </li>
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
