import type { TableEvent } from "../api/types";

export const SUITS: Record<string, string> = { D: "denari", C: "coppe", S: "spade", B: "bastoni" };
const RANKS: Record<string, string> = { 1: "Ace", R: "Re", C: "Cavallo", F: "Fante" };

/** For people to read. What may be bid comes from `legal_moves`, and what is paid from the score. */
export const CONTRACTS = {
  chiamo: { pays: "5, or 12 alone", means: "Call a card. Its holder is your secret partner. You take the monte." },
  mediatore: { pays: "22 or 24", means: "Play alone. You get a card that you call, and the monte." },
  solo: { pays: "36", means: "Play alone, with the monte." },
  solissimo: { pays: "48", means: "Play alone. You only look at the monte." },
  arcisolissimo: { pays: "54", means: "Play alone. Nobody sees the monte." },
};

export const cardName = (card: string) => `${RANKS[card.charAt(0)] ?? card[0]} of ${SUITS[card.charAt(1)]}`;

export const points = (thirds: number) =>
  `${thirds < 3 && thirds ? "" : Math.floor(thirds / 3)}${["", "⅓", "⅔"][thirds % 3]}`;

const listed = (cards?: string[]) => (cards ? `: ${cards.map(cardName).join(", ")}` : "");

export function mediatoreWords(event: TableEvent, who: (seat: number) => string): string | undefined {
  switch (event.type) {
    case "dealer_chosen":
      return `${who(event.data.seat)} deals.`;
    case "deck_cut":
      return `${who(event.data.seat)} cuts at ${event.data.at}.`;
    case "bid_made":
      return `${who(event.data.seat)} bids ${event.data.contract}.`;
    case "bid_passed":
      return `${who(event.data.seat)} passes.`;
    case "deal_thrown_in":
      return "The deal is thrown in.";
    case "contract_won":
      return `${who(event.data.seat)} plays ${event.data.contract}.`;
    case "card_called":
      return `${who(event.data.seat)} calls the ${cardName(event.data.card)}.`;
    case "card_handed_over":
      return `${who(event.data.seat)} hands it over.`;
    case "monte_shown":
      return `The monte is shown${listed(event.data.cards)}.`;
    case "monte_seen":
      return `${who(event.data.seat)} looks at the monte${listed(event.data.cards)}.`;
    case "monte_taken":
      return `${who(event.data.seat)} takes the monte${listed(event.data.cards)}.`;
    case "card_discarded":
      return `${who(event.data.seat)} discards ${event.data.card ? `the ${cardName(event.data.card)}` : "a card"}.`;
    case "card_given":
      return `${who(event.data.seat)} gives ${who(event.data.to)} ${event.data.card ? `the ${cardName(event.data.card)}` : "a card"}.`;
    case "card_played":
      return `${who(event.data.seat)} plays the ${cardName(event.data.card)}${event.data.signal ? `, and signals ${event.data.signal}` : ""}.`;
    case "trick_won":
      return `${who(event.data.seat)} takes the trick, worth ${points(event.data.thirds)}.`;
    case "deal_scored":
      return dealWords(event.data, who);
  }
}

type Scored = {
  bidder: number;
  partner: number | null;
  contract: string;
  points: number[];
  stakes: number[];
  cappotto: boolean;
};

export function dealWords(deal: Scored, who: (seat: number) => string): string {
  const side = deal.partner === null ? "alone" : `with ${who(deal.partner)}`;
  const result = (deal.stakes[deal.bidder] ?? 0) > 0 ? "makes" : "loses";
  return `${who(deal.bidder)}, ${side}, ${result} ${deal.contract}: ${deal.points.join(" to ")}.${deal.cappotto ? " Cappotto!" : ""}`;
}
