import { useState } from "preact/hooks";
import type { MediatoreTable, Move } from "../api/types";
import { awaited, Prompt } from "../table/Player";
import { CardFace } from "./CardFace";
import { CONTRACTS, SUITS } from "./words";

const ASKS: Record<string, string> = {
  cut: "Cut the deck.",
  bid: "Bid, or pass.",
  call: "Call a card.",
  discard: "Discard a card into the monte.",
  give: "Give one card back.",
  play: "Play a card.",
  ready: "Ready for the next deal?",
};

type Props = { table: MediatoreTable; move?: (move: Move) => void };

/** The prompt, the choices and the hand. Everything that can be pressed is one of `legal_moves`. */
export function Turn({ table, move }: Props) {
  const legal = table.legal_moves;
  const [signal, setSignal] = useState<string>();
  const signals = [...new Set(legal.flatMap((each) => (each.type === "play" && each.signal ? [each.signal] : [])))];
  const moveWith = (card: string) =>
    legal.find(
      (each) => "card" in each && each.card === card && (each.type !== "play" || (each.signal ?? undefined) === signal),
    );
  const phase = table.field.phase;

  return (
    <>
      {move && table.status === "playing" && (
        <Prompt urgent={legal.length > 0}>{legal.length ? ASKS[phase] : `Waiting for ${awaited(table)}…`}</Prompt>
      )}
      {move && legal.length > 0 && phase !== "play" && <Choices table={table} move={move} />}
      <fieldset class={legal.some((each) => "card" in each && each.type !== "call") ? "hand choosing" : "hand"}>
        <legend class="unseen">Hand</legend>
        {table.hand?.cards.map((card) => {
          const chosen = moveWith(card);
          return (
            <button key={card} type="button" disabled={!chosen} onClick={() => chosen && move?.(chosen)}>
              <CardFace card={card} />
            </button>
          );
        })}
      </fieldset>
      {signals.length > 0 && (
        <fieldset class="row centre signals">
          <legend class="unseen">Signal with your lead</legend>
          {[undefined, ...signals].map((each) => (
            <label key={each ?? "none"}>
              <input type="radio" name="signal" checked={signal === each} onChange={() => setSignal(each)} />{" "}
              {each ?? "no signal"}
            </label>
          ))}
        </fieldset>
      )}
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
          aria-label="Where to cut"
          aria-valuetext={`${cut.at} cards`}
          max={legal.length - 1}
          value={at}
          onInput={(event) => setAt(event.currentTarget.valueAsNumber)}
        />
        <button type="button" class="primary" onClick={() => move(cut)}>
          Cut at {cut.at}
        </button>
      </div>
    );
  }
  const calls = legal.filter((each) => each.type === "call");
  if (calls.length) {
    return (
      <div class="choices calls">
        {Object.keys(SUITS).map((suit) => (
          <div key={suit}>
            {calls
              .filter(({ card }) => card.endsWith(suit))
              .map((call) => (
                <button key={call.card} type="button" onClick={() => move(call)}>
                  <CardFace card={call.card} />
                </button>
              ))}
          </div>
        ))}
      </div>
    );
  }
  return (
    <div class="choices">
      {legal.map((each) =>
        each.type === "bid" ? (
          <button
            key={each.contract}
            type="button"
            class="bid"
            title={CONTRACTS[each.contract].means}
            onClick={() => move(each)}
          >
            {each.contract} <small>pays {CONTRACTS[each.contract].pays}</small>
          </button>
        ) : (
          !("card" in each) && (
            <button key={each.type} type="button" class="primary" onClick={() => move(each)}>
              {each.type === "pass" ? "Pass" : "Ready"}
            </button>
          )
        ),
      )}
    </div>
  );
}
