import { type Expected, need, needEvent, needSame } from "../fault.js";
import type { WholeEvent } from "../types.js";
import type { DrawsOf } from "./draws.js";
import type { Round } from "./entropy.js";

export const DECK = [..."DCSB"].flatMap((suit) => [..."321RCF7654"].map((rank) => rank + suit));
const DEALING = ["dealer_chosen", "deck_cut", "hand_dealt", "monte_dealt"];
const OF_THE_MONTE = ["monte_shown", "monte_seen", "monte_taken"];

function dealt(deck: readonly string[], dealer: number, at: number): Expected[] {
  const cards = [...deck.slice(at), ...deck.slice(0, at)];
  const hand = (turn: number) => cards.slice(0, 36).filter((_, place) => Math.floor(place / 3) % 4 === turn);
  return [
    ["deck_cut", { seat: (dealer + 3) % 4, at }],
    ...[0, 1, 2, 3].map((turn): Expected => ["hand_dealt", { seat: (dealer + 1 + turn) % 4, cards: hand(turn) }]),
    ["monte_dealt", { cards: cards.slice(36) }],
  ];
}

/** A deal that ended before its cut has none. */
function cutOf({ events }: Round, draws: DrawsOf, sealed: boolean): number | undefined {
  if (sealed) return 1 + draws("cut").below(39);
  const cut = events[1];
  if (!cut || cut.type === "deal_thrown_in") return undefined;
  need(Number.isInteger(cut.data.at) && cut.data.at >= 1 && cut.data.at <= 39, "wrong_deal", cut);
  return cut.data.at;
}

/** Otherwise a server could throw in deals until it liked one, and no count would show it. */
function checkThrownIn(play: readonly WholeEvent[]) {
  const last = play.at(-1);
  if (last?.type !== "deal_thrown_in") return;
  const passes = play.slice(0, -1).map(({ type, data }) => (type === "bid_passed" ? data.seat : type));
  needSame([0, 1, 2, 3], passes.sort(), "wrongly_thrown_in", last);
}

export function checkMediatore(round: Round, draws: DrawsOf, dealer: number, sealed: boolean) {
  const at = cutOf(round, draws, sealed);
  const deal = at === undefined ? [] : dealt(draws("deck").shuffle(DECK), dealer, at);
  const expected: Expected[] = [["dealer_chosen", { seat: dealer }], ...deal];
  for (const [index, each] of expected.entries()) needEvent(round.events[index], each, "wrong_deal", round.started);
  const play = round.events.slice(expected.length);
  const monte = deal.at(-1)?.[1]?.cards;
  for (const event of play) {
    need(!DEALING.includes(event.type), "wrong_deal", event);
    if (OF_THE_MONTE.includes(event.type)) needSame(monte, event.data.cards, "wrong_deal", event);
  }
  if (at !== undefined) checkThrownIn(play);
}
