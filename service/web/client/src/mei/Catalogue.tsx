import type { CardSet } from "../api/types";
import { say } from "../ui/language";
import type { Draft } from "./drafts";
import { MeiCard } from "./MeiCard";

const KINDS = { mei: "Mei", buff: say("buffs"), spell: say("spells"), trap: say("traps") };

type Props = { set: CardSet; cards: Draft["cards"]; onChange: (cards: Draft["cards"]) => void };

/** A set's cards, each with buttons for its copies in a deck. */
export function Catalogue({ set, cards, onChange }: Props) {
  const copiesOf = (id: string) => (Object.hasOwn(cards, id) ? (cards[id] ?? 0) : 0);
  function change(id: string, by: number) {
    const entries = Object.entries({ ...cards, [id]: copiesOf(id) + by });
    onChange(Object.fromEntries(entries.filter(([, copies]) => copies > 0)));
  }
  return (
    <>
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
                      aria-label={say("one_name_fewer", { name: card.name })}
                      disabled={!copiesOf(card.id)}
                      onClick={() => change(card.id, -1)}
                    >
                      −
                    </button>
                    <strong>{copiesOf(card.id)}</strong>
                    <button
                      type="button"
                      class="repeats"
                      aria-label={say("one_name_more", { name: card.name })}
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
    </>
  );
}
