import type { CardSet, MeiTable } from "../api/types";
import { cardIn } from "./words";

type MeiMove = MeiTable["legal_moves"][number];
export type Zone = "mei" | "buff" | "spell";

/** A place that can be picked: a card in the hand, or a slot on the field. */
export type Spot = `hand ${string}` | `${number} ${Zone} ${number}`;

/** A legal move as the player meets it: picked `from` one spot, and perhaps aimed `at` another. */
export type Choice = { move: MeiMove; label: string; from?: Spot; at?: Spot };

export function choicesOf(table: MeiTable, set: CardSet): Choice[] {
  const me = table.you ?? 0;
  const sides = table.field.sides;
  const nameAt = (seat: number, zone: Zone, slot: number) =>
    `${cardIn(set, sides[seat]?.[zone][slot]?.card)?.name ?? "the face-down card"} (slot ${slot + 1})`;

  function aimed(verb: string, card: string | null | undefined, target?: number | string | null): Omit<Choice, "move"> {
    if (target == null) return { label: verb };
    if (typeof target === "string") return { label: `${verb} on ${cardIn(set, target)?.name}` };
    // A target is a bare slot number. The card's own data says whose slot, and of which kind.
    const effect = cardIn(set, card)?.effects?.find(({ side, zone }) => side ?? zone);
    const [seat, zone] = [effect?.side === "own" ? me : 1 - me, (effect?.zone ?? "mei") as Zone];
    return { label: `${verb} on ${nameAt(seat, zone, target)}`, at: `${seat} ${zone} ${target}` };
  }

  function describe(move: MeiMove): Omit<Choice, "move"> {
    switch (move.type) {
      case "summon":
        return { from: `hand ${move.card}`, at: `${me} mei ${move.slot}`, label: `Summon to slot ${move.slot + 1}` };
      case "buff": {
        const label = `Face ${move.face} under ${nameAt(me, "mei", move.slot)}`;
        return { from: `hand ${move.card}`, at: move.face === "down" ? `${me} buff ${move.slot}` : undefined, label };
      }
      case "set":
        return { from: `hand ${move.card}`, at: `${me} spell ${move.slot}`, label: "Set face down" };
      case "cast":
        return { from: `hand ${move.card}`, ...aimed("Cast", move.card, move.target) };
      case "activate": {
        const card = sides[me]?.spell[move.slot]?.card;
        return { from: `${me} spell ${move.slot}`, ...aimed(`Activate ${cardIn(set, card)?.name}`, card, move.target) };
      }
      case "attack": {
        const from: Spot = `${me} mei ${move.slot}`;
        if (move.target === null) return { from, label: "Attack directly" };
        return { from, at: `${1 - me} mei ${move.target}`, label: `Attack ${nameAt(1 - me, "mei", move.target)}` };
      }
      case "throw":
        return { label: move.shape.charAt(0).toUpperCase() + move.shape.slice(1) };
      default:
        return { label: { end_turn: "End turn", pass: "Let the battle happen", ready: "Ready" }[move.type] };
    }
  }

  return table.legal_moves.map((move) => ({ move, ...describe(move) }));
}
