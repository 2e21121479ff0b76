export const SUITS: Record<string, string> = { D: "denari", C: "coppe", S: "spade", B: "bastoni" };
export const SUITS_IN_ENGLISH: Record<string, string> = { D: "coins", C: "cups", S: "swords", B: "clubs" };
const RANKS: Record<string, string> = { 1: "Ace", R: "Re", C: "Cavallo", F: "Fante" };

/** Descriptions only. The legal bids come from `legal_moves`, and the payments from the score. */
export const CONTRACTS = {
  chiamo: { pays: "5, or 12 alone", means: "Call a card: its holder is your secret partner." },
  mediatore: { pays: "22 or 24", means: "Alone, with the monte and a card that you call." },
  solo: { pays: "36", means: "Alone, with the monte." },
  solissimo: { pays: "48", means: "Alone. You only look at the monte." },
  arcisolissimo: { pays: "54", means: "Alone. Nobody sees the monte." },
};

export const SIGNALS = {
  knock: "play your highest and lead it back",
  fly: "I have no more of this suit",
  stroke: "I have one or two low ones left",
};

export const cardName = (card: string) => `${RANKS[card.charAt(0)] ?? card[0]} of ${SUITS[card.charAt(1)]}`;

export const points = (thirds: number) =>
  `${thirds < 3 && thirds ? "" : Math.floor(thirds / 3)}${["", "⅓", "⅔"][thirds % 3]}`;
