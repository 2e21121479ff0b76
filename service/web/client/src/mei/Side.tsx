import type { CardSet, MeiTable } from "../api/types";
import { nameAt, Player } from "../table/Player";
import { say } from "../ui/language";
import { Popup } from "../ui/parts";
import { cardIn, cardName } from "./cards";
import type { Spot, Zone } from "./choices";
import { figuresOf, MeiCard } from "./MeiCard";

export type Picking = {
  picked?: Spot;
  isSource: (spot: Spot) => boolean;
  isTarget: (spot: Spot) => boolean;
  pick: (spot: Spot) => void;
};

const marks = (spot: Spot, picking: Picking) =>
  picking.isTarget(spot) ? "target" : picking.isSource(spot) ? "source" : "";

type Props = { table: MeiTable; seat: number; far?: boolean; set: CardSet; picking: Picking; live: boolean };

export function Side({ table, seat, far, set, picking, live }: Props) {
  const side = table.field.sides[seat];
  const { attack } = table.field;
  const life = table.score.life[seat] ?? 0;
  if (!side) return null;

  const slots = (zone: Zone) =>
    [...side[zone].entries()].map(([slot, placed]) => {
      const spot: Spot = `${seat} ${zone} ${slot}`;
      const card = cardIn(set, placed?.card);
      const fighting = zone === "mei" && attack && slot === (seat === attack.seat ? attack.slot : attack.target);
      return (
        <button
          key={spot}
          type="button"
          class={`slot ${zone}${slot} ${marks(spot, picking)} ${fighting ? "fighting" : ""}`}
          disabled={!card && !picking.isTarget(spot)}
          aria-pressed={picking.picked === spot}
          onClick={() => picking.pick(spot)}
        >
          <span class={placed ? "unseen" : "empty"}>{say("name_of_a_slot", { zone, number: slot + 1 })} </span>
          {card && (
            <MeiCard
              card={card}
              now={zone === "mei" ? (side.mei[slot] ?? undefined) : undefined}
              down={placed?.face === "down"}
            />
          )}
          {placed && !card && <span class="back" role="img" aria-label={say("a_face_down_card")} />}
        </button>
      );
    });

  return (
    <section
      class={far ? "half far" : "half"}
      aria-label={say("side_of_the_field", { far: !!far, name: nameAt(table, seat) })}
    >
      <div class="vitals">
        <Player table={table} seat={seat} live={live}>
          <span class="tag">{say("cards_in_hand", { hand_size: side.hand_size })}</span>
          <span class="tag">{say("cards_in_deck", { deck_size: side.deck_size })}</span>
        </Player>
        <div class="life">
          <strong>
            {life} <small>{say("life")}</small>
          </strong>
          <progress value={life} max={Math.max(2000, life)} aria-hidden="true" />
        </div>
        <Popup
          label={say("cards_in_graveyard", { length: side.graveyard.length })}
          title={say("graveyard_of", { name: nameAt(table, seat) })}
        >
          <ul>
            {[...side.graveyard.entries()].map(([place, id]) => {
              const card = cardIn(set, id);
              return (
                <li key={place}>
                  <strong>{cardName(set, id)}</strong> {card && (card.text || figuresOf(card))}
                </li>
              );
            })}
          </ul>
        </Popup>
      </div>
      <div class="slots">{(["mei", "buff", "spell"] as const).map(slots)}</div>
    </section>
  );
}

export function Hand({
  cards,
  set,
  picking,
  label,
}: {
  cards: string[];
  set: CardSet;
  picking: Picking;
  label: string;
}) {
  return (
    <fieldset class="mei-hand">
      <legend class="unseen">{label}</legend>
      {[...cards.entries()].map(([place, id]) => {
        const [card, spot] = [cardIn(set, id), `hand ${id}` as const];
        const pressed = picking.picked === spot;
        return (
          <button
            key={place}
            type="button"
            class={marks(spot, picking)}
            aria-pressed={pressed}
            onClick={() => picking.pick(spot)}
          >
            {card && <MeiCard card={card} />}
          </button>
        );
      })}
    </fieldset>
  );
}
