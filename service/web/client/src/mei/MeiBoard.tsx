import { useState } from "preact/hooks";
import type { CardSet, MeiTable, Move, Schemas, TableEvent } from "../api/types";
import { News, news } from "../table/Log";
import { nameAt, Prompt } from "../table/Player";
import { say } from "../ui/language";
import { cardIn, cardName } from "./cards";
import { byTarget, type Choice, choicesOf, type Spot, type Zone } from "./choices";
import { about, prompt } from "./prompts";
import { Hand, type Picking, Side } from "./Side";

type Props = { table: MeiTable; events: TableEvent[]; set: CardSet; open?: MeiTable[]; move?: (move: Move) => void };
type Picked = { spot: Spot; verb?: string; version: number };

export function MeiBoard({ table, events, set, open, move }: Props) {
  const [last, pick] = useState<Picked>();
  const picked = last?.version === table.version ? last : undefined;
  const { field, version } = table;
  const near = table.you ?? 0;
  const choices = choicesOf(table, set);
  const offered = choices.filter(({ from, verb }) => from === picked?.spot && (picked?.verb ?? verb) === verb);
  const verbs = [...new Set(offered.map(({ verb }) => verb))];
  const aimed = verbs.length === 1 ? offered : [];
  const picking: Picking = {
    picked: picked?.spot,
    isSource: (spot) => choices.some(({ from }) => from === spot),
    isTarget: (spot) => aimed.some(({ at }) => at === spot),
    pick(spot) {
      const choice = aimed.find(({ at }) => at === spot);
      if (choice) move?.(choice.move);
      else pick(spot === picked?.spot ? undefined : { spot, version });
    },
  };
  const viewOf = (seat: number) => open?.[seat] ?? table;
  const [owner, zone = "", slot] = picked?.spot.split(" ") ?? [];
  const placed = viewOf(Number(owner)).field.sides[Number(owner)]?.[zone as Zone][Number(slot)];
  const card = cardIn(set, owner === "hand" ? zone : placed?.card);
  const mine = !!move && (owner === "hand" || Number(owner) === table.you);
  const far = open?.[1 - near]?.hand;

  return (
    <section class="board mei" aria-label={say("the_duel")}>
      {far && (
        <Hand cards={far.cards} set={set} picking={picking} label={say("hand_of", { name: nameAt(table, 1 - near) })} />
      )}
      <Side table={viewOf(1 - near)} seat={1 - near} far set={set} picking={picking} live={!!move} />
      <News table={table} events={events} live={!!move}>
        {news(events, table.you)}
      </News>
      <Side table={viewOf(near)} seat={near} set={set} picking={picking} live={!!move} />
      <div class={field.phase === "response" && choices.length ? "decide alarm" : "decide"}>
        <Prompt urgent={choices.length > 0}>
          {card
            ? `${cardName(set, card.id)}: ${about(table, card, zone === "mei" ? (placed as Schemas["FieldMei"]) : undefined, owner === "hand" ? owner : zone, mine, offered)}`
            : move && table.status === "playing" && prompt(table, set)}
        </Prompt>
        <div class="choices">
          {move &&
            verbs.map((verb) => (
              <Verb
                key={verb}
                choices={byTarget(offered.filter((choice) => choice.verb === verb))}
                move={move}
                aim={picked && verbs.length > 1 ? () => pick({ ...picked, verb }) : undefined}
              />
            ))}
          {picked && choices.length > 0 && (
            <button type="button" class="quiet" onClick={() => pick(undefined)}>
              {say("back")}
            </button>
          )}
        </div>
      </div>
      {table.hand && <Hand cards={table.hand.cards} set={set} picking={picking} label={say("hand")} />}
    </section>
  );
}

/** One way to play the picked card. With several targets it takes a second step, which `aim` starts. */
function Verb({ choices, move, aim }: { choices: Choice[]; move: (move: Move) => void; aim?: () => void }) {
  const [first] = choices as [Choice];
  if (choices.length === 1 || aim) {
    return (
      <button type="button" class="primary" onClick={choices.length === 1 ? () => move(first.move) : aim}>
        <span>
          {first.verb}
          {choices.length > 1 ? "…" : !aim && first.target && `: ${first.target}`}
        </span>
      </button>
    );
  }
  if (first.at) return <strong class="prompt urgent">{say("pick_a_target", { verb: first.verb })}</strong>;
  return (
    <form
      class="row spread"
      onSubmit={(event) => {
        event.preventDefault();
        move((choices[Number(new FormData(event.currentTarget).get("target"))] ?? first).move);
      }}
    >
      <button type="submit" class="primary">
        {first.verb}
      </button>
      <select name="target" aria-label={say("a_card_in_your_graveyard")}>
        {[...choices.entries()].map(([place, { target }]) => (
          <option key={place} value={place}>
            {target}
          </option>
        ))}
      </select>
    </form>
  );
}
