import type { MediatoreTable } from "../api/types";
import { awaited, nameAt, readyWarning } from "../table/Player";
import { say } from "../ui/language";
import { cardName, SIGNALS } from "./words";

const MONTE_SIZE = 4;
const ORDER = "High to low: 3, 2, A, R, C, F, 7 to 4.";

const suitLed = ({ field }: MediatoreTable) => field.trick[0]?.card.charAt(1);
const spelled = (suit: string) => say("name_of_a_suit", { suit });

/** What the player is asked, and what the choice means. */
export function prompt(table: MediatoreTable): string {
  const { field, hand } = table;
  const led = suitLed(table);
  if (!table.legal_moves.length) return awaited(table);
  switch (field.phase) {
    case "cut":
      return "Cut the deck before the deal. One place is as good as another.";
    case "bid":
      return "Bid if you can take 6 of the 11 points, or pass. 3s, 2s and aces are strong. The monte is 4 spare cards.";
    case "call":
      return field.contract === "chiamo"
        ? "Call a card that you lack, such as a 3, the highest. Its holder becomes your secret partner."
        : "Call a card that you lack, such as a 3, the highest. Its holder must hand it to you.";
    case "discard": {
      const count = MONTE_SIZE - (hand?.monte?.length ?? 0);
      if (field.contract === "chiamo" && field.alone && count === MONTE_SIZE) return say("discard_alone", { count });
      return say("discard", { count });
    }
    case "give":
      return `Give ${nameAt(table, field.giver)} one card, in return for the one that you called.`;
    case "play":
      if (!led) return `You lead: play any card. The highest of its suit takes the trick. ${ORDER}`;
      return hand?.cards.some((card) => card.endsWith(led))
        ? `Follow suit: play one of your ${spelled(led)}. ${ORDER}`
        : `You have no ${spelled(led)}, so play any card. It cannot take the trick.`;
    default:
      return `${say("ready_for_a_deal", { round: table.round })} ${readyWarning(table)}`;
  }
}

/** Explains why a card in the hand cannot be played. */
export function whyNot(table: MediatoreTable, card: string, signal?: keyof typeof SIGNALS): string {
  const led = suitLed(table);
  if (!table.legal_moves.length) return `It is not your turn. ${prompt(table)}`;
  if (table.field.phase !== "play") return `No card is played yet. ${prompt(table)}`;
  if (led) return `The ${cardName(card)} cannot be played: you hold ${spelled(led)}, and must follow suit.`;
  return `A signal must be true, and “${signal && SIGNALS[signal].means}” is not, after the ${cardName(card)}.`;
}
