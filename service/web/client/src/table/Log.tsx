import type { ComponentChildren } from "preact";
import type { TableEvent } from "../api/types";
import { More, Scrolling, Trouble } from "../ui/parts";
import type { useEvents } from "./events";

// The board shows these better than a sentence does.
const PLAIN_TO_SEE = ["player_seated", "hand_dealt", "hand_drawn", "turn_started", "cards_drawn", "response_opened"];

/** What the last move did, for the board. */
export function news(events: TableEvent[]): string {
  const said: string[] = [];
  for (const { type, text, cause } of events.toReversed()) {
    if (text && !PLAIN_TO_SEE.includes(type)) said.unshift(text);
    if (cause && said.length) break;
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
