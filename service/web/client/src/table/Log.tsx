import type { ComponentChildren } from "preact";
import type { Table, TableEvent } from "../api/types";
import { Notice } from "../ui/actions";
import { say } from "../ui/language";
import { More, Scrolling, Trouble } from "../ui/parts";
import type { useEvents } from "./events";

// The board shows these better than a sentence does.
const PLAIN_TO_SEE = /^(player_seated|hand_dealt|hand_drawn|cards_drawn|turn_.*|response_.*|buff_activated)$/;
// A player who looked away must still learn of these.
const LASTING = /^(life_changed|card_buried|mei_bounced|battle_fought|attack_negated)$/;

/** Whether the clock made the seat's latest move. */
const missedMove = (events: TableEvent[], seat: number | null) =>
  events.findLast(({ cause }) => seat !== null && cause?.seat === seat)?.cause?.by === "clock";

/** The board's summary: every lasting effect since the seat's own last move, and then what the last move did. */
export function news(events: TableEvent[], seat: number | null): string {
  const said: string[] = [];
  let latest = true;
  for (const { type, text, cause } of events.toReversed()) {
    const lasts = LASTING.test(type) || cause?.by === "clock";
    const told = type === "attack_declared" && said.length;
    if (text && !told && (lasts || (latest && !PLAIN_TO_SEE.test(type)))) said.unshift(text);
    latest &&= !(cause && said.length);
    if (!latest && cause && (seat === null || cause.seat === seat)) break;
  }
  return said.join(" ");
}

type NewsProps = { table: Table; events: TableEvent[]; live: boolean; children: ComponentChildren };

/** During play it also shows how the player's last action went, so that no notice covers a card. */
export function News({ table, events, live, children }: NewsProps) {
  const playing = live && table.status === "playing";
  return (
    <div class={playing ? "banner live" : "banner"}>
      <Scrolling label={say("the_last_move")}>
        <p>
          {children} {playing && missedMove(events, table.you) && <b>{say("my_time_ran_out")}</b>}
        </p>
      </Scrolling>
      {playing && <Notice />}
    </div>
  );
}

const isSubstitution = (events: TableEvent[], at: number) =>
  events.slice(0, at).some(({ type }) => type === "seat_opened");

type Props = ReturnType<typeof useEvents> & { linkTo?: (version: number) => string; children?: ComponentChildren };

export const Log = ({ events, more, error, linkTo, children }: Props) => (
  <section class="panel log">
    <div class="row spread">
      <h2>{say("moves")}</h2>
      {children}
    </div>
    <Trouble error={error} />
    <Scrolling label={say("the_moves_so_far")}>
      <div role="log">
        {events.map(
          ({ version, type, text }, at) =>
            text &&
            (type !== "player_seated" || isSubstitution(events, at)) && (
              <p key={version}>{linkTo ? <a href={linkTo(version)}>{text}</a> : text}</p>
            ),
        )}
      </div>
    </Scrolling>
    <More more={more}>{say("show_earlier_moves")}</More>
  </section>
);
