import { useState } from "preact/hooks";
import type { CardSet, MeiTable, Move } from "../api/types";
import { awaited, nameAt, Prompt } from "../table/Player";
import { choicesOf, type Spot, type Zone } from "./choices";
import { figuresOf } from "./MeiCard";
import { Hand, type Picking, Side } from "./Side";
import { battleWords, cardIn } from "./words";

type Props = { table: MeiTable; set: CardSet; open?: MeiTable[]; move?: (move: Move) => void };

export function MeiBoard({ table, set, open, move }: Props) {
  const [last, setLast] = useState<{ spot: Spot; version: number }>();
  const picked = last?.version === table.version ? last.spot : undefined;
  const { field } = table;
  const near = table.you ?? 0;
  const choices = choicesOf(table, set);
  const fromPicked = choices.filter(({ from }) => from && from === picked);
  // An answer to an attack is offered outright, with no card to pick first.
  const offered = field.phase === "response" ? choices : picked ? fromPicked : choices.filter(({ from }) => !from);
  const picking: Picking = {
    picked,
    isSource: (spot) => choices.some(({ from }) => from === spot),
    isTarget: (spot) => fromPicked.some(({ at }) => at === spot),
    pick(spot) {
      const choice = fromPicked.find(({ at }) => at === spot);
      if (choice) move?.(choice.move);
      else setLast(spot === picked ? undefined : { spot, version: table.version });
    },
  };
  const viewOf = (seat: number) => open?.[seat] ?? table;
  const [owner, zone = "", slot] = picked?.split(" ") ?? [];
  const card = cardIn(
    set,
    owner === "hand"
      ? zone
      : picked && viewOf(Number(owner)).field.sides[Number(owner)]?.[zone as Zone][Number(slot)]?.card,
  );
  const battle = field.last_battle && field.last_battle.turn >= field.turn - 1 ? field.last_battle : null;
  const far = open?.[1 - near]?.hand;

  return (
    <section class="board mei" aria-label="The duel">
      {far && <Hand cards={far.cards} set={set} picking={picking} label={`${nameAt(table, 1 - near)}'s hand`} />}
      <Side table={viewOf(1 - near)} seat={1 - near} far set={set} picking={picking} live={!!move} />
      <p class="banner">
        {field.turn > 0 && <span class="tag">Turn {field.turn}</span>}{" "}
        {battle
          ? battleWords(battle, set)
          : field.turn < 2 && field.throws && `${field.throws[near]} against ${field.throws[1 - near]}`}
      </p>
      <Side table={viewOf(near)} seat={near} set={set} picking={picking} live={!!move} />
      <div class={field.phase === "response" && choices.length ? "decide alarm" : "decide"}>
        {move && table.status === "playing" && (
          <Prompt urgent={choices.length > 0}>{ask(table, set, fromPicked.length > 0)}</Prompt>
        )}
        {card && (
          <p class="inspected">
            <strong>{card.name}</strong> {card.text || figuresOf(card)}
          </p>
        )}
        <div class="choices">
          {offered
            .filter(({ label }, at) => offered.findIndex((other) => other.label === label) === at)
            .map((choice) => (
              <button key={choice.label} type="button" class="primary" onClick={() => move?.(choice.move)}>
                {choice.label}
              </button>
            ))}
          {picked && field.phase !== "response" && choices.length > 0 && (
            <button type="button" class="quiet" onClick={() => setLast(undefined)}>
              Back
            </button>
          )}
        </div>
      </div>
      {table.hand && <Hand cards={table.hand.cards} set={set} picking={picking} label="Hand" />}
    </section>
  );
}

function ask(table: MeiTable, set: CardSet, aiming: boolean): string {
  const { phase, attack, sides } = table.field;
  if (!table.legal_moves.length) return `Waiting for ${awaited(table)}…`;
  if (phase === "ready") return "Ready for the duel?";
  if (phase === "throw") return "Rock, paper, scissors. The winner starts.";
  if (attack) {
    const [attacker, target] = [sides[attack.seat]?.mei[attack.slot], sides[1 - attack.seat]?.mei[attack.target ?? -1]];
    const whom = target ? `your ${cardIn(set, target.card)?.name} (${target.defense} DEF)` : "you directly";
    return `${cardIn(set, attacker?.card)?.name} (${attacker?.attack} ATK) attacks ${whom}! Will you answer?`;
  }
  if (aiming) return "Pick a marked slot, or one of these.";
  return table.legal_moves.some(({ type }) => type === "end_turn")
    ? "Your turn. Pick a card, or a Mei to attack with."
    : "Your turn. Pick a Mei to summon.";
}
