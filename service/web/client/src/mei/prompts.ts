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
  if (phase === "throw") return say("throw_first");
  if (attack) {
    const [attacker, target] = [sides[attack.seat]?.mei[attack.slot], sides[1 - attack.seat]?.mei[attack.target ?? -1]];
    const attacking = { attacker: cardName(set, attacker?.card), attack: attacker?.attack };
    const alarm = target
      ? say("attack_on_my_mei", { ...attacking, target: cardName(set, target.card), defense: target.defense })
      : say("attack_on_me", attacking);
    const answer = may("activate") ? say("pick_a_marked_face_down") : say("no_face_down_card");
    return `${alarm} ${answer}`;
  }
  if (!may("end_turn")) return say("summon_first");
  const spells = SPELLS_A_TURN - spells_played;
  const left = [
    !summoned && may("summon") && say("may_summon"),
    may("buff") && say("play_buffs"),
    may("cast", "set") && say("may_play_spells", { count: spells }),
    may("activate") && say("use_a_set_card"),
    may("attack") && say("attack_with_a_mei"),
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
  if (may("buff")) return `${does} ${say("it_goes_under_a_mei")}`;
  if (may("set")) return `${does} ${say("about_setting", { castable: may("cast") })}`;
  return choices.length || !mine || table.status !== "playing" ? does : `${does} ${whyNot(table, card, zone)}`;
}

function whyNot(table: MeiTable, { kind }: Schemas["Card"], zone: string): string {
  const { phase, turn, summoned, spells_played, buffs_played, sides } = table.field;
  const side = sides[table.you ?? 0];
  if (!table.legal_moves.length || !["main", "response"].includes(phase)) return say("it_is_not_your_turn");
  if (zone === "buff") return say("it_is_used_by_itself");
  if (zone === "spell") return say("it_has_nothing_to_act");
  if (phase === "response") return say("only_a_face_down_spell");
  if (zone === "mei") return say("nobody_attacks_in_their_first_turn");
  if (kind === "mei") return summoned ? say("you_have_summoned") : say("your_three_mei_slots_are_full");
  if (kind !== "buff") {
    return spells_played < SPELLS_A_TURN ? say("both_your_spell_slots_are_full") : say("you_have_played_two_spells");
  }
  if (turn <= FIRST_TURNS && buffs_played) return say("your_first_turn_allows_only");
  return side?.mei.some(Boolean) ? say("each_of_your_mei") : say("it_needs_a_mei");
}
