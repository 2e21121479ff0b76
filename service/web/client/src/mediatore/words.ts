import type { MediatoreTable } from "../api/types";
import { say } from "../ui/language";

export const SUITS: Record<string, string> = { D: "denari", C: "coppe", S: "spade", B: "bastoni" };

/** Descriptions only. The legal bids come from `legal_moves`, and the payments from the score. */
export const CONTRACTS = {
  chiamo: { pays: "5, or 12 alone", means: "Call a card: its holder is your secret partner." },
  mediatore: { pays: "22 or 24", means: "Alone, with the monte and a card that you call." },
  solo: { pays: "36", means: "Alone, with the monte." },
  solissimo: { pays: "48", means: "Alone. You only look at the monte." },
  arcisolissimo: { pays: "54", means: "Alone. Nobody sees the monte." },
};

export const SIGNALS = {
  knock: { name: say("signal_knock"), means: "play your highest and lead it back" },
  fly: { name: say("signal_fly"), means: "I have no more of this suit" },
  stroke: { name: say("signal_stroke"), means: "I have one or two low ones left" },
};

export const cardName = (card: string) =>
  say("name_of_a_card", { rank: card.charAt(0).replace("1", "A"), suit: SUITS[card.charAt(1)] });

/** The deal that is being played, or has just been scored. */
export function whichDeal({ score, round, options }: MediatoreTable): string {
  const deal = score.deals + Number(score.rounds.at(-1)?.round !== round);
  return say("which_deal", { deal, deals: options.deals ?? 0 });
}

export const points = (thirds: number) =>
  `${thirds < 3 && thirds ? "" : Math.floor(thirds / 3)}${["", "⅓", "⅔"][thirds % 3]}`;
