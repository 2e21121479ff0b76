import type { MediatoreTable } from "../api/types";
import { awaited, nameAt, readyWarning } from "../table/Player";
import { say } from "../ui/language";
import { cardName, SIGNALS } from "./words";

const MONTE_SIZE = 4;
const ORDER = say("high_to_low");

const suitLed = ({ field }: MediatoreTable) => field.trick[0]?.card.charAt(1);
const spelled = (suit: string) => say("name_of_a_suit", { suit });

/** What the player is asked, and what the choice means. */
export function prompt(table: MediatoreTable): string {
  const { field, hand } = table;
  const led = suitLed(table);
  if (!table.legal_moves.length) return awaited(table);
  switch (field.phase) {
    case "cut":
      return say("cut_the_deck_before_the_deal");
    case "bid":
      return say("bid_if_you_can_take");
    case "call":
      return field.contract === "chiamo" ? say("call_a_partner") : say("call_a_card");
    case "discard": {
      const count = MONTE_SIZE - (hand?.monte?.length ?? 0);
      if (field.contract === "chiamo" && field.alone && count === MONTE_SIZE) return say("discard_alone", { count });
      return say("discard", { count });
    }
    case "give":
      return say("give_name_one_card", { name: nameAt(table, field.giver) });
    case "play":
      if (!led) return say("you_lead", { order: ORDER });
      return hand?.cards.some((card) => card.endsWith(led))
        ? say("follow_suit", { suit: spelled(led), order: ORDER })
        : say("you_have_no_suit_so", { suit: spelled(led) });
    default:
      return `${say("ready_for_a_deal", { round: table.round })} ${readyWarning(table)}`;
  }
}

/** Explains why a card in the hand cannot be played. */
export function whyNot(table: MediatoreTable, card: string, signal?: keyof typeof SIGNALS): string {
  const led = suitLed(table);
  if (!table.legal_moves.length) return say("not_your_turn", { prompt: prompt(table) });
  if (table.field.phase !== "play") return say("no_card_is_played_yet", { prompt: prompt(table) });
  if (led) return say("the_card_cannot_be_played", { card: cardName(card), suit: spelled(led) });
  return say("a_signal_must_be_true", { signal: signal && SIGNALS[signal].means, card: cardName(card) });
}
