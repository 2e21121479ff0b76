import { useState } from "preact/hooks";
import type { MediatoreTable, Move } from "../api/types";
import { Prompt } from "../table/Player";
import { say } from "../ui/language";
import { Calls } from "./Calls";
import { CardFace } from "./CardFace";
import { prompt, whyNot } from "./prompts";
import { CONTRACTS, cardName, pays, SIGNALS } from "./words";

type Props = { table: MediatoreTable; move?: (move: Move) => void };
type Signal = keyof typeof SIGNALS;

/** The prompt, the choices and the hand. Every move that can be made is one of `legal_moves`. */
export function Turn({ table, move }: Props) {
  const legal = table.legal_moves;
  const [signal, setSignal] = useState<Signal>();
  const [pressed, setPressed] = useState<string>();
  const signals = [...new Set(legal.flatMap((each) => (each.type === "play" && each.signal ? [each.signal] : [])))];
  const moveWith = (card: string) =>
    legal.find(
      (each) => "card" in each && each.card === card && (each.type !== "play" || (each.signal ?? undefined) === signal),
    );
  const live = move && table.status === "playing";
  // Thirteen cards are narrow on a phone, so discarding or giving a card takes a second press to confirm.
  const parting = legal.length > 0 && ["discard", "give"].includes(table.field.phase);
  const parted = pressed && moveWith(pressed);

  return (
    <>
      {live && (
        <Prompt urgent={legal.length > 0}>
          {pressed && !moveWith(pressed) ? whyNot(table, pressed, signal) : prompt(table)}
        </Prompt>
      )}
      {live && legal.length > 0 && !parting && table.field.phase !== "play" && <Choices table={table} move={move} />}
      {parting && (
        <div class="choices">
          <button
            type="button"
            class={parted ? "primary" : "quiet"}
            disabled={!parted}
            onClick={() => parted && move?.(parted)}
          >
            {parted
              ? say("part_with_a_card", { phase: table.field.phase, card: cardName(pressed) })
              : say("pick_a_card_in_your_hand")}
          </button>
        </div>
      )}
      {signals.length > 0 && (
        <div class="choices">
          <select
            aria-label={say("signal_with_your_lead")}
            onChange={(event) => setSignal((event.currentTarget.value || undefined) as Signal)}
          >
            <option value="">{say("no_signal_to_the_others_optional")}</option>
            {signals.map((each) => (
              <option key={each} value={each}>
                {SIGNALS[each].name}: {SIGNALS[each].means}
              </option>
            ))}
          </select>
        </div>
      )}
      <fieldset class={legal.some((each) => "card" in each && each.type !== "call") ? "hand choosing" : "hand"}>
        <legend class="unseen">{say("hand")}</legend>
        {table.hand?.cards.map((card) => {
          const chosen = moveWith(card);
          const press = () => (chosen && !parting ? move?.(chosen) : setPressed(card));
          return (
            <button
              key={card}
              type="button"
              disabled={!live}
              aria-disabled={!chosen}
              aria-pressed={parting ? card === pressed : undefined}
              onClick={press}
            >
              <CardFace card={card} />
            </button>
          );
        })}
      </fieldset>
    </>
  );
}

function Choices({ table, move }: Required<Props>) {
  const legal = table.legal_moves;
  const [at, setAt] = useState(Math.floor(legal.length / 2));
  const cut = legal[at];
  if (cut?.type === "cut") {
    return (
      <div class="choices">
        <input
          type="range"
          aria-label={say("where_to_cut")}
          aria-valuetext={say("size_of_a_deck", { count: cut.at })}
          max={legal.length - 1}
          value={at}
          onInput={(event) => setAt(event.currentTarget.valueAsNumber)}
        />
        <button type="button" class="primary" onClick={() => move(cut)}>
          {say("cut_at_at", { at: cut.at })}
        </button>
      </div>
    );
  }
  const calls = legal.filter((each) => each.type === "call");
  if (calls.length) return <Calls calls={calls} move={move} />;
  return (
    <div class={table.field.phase === "bid" ? "choices bids" : "choices"}>
      {legal.map((each) =>
        each.type === "bid" ? (
          <button key={each.contract} type="button" class="bid" onClick={() => move(each)}>
            <span>{each.contract}</span>{" "}
            <small>{say("wins_or_loses_pays", { pays: pays(each.contract, table.options) })}</small>{" "}
            <small>{CONTRACTS[each.contract].means}</small>
          </button>
        ) : (
          <button key={each.type} type="button" class="primary" onClick={() => move(each)}>
            {each.type === "pass" ? say("pass") : say("ready")}
          </button>
        ),
      )}
    </div>
  );
}
