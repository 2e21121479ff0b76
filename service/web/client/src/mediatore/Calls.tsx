import { useState } from "preact/hooks";
import type { Move } from "../api/types";
import { ask } from "../ui/actions";
import { say } from "../ui/language";
import { CardFace } from "./CardFace";
import { cardName, SUITS } from "./words";

type Call = Extract<Move, { type: "call" }>;

/** One suit at a time, so that the cards are large enough to press on a phone. */
export function Calls({ calls, move }: { calls: Call[]; move: (move: Move) => void }) {
  const [suit, setSuit] = useState(calls[0]?.card.charAt(1));
  async function confirm(call: Call) {
    const card = (
      <div class="called">
        <CardFace card={call.card} />
      </div>
    );
    if (await ask(say("call_this_card", { card: cardName(call.card) }), card, say("call_it"))) move(call);
  }
  return (
    <div class="choices calls">
      <div>
        {Object.entries(SUITS).map(([id, name]) => (
          <button
            key={id}
            type="button"
            class={id === suit ? "primary" : "quiet"}
            aria-pressed={id === suit}
            onClick={() => setSuit(id)}
          >
            {name}
          </button>
        ))}
      </div>
      <div class="cards">
        {calls
          .filter(({ card }) => card.charAt(1) === suit)
          .map((call) => (
            <button key={call.card} type="button" onClick={() => confirm(call)}>
              <CardFace card={call.card} />
            </button>
          ))}
      </div>
    </div>
  );
}
