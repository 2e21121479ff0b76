import type { MediatoreTable } from "../api/types";
import { say } from "../ui/language";

export const SUITS: Record<string, string> = { D: "denari", C: "coppe", S: "spade", B: "bastoni" };

/** Descriptions only. The legal bids come from `legal_moves`, and the payments from the score. */
export const CONTRACTS = {
  chiamo: { means: say("chiamo_means") },
  mediatore: { means: say("mediatore_means") },
  solo: { means: say("solo_means") },
  solissimo: { means: say("solissimo_means") },
  arcisolissimo: { means: say("arcisolissimo_means") },
};

export const STANDARD_PAYOUTS = { solo: 12, solissimo: 16, arcisolissimo: 18 };

/** What a contract's bidder wins or loses. */
export function pays(contract: string, options?: MediatoreTable["options"]): string {
  if (contract === "chiamo") return say("chiamo_pays");
  if (contract === "mediatore") return say("mediatore_pays");
  return String(3 * { ...STANDARD_PAYOUTS, ...options?.payouts }[contract as "solo"]);
}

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
