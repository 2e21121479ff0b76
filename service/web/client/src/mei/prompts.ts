import type { CardSet, MeiTable, Schemas } from "../api/types";
import { awaited } from "../table/Player";
import { cardName } from "./cards";
import type { Choice } from "./choices";
import { figuresOf } from "./MeiCard";

const SPELLS_A_TURN = 2;
const FIRST_TURNS = 2;

/** What the player is asked while no card is picked, and what is left of the turn. */
export function prompt(table: MeiTable, set: CardSet): string {
  const { phase, attack, sides, summoned, spells_played, turn } = table.field;
  const may = (...types: string[]) => table.legal_moves.some(({ type }) => types.includes(type));
  if (!table.legal_moves.length) return `Waiting for ${awaited(table)}…`;
  if (phase === "ready") return "Ready for the duel?";
  if (phase === "throw") return "Bring your opponent's life to 0. First, rock, paper, scissors: the winner starts.";
  if (attack) {
    const [attacker, target] = [sides[attack.seat]?.mei[attack.slot], sides[1 - attack.seat]?.mei[attack.target ?? -1]];
    const whom = target ? `your ${cardName(set, target.card)} (${target.defense} DEF)` : "you directly";
    const answer = may("activate")
      ? "Pick a marked face-down card to answer."
      : "No face-down card of yours can answer.";
    return `${cardName(set, attacker?.card)} (${attacker?.attack} ATK) attacks ${whom}! ${answer}`;
  }
  if (!may("end_turn")) return "Your turn. Pick a Mei to summon from your hand: a card with ATK and DEF.";
  const spells = SPELLS_A_TURN - spells_played;
  const left = [
    !summoned && may("summon") && "summon",
    may("buff") && "play buffs",
    may("cast", "set") && `play ${spells} ${spells > 1 ? "spells or traps" : "spell or trap"}`,
    may("activate") && "use a set card",
    may("attack") && "attack with a Mei on your field",
  ].filter((each) => typeof each === "string");
  const can = new Intl.ListFormat("en-GB").format(left);
  return `Turn ${turn}. ${can ? `Pick a marked card. You can still ${can}.` : "Nothing is left to play: end the turn."}`;
}

/** What a picked card does, and what its moves mean or why it has none. `zone` is "hand" for one in the hand. */
export function about(table: MeiTable, card: Schemas["Card"], zone: string, mine: boolean, choices: Choice[]): string {
  const does = card.text || `${figuresOf(card)}.`;
  const may = (type: string) => choices.some(({ move }) => move.type === type);
  if (may("attack"))
    return "If its ATK beats a Mei's DEF, that Mei falls and its owner loses the difference. If not, yours falls. Attacking ends your turn.";
  if (may("buff")) return `${does} It goes under a Mei of yours: face down hides it.`;
  if (may("set"))
    return `${does} ${may("cast") ? "Cast it now, or set" : "It has no use right now, but you can set"} it for later.`;
  return choices.length || !mine || table.status !== "playing" ? does : `${does} ${whyNot(table, card, zone)}`;
}

function whyNot(table: MeiTable, { kind }: Schemas["Card"], zone: string): string {
  const { phase, turn, summoned, spells_played, buffs_played, sides } = table.field;
  const side = sides[table.you ?? 0];
  if (!table.legal_moves.length || !["main", "response"].includes(phase)) return "It is not your turn to play it.";
  if (zone === "buff") return "It is used by itself, in a battle.";
  if (zone === "spell") return "It has nothing to act on now.";
  if (phase === "response") return "Only a face-down spell or trap can answer an attack.";
  if (zone === "mei") return "Nobody attacks in their first turn.";
  if (kind === "mei") return summoned ? "You have summoned in this turn already." : "Your three Mei slots are full.";
  if (kind !== "buff") {
    return spells_played < SPELLS_A_TURN
      ? "Both your spell slots are full."
      : "You have played two spells or traps in this turn.";
  }
  if (turn <= FIRST_TURNS && buffs_played) return "Your first turn allows only one buff.";
  return side?.mei.some(Boolean) ? "Each of your Mei has a buff already." : "It needs a Mei on your field.";
}
