import type { ComponentChildren } from "preact";
import type { TableEvent } from "../api/types";
import { More, Scrolling, Trouble } from "../ui/parts";
import type { useEvents } from "./events";

// The board shows these better than a sentence does.
const PLAIN_TO_SEE = /^(player_seated|hand_dealt|hand_drawn|cards_drawn|turn_.*|response_.*|buff_activated)$/;
// A player who looked away must still learn of these.
const LASTING = /^(life_changed|card_buried|mei_bounced|battle_fought|attack_negated)$/;

/** The board's summary: every lasting effect since the seat's own last move, and then what the last move did. */
export function news(events: TableEvent[], seat: number | null): string {
  const said: string[] = [];
  let latest = true;
  for (const { type, text, cause } of events.toReversed()) {
    const told = type === "attack_declared" && said.length;
    if (text && !told && (latest ? !PLAIN_TO_SEE.test(type) : LASTING.test(type))) said.unshift(text);
    latest &&= !(cause && said.length);
    if (!latest && cause && (seat === null || cause.seat === seat)) break;
  }
  return said.join(" ");
}

export const News = ({ children }: { children: ComponentChildren }) => (
  <div class="banner">
    <Scrolling label="The last move">
      <p>{children}</p>
    </Scrolling>
  </div>
);

type Props = ReturnType<typeof useEvents> & { linkTo?: (version: number) => string; children?: ComponentChildren };

export const Log = ({ events, more, error, linkTo, children }: Props) => (
  <section class="panel log">
    <div class="row spread">
      <h2>Moves</h2>
      {children}
    </div>
    <Trouble error={error} />
    <Scrolling label="The moves so far">
      <div role="log">
        {events.map(
          ({ version, type, text }) =>
            text &&
            type !== "player_seated" && <p key={version}>{linkTo ? <a href={linkTo(version)}>{text}</a> : text}</p>,
        )}
      </div>
    </Scrolling>
    <More more={more}>Show earlier moves</More>
  </section>
);
