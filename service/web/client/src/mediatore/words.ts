import type { MediatoreTable } from "../api/types";
import { say } from "../ui/language";

export const SUITS: Record<string, string> = { D: "denari", C: "coppe", S: "spade", B: "bastoni" };

/** Descriptions only. The legal bids come from `legal_moves`, and the payments from the score. */
export const CONTRACTS = {
  chiamo: { pays: say("chiamo_pays"), means: say("chiamo_means") },
  mediatore: { pays: say("mediatore_pays"), means: say("mediatore_means") },
  solo: { pays: "36", means: say("solo_means") },
  solissimo: { pays: "48", means: say("solissimo_means") },
  arcisolissimo: { pays: "54", means: say("arcisolissimo_means") },
};

export const SIGNALS = {
  knock: { name: say("signal_knock"), means: say("knock_means") },
  fly: { name: say("signal_fly"), means: say("fly_means") },
  stroke: { name: say("signal_stroke"), means: say("stroke_means") },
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
