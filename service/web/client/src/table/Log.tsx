import type { CardSet, Table, TableEvent } from "../api/types";
import { mediatoreWords } from "../mediatore/words";
import { meiWords } from "../mei/words";
import { Scrolling, signed } from "../ui/parts";
import { nameAt } from "./Player";

function tableWords(event: TableEvent, who: (seat: number) => string): string | undefined {
  switch (event.type) {
    case "round_started":
      return `Round ${event.data.round} starts.`;
    case "player_left":
      return `${who(event.data.seat)} leaves.`;
    case "round_settled":
      return `Stakes: ${event.data.stakes.map((stake, seat) => `${who(seat)} ${signed(stake)}`).join(", ")}.`;
    case "round_voided":
      return `The round is voided: ${event.data.reason}`;
    case "clock_restarted":
      return "The clock starts again after an outage.";
    case "table_finished":
      return "The table has finished.";
  }
}

type Props = { events: TableEvent[]; table: Table; set?: CardSet; linkTo?: (version: number) => string };

export function Log({ events, table, set, linkTo }: Props) {
  const who = (seat: number) => nameAt(table, seat);
  const started = events.findIndex(({ type }) => type === "round_started");
  // Before play starts a seat can change hands, so its present name may not be the right one.
  const lines = events.slice(events[0]?.version === 1 ? Math.max(0, started) : 0).flatMap((event) => {
    const words = tableWords(event, who) ?? (set ? meiWords(event, who, set) : mediatoreWords(event, who));
    const late = event.cause?.by === "clock" && event.cause.seat !== null ? "Time ran out. " : "";
    return words && (table.round > 0 || event.type !== "player_left")
      ? [{ version: event.version, text: late + words }]
      : [];
  });
  return (
    <section class="panel log">
      <h2>Moves</h2>
      <Scrolling label="The moves so far">
        <div role="log">
          {lines.map(({ version, text }) => (
            <p key={version}>{linkTo ? <a href={linkTo(version)}>{text}</a> : text}</p>
          ))}
        </div>
      </Scrolling>
    </section>
  );
}
