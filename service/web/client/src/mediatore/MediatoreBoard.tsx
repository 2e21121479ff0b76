import type { MediatoreTable, Move, TableEvent } from "../api/types";
import { sentencesOf } from "../table/events";
import { News, news } from "../table/Log";
import { nameAt, Player } from "../table/Player";
import { say } from "../ui/language";
import { CardFace, CardRow } from "./CardFace";
import { Turn } from "./Turn";
import { cardName, points, SIGNALS } from "./words";

const PLACES = ["south", "east", "north", "west"]; // counterclockwise, the order of play

type Props = { table: MediatoreTable; events: TableEvent[]; open?: MediatoreTable[]; move?: (move: Move) => void };

export function MediatoreBoard({ table, events, open, move }: Props) {
  const { field, hand } = table;
  const place = (seat: number) => PLACES[(seat - (table.you ?? 0) + 4) % 4];
  const last = field.tricks.at(-1);
  // A finished trick stays in the middle until the next is led.
  const [trick, taker] = field.trick.length ? [field.trick, null] : [last?.cards ?? [], last?.winner];
  const scored = table.score.rounds.at(-1)?.round === table.round;
  const monte = (open ?? [table]).map((view) => view.hand?.monte).find((cards) => cards?.length);

  return (
    <section
      class={`board mediatore ${table.legal_moves.length ? `to-${field.phase}` : ""}`}
      aria-label={say("the_card_table")}
    >
      <div class="felt">
        {[0, 1, 2, 3].map((seat) => (
          <div key={seat} class={`seat ${place(seat)}`}>
            <Player table={table} seat={seat} live={!!move}>
              <Tags table={table} seat={seat} />
            </Player>
            {seat !== table.you && <Held count={field.hand_sizes[seat] ?? 0} cards={open?.[seat]?.hand?.cards} />}
          </div>
        ))}
        <div class="middle">
          {trick.map(({ seat, card, signal }) => (
            <figure key={card} class={`played ${place(seat)} ${seat === taker ? "takes" : ""}`}>
              <CardFace card={card} />
              <figcaption>
                <span class="unseen">{nameAt(table, seat)} </span>
                {seat === taker ? (
                  <span class="tag urgent">{say("takes_it")}</span>
                ) : (
                  signal && <span class="tag">{SIGNALS[signal].name}</span>
                )}
              </figcaption>
            </figure>
          ))}
          {!trick.length && field.shown_monte && <CardRow cards={field.shown_monte} label={say("the_monte_shown")} />}
          {!trick.length && !field.shown_monte && (
            <div class="pile">
              <span class="back" />
              {field.hand_sizes.some(Boolean) ? say("monte") : say("deck")}
            </div>
          )}
        </div>
      </div>
      <News table={table} events={events} live={!!move}>
        {scored ? <strong>{sentencesOf(events, "deal_scored", "round_settled")}</strong> : news(events, table.you)}
      </News>
      <Turn key={table.decision} table={table} move={move} />
      <div class="asides">
        {field.called && <CardRow cards={[field.called]} label={say("called", { card: cardName(field.called) })} />}
        {!field.tricks.length && hand?.taken && !field.shown_monte && (
          <CardRow cards={hand.taken} label={say("from_the_monte")} />
        )}
        {monte && <CardRow cards={monte} label={say("in_the_monte")} />}
        {last && field.trick.length > 0 && (
          <CardRow
            cards={last.cards.map(({ card }) => card)}
            label={say("last_trick", { name: nameAt(table, last.winner) })}
          />
        )}
      </div>
    </section>
  );
}

function Tags({ table, seat }: { table: MediatoreTable; seat: number }) {
  const { field, score } = table;
  const bid = field.phase === "bid" ? field.bids.findLast((each) => each.seat === seat) : null;
  return (
    <>
      {field.dealer === seat && field.phase !== "play" && <span class="tag">{say("dealer")}</span>}
      {bid && <span class={bid.contract ? "tag gold" : "tag"}>{bid.contract ?? say("pass")}</span>}
      {field.bidder === seat && <span class="tag gold">{field.contract}</span>}
      {field.partner === seat && <span class="tag gold">{say("partner")}</span>}
      {field.giver === seat && <span class="tag">{say("giver")}</span>}
      {field.tricks.length > 0 && (
        <span class="tag">
          {points(score.thirds[seat] ?? 0)} {say("points_in_short")}
        </span>
      )}
    </>
  );
}

const Held = ({ count, cards }: { count: number; cards?: string[] }) =>
  cards ? (
    <div class="held open">
      {cards.map((card) => (
        <CardFace key={card} card={card} />
      ))}
    </div>
  ) : (
    <div class="held" role="img" aria-label={say("size_of_a_deck", { count })}>
      {[...Array(count).keys()].map((place) => (
        <span key={place} class="back" />
      ))}
    </div>
  );
