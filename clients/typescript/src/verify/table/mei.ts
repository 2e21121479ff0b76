import { canonical } from "../canonical.js";
import { sha256Hex } from "../crypto.js";
import { need, needEvent, needSame } from "../fault.js";
import { type Data, isObject, type WholeEvent } from "../types.js";
import type { DrawsOf } from "./draws.js";
import type { Round } from "./entropy.js";

const HAND = 7;
const LARGEST_DECK = 55;

export const deckHash = (salt: string, deck: Record<string, number>) => sha256Hex(canonical([salt, deck]));

export const cardsOf = (deck: Record<string, number>): string[] =>
  Object.keys(deck)
    .sort()
    .flatMap((card) => Array(deck[card]).fill(card));

/** A deck with no Mei would be shuffled for ever, and a huge one would fill the memory. */
function openedCards(opened: WholeEvent, meis: ReadonlySet<string>): string[] {
  const { deck } = opened.data;
  need(isObject(deck), "wrong_deck", opened);
  const copies = Object.values(deck);
  need(
    copies.every((count) => Number.isInteger(count) && count >= 0),
    "wrong_deck",
    opened,
  );
  need(copies.reduce((sum, count) => sum + count, 0) <= LARGEST_DECK, "wrong_deck", opened);
  const cards = cardsOf(deck);
  need(
    cards.some((card) => meis.has(card)),
    "wrong_deck",
    opened,
  );
  return cards;
}

function firstHand(cards: string[], seat: number, draws: DrawsOf, meis: ReadonlySet<string>) {
  for (let redraws = 0; ; redraws++) {
    const deck = draws(`deck/${seat}/${redraws}`).shuffle(cards);
    const [hand, pile] = [deck.slice(0, HAND), deck.slice(HAND)];
    if (hand.some((card) => meis.has(card))) return { seat, redraws, cards: hand, pile, deck_size: pile.length };
  }
}

export function checkMei({ started, seats, events }: Round, draws: DrawsOf, cardSet: Data) {
  const meis = new Set<string>(cardSet.cards.filter((card: Data) => card.kind === "mei").map((card: Data) => card.id));
  const piles = seats.map((sitter, seat) => {
    needEvent(events[seat], ["deck_opened", { seat }], "wrong_deck", started);
    const opened = events[seat] as WholeEvent;
    needSame(sitter.deckHash, deckHash(opened.data.salt, opened.data.deck), "wrong_deck", opened);
    const drawn = firstHand(openedCards(opened, meis), seat, draws, meis);
    needEvent(events[seats.length + seat], ["hand_drawn", drawn], "wrong_deal", started);
    return drawn.pile;
  });
  for (const event of events.slice(2 * seats.length)) {
    need(event.type !== "deck_opened" && event.type !== "hand_drawn", "wrong_deal", event);
    if (event.type !== "cards_drawn") continue;
    const { seat, count } = event.data;
    const cards = piles[seat]?.splice(0, count) ?? [];
    needEvent(event, ["cards_drawn", { cards, count: cards.length }], "wrong_deal", event);
  }
}
