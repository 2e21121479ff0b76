import type { CardSet, Schemas, TableEvent } from "../api/types";
import { signed } from "../ui/parts";

export const cardIn = (set: CardSet, id?: string | null) => set.cards.find((card) => card.id === id);

type Battle = Pick<Schemas["Battle"], "attacker" | "defender" | "attack" | "defense">;

export function battleWords({ attacker, defender, attack, defense }: Battle, set: CardSet): string {
  const ours = `${cardIn(set, attacker)?.name} ${attack} ATK`;
  if (defense === null) return `${ours}, unopposed = ${attack}`;
  return `${ours} − ${cardIn(set, defender)?.name} ${defense} DEF = ${signed(attack - defense)}`;
}

const ENDINGS = {
  life: "",
  conceded: ", as the other player has left",
  turn_limit: " at the turn limit",
  deserted: ", as both players were away",
};

export function meiWords(event: TableEvent, who: (seat: number) => string, set: CardSet): string | undefined {
  const name = (id?: string) => cardIn(set, id)?.name ?? "a card";
  switch (event.type) {
    case "throws_shown":
      return `${event.data.shapes.map((shape, seat) => `${who(seat)} throws ${shape}`).join(", ")}.`;
    case "turn_started":
      return `Turn ${event.data.turn}: ${who(event.data.seat)}.`;
    case "cards_drawn":
      return `${who(event.data.seat)} draws ${event.data.cards?.map(name).join(", ") ?? (event.data.count > 1 ? `${event.data.count} cards` : "a card")}.`;
    case "mei_summoned":
      return `${who(event.data.seat)} summons ${name(event.data.card)}.`;
    case "buff_placed":
    case "buff_set":
      return `${who(event.data.seat)} puts ${name(event.data.card)} under a Mei.`;
    case "spell_set":
      return `${who(event.data.seat)} sets ${name(event.data.card)}.`;
    case "spell_cast":
    case "spell_activated":
      return `${who(event.data.seat)} plays ${name(event.data.card)}: ${cardIn(set, event.data.card)?.text}`;
    case "life_changed":
      return `${who(event.data.seat)}: ${signed(event.data.change)} life points, now ${event.data.life}.`;
    case "card_buried":
      return ["resolved", "spent"].includes(event.data.reason)
        ? undefined
        : `${name(event.data.card)} goes to the graveyard.`;
    case "mei_bounced":
    case "card_recovered":
      return `${name(event.data.card)} returns to ${who(event.data.seat)}'s hand.`;
    case "mei_revived":
      return `${name(event.data.card)} comes back to the field.`;
    case "attack_declared":
      return `${who(event.data.seat)} attacks.`;
    case "response_passed":
      return `${who(event.data.seat)} lets the battle happen.`;
    case "attack_stopped":
      return "The attack ends with no battle.";
    case "buff_activated":
      return `${who(event.data.seat)} spends ${name(event.data.card)}.`;
    case "battle_fought":
      return `${battleWords(event.data, set)}.`;
    case "duel_ended":
      return `${event.data.winner === null ? "A draw" : `${who(event.data.winner)} wins`}${ENDINGS[event.data.reason]}.`;
  }
}
