import { useState } from "preact/hooks";
import { api, ok } from "../api/client";
import { readCardSet } from "../api/tables";
import type { CardSet, Schemas } from "../api/types";
import { Field, Loading, Title, Trouble } from "../ui/parts";
import { remembered } from "../ui/remembered";
import { go } from "../ui/route";
import { useAction, useLoaded } from "../ui/work";
import { CardSetOptions, myDecks } from "./DeckChoice";
import { MeiCard } from "./MeiCard";

type Copies = Record<string, number>;
type Draft = { id?: string; card_set: string; name: string; cards: Copies };

const draft = remembered<Draft | null>("mazzo.draft", null);
const SAVED = "Saved.";
const KINDS = { mei: "Mei", buff: "Buffs", spell: "Spells", trap: "Traps" };

export function DeckBuilder({ setId }: { setId: string }) {
  const set = useLoaded(() => readCardSet(setId), [setId]);
  return set.value ? <Builder set={set.value} /> : <Loading error={set.error} />;
}

function Builder({ set }: { set: CardSet }) {
  const blank = { card_set: set.id, name: "My deck", cards: {} };
  const kept = draft.use();
  const deck: Draft = kept?.card_set === set.id ? kept : blank;
  const saved = useLoaded(myDecks, []);
  const action = useAction();
  const [notes, setNotes] = useState<string[]>([]);
  const size = Object.values(deck.cards).reduce((sum, copies) => sum + copies, 0);
  const mine = saved.value?.filter(({ card_set }) => card_set === set.id) ?? [];
  const copiesOf = (id: string) => (Object.hasOwn(deck.cards, id) ? (deck.cards[id] ?? 0) : 0);

  function edit(next: Draft, ...said: string[]) {
    draft.set(next);
    setNotes(said);
  }
  function change(id: string, by: number) {
    const entries = Object.entries({ ...deck.cards, [id]: copiesOf(id) + by });
    // The notes stay, or the page would shift under the pointer.
    const cards = Object.fromEntries(entries.filter(([, copies]) => copies > 0));
    edit({ ...deck, cards }, ...notes.map((note) => (note === SAVED ? "Changed since it was saved." : note)));
  }
  function open(id: string) {
    const ready = set.decks.find((each) => each.id === id);
    edit(mine.find((each) => each.id === id) ?? (ready ? { ...blank, name: ready.name, cards: ready.cards } : blank));
  }
  async function save() {
    const [body, params] = [deck as Schemas["NewDeck"], { path: { deck: deck.id ?? "" } }];
    edit(await ok(deck.id ? api.PUT("/v1/decks/{deck}", { params, body }) : api.POST("/v1/decks", { body })), SAVED);
    saved.reload();
  }
  async function remove() {
    await ok(api.DELETE("/v1/decks/{deck}", { params: { path: { deck: deck.id ?? "" } } }));
    edit({ ...deck, id: undefined }, "Deleted. Save it again to undo that.");
    saved.reload();
  }
  async function paste(list: string) {
    const asText = { body: list, bodySerializer: String, headers: { "Content-Type": "text/plain" } };
    const { cards, errors } = await ok(
      api.POST("/v1/deck-lists", { params: { query: { card_set: set.id } }, ...asText }),
    );
    const faults = Object.entries(errors).map(
      ([place, why]) => `${place.replace(/^cards\.?/, "") || "deck"}: ${why.join(" ")}`,
    );
    edit({ ...deck, cards }, ...faults);
  }

  return (
    <div class="builder">
      <section class="panel">
        <Title>Deck builder</Title>
        <div class="fields">
          <Field label="Card set">
            <select onChange={(event) => go("decks", { set: event.currentTarget.value })}>
              <CardSetOptions chosen={set.id} />
            </select>
          </Field>
          <Field label="Start from">
            <select value={deck.id ?? ""} onChange={(event) => open(event.currentTarget.value)}>
              <option value="">Choose…</option>
              {[{ id: "-", name: "An empty deck" }, ...mine, ...set.decks].map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </Field>
          <Field label="Deck name">
            <input
              value={deck.name}
              maxLength={80}
              onInput={(event) => edit({ ...deck, name: event.currentTarget.value })}
            />
          </Field>
        </div>
        <form onSubmit={action.submit((field) => paste(field("list")))}>
          <Field label="Or paste a list">
            <textarea name="list" rows={3} required placeholder={"3 Lovemei\nPaper Cut x2"} />
          </Field>
          <button type="submit">Read the list</button>
        </form>
      </section>
      <section class="panel sticky" aria-label="This deck">
        <div class="row">
          <strong role="status">{size} cards</strong>
          <span class="soft gap">of 36 to 55</span>
          {deck.id && (
            <button type="button" onClick={() => action.run(remove)}>
              Delete
            </button>
          )}
          <button type="button" class="primary" onClick={() => action.run(save)}>
            Save deck
          </button>
        </div>
        <Trouble error={action.error} />
        <div role="status">
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </div>
      </section>
      {Object.entries(KINDS).map(([kind, heading]) => (
        <section key={kind}>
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
