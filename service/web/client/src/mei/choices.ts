import type { CardSet, MeiTable } from "../api/types";
import { say } from "../ui/language";
import { cardIn, cardName } from "./cards";

type MeiMove = MeiTable["legal_moves"][number];
export type Zone = "mei" | "buff" | "spell";

/** A place that can be picked: a card in the hand, or a slot on the field. */
export type Spot = `hand ${string}` | `${number} ${Zone} ${number}`;

/**
 * A legal move as the player meets it: picked `from` a spot, chosen by its `verb`, and perhaps aimed `at` a slot or
 * at a card in the graveyard. `target` names what it is aimed at, where that makes a difference.
 */
export type Choice = { move: MeiMove; verb: string; from?: Spot; at?: Spot; target?: string };

export function choicesOf(table: MeiTable, set: CardSet): Choice[] {
  const me = table.you ?? 0;
  const sides = table.field.sides;
  const aimedAt = (seat: number, zone: Zone, slot: number): Pick<Choice, "at" | "target"> => ({
    at: `${seat} ${zone} ${slot}`,
    target: cardName(set, sides[seat]?.[zone][slot]?.card) || say("the_face_down_card"),
  });

  function effect(verb: string, card?: string | null, target?: number | string | null): Omit<Choice, "move"> {
    if (target == null) return { verb };
    if (typeof target === "string") return { verb, target: cardName(set, target) };
    // A target is a bare slot number. The card's own data says whose slot, and of which kind.
    const aiming = cardIn(set, card)?.effects?.find(({ side, zone }) => side ?? zone);
    return {
      verb,
      ...aimedAt(aiming?.side === "own" ? me : 1 - me, (aiming?.zone ?? "mei") as Zone, target),
    };
  }

  function describe(move: MeiMove): Omit<Choice, "move"> {
    switch (move.type) {
      case "summon":
        return { from: `hand ${move.card}`, verb: say("summon"), at: `${me} mei ${move.slot}` };
      case "buff":
        return {
          from: `hand ${move.card}`,
          verb: say("play_a_buff", { face: move.face }),
          ...aimedAt(me, "mei", move.slot),
        };
      case "set":
        return { from: `hand ${move.card}`, verb: say("set_face_down"), at: `${me} spell ${move.slot}` };
      case "cast":
        return { from: `hand ${move.card}`, ...effect(say("cast"), move.card, move.target) };
      case "activate": {
        const card = sides[me]?.spell[move.slot]?.card;
        return { from: `${me} spell ${move.slot}`, ...effect(say("activate"), card, move.target) };
      }
      case "attack": {
        const from: Spot = `${me} mei ${move.slot}`;
        if (move.target === null) return { from, verb: say("attack_directly") };
        return { from, verb: say("attack"), ...aimedAt(1 - me, "mei", move.target) };
      }
      case "throw":
        return { verb: say("shape", { shape: move.shape }) };
      default:
        return {
          verb: { end_turn: say("end_turn"), pass: say("let_the_battle_happen"), ready: say("ready") }[move.type],
        };
    }
  }

  return table.legal_moves.map((move) => ({ move, ...describe(move) }));
}

/** One choice for each target. Which free slot a card goes into makes no difference. */
export function byTarget(choices: Choice[]): Choice[] {
  const aim = ({ at, target }: Choice) => target && (at ?? target);
  return choices.filter((choice, place) => choices.findIndex((other) => aim(other) === aim(choice)) === place);
}
