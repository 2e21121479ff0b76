import type { CardSet, MeiTable, Schemas } from "../api/types";
import { awaited, readyWarning } from "../table/Player";
import { allOf, say } from "../ui/language";
import { cardName } from "./cards";
import type { Choice } from "./choices";
import { figuresOf } from "./MeiCard";

const SPELLS_A_TURN = 2;
const FIRST_TURNS = 2;

/** What the player is asked while no card is picked, and what is left of the turn. */
export function prompt(table: MeiTable, set: CardSet): string {
  const { phase, attack, sides, summoned, spells_played, turn } = table.field;
  const may = (...types: string[]) => table.legal_moves.some(({ type }) => types.includes(type));
  if (!table.legal_moves.length) return awaited(table);
  if (phase === "ready") return `${say("ready_for_the_duel")} ${readyWarning(table)}`;
  if (phase === "throw") return "Bring your opponent's life to 0. First, rock, paper, scissors: the winner starts.";
  if (attack) {
    const [attacker, target] = [sides[attack.seat]?.mei[attack.slot], sides[1 - attack.seat]?.mei[attack.target ?? -1]];
    const attacking = { attacker: cardName(set, attacker?.card), attack: attacker?.attack };
    const alarm = target
      ? say("attack_on_my_mei", { ...attacking, target: cardName(set, target.card), defense: target.defense })
      : say("attack_on_me", attacking);
    const answer = may("activate")
      ? "Pick a marked face-down card to answer."
      : "No face-down card of yours can answer.";
    return `${alarm} ${answer}`;
  }
  if (!may("end_turn")) return "Your turn. Pick a Mei to summon from your hand: a card with ATK and DEF.";
  const spells = SPELLS_A_TURN - spells_played;
  const left = [
    !summoned && may("summon") && say("may_summon"),
    may("buff") && "play buffs",
    may("cast", "set") && say("may_play_spells", { count: spells }),
    may("activate") && "use a set card",
    may("attack") && "attack with a Mei on your field",
  ].filter((each) => typeof each === "string");
  return left.length ? say("turn_with_moves", { turn, moves: allOf(left) }) : say("turn_without_moves", { turn });
}

/**
 * What a picked card does, and what its moves mean or why it has none. `zone` is "hand" for one in the hand,
 * and `now` is a Mei's figures on the field.
 */
export function about(
  table: MeiTable,
  card: Schemas["Card"],
  now: Schemas["FieldMei"] | undefined,
  zone: string,
  mine: boolean,
  choices: Choice[],
): string {
  const [printed, figures] = [figuresOf(card), figuresOf({ ...card, ...now })];
  const changed = say("changed_figures", { figures, printed });
  const does = figures !== printed ? changed : (card.kind !== "mei" && card.text) || `${figures}.`;
  const may = (type: string) => choices.some(({ move }) => move.type === type);
  if (may("attack")) return `${does} ${say("about_attacking")}`;
  if (may("buff")) return `${does} ${"It goes under a Mei of yours: face down hides it."}`;
  if (may("set")) return `${does} ${say("about_setting", { castable: may("cast") })}`;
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
