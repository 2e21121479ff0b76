import { useMemo } from "preact/hooks";
import type { Table, TableEvent } from "../api/types";
import { namesEverAt } from "../table/Player";
import { say } from "../ui/language";

// Lines differ by dash as well as by colour.
const PENS = [
  { stroke: "#b3261e" },
  { stroke: "#1d4f9c", "stroke-dasharray": "7 3" },
  { stroke: "#256b2d", "stroke-dasharray": "2 3" },
  { stroke: "#8a5a00", "stroke-dasharray": "9 3 2 3" },
];
const [LEFT, WIDTH, TOP, HEIGHT] = [42, 250, 10, 110];

/** Each seat's figure after every event that changed one. */
function history(table: Table, events: TableEvent[]) {
  const firstChange = (seat: number) => events.find((each) => each.type === "life_changed" && each.data.seat === seat);
  const opening = (seat: number, first = firstChange(seat)) =>
    first?.type === "life_changed"
      ? first.data.life - first.data.change
      : table.game === "mei"
        ? (table.score.life[seat] ?? 0)
        : 0;
  let figures = table.seats.map((_, seat) => opening(seat));
  const points = [{ version: 1, figures }];
  for (const event of events) {
    if (event.type === "life_changed") figures = figures.with(event.data.seat, event.data.life);
    else if ((event.type === "round_settled" || event.type === "forfeit_settled") && table.game !== "mei")
      figures = figures.map((sum, seat) => sum + (event.data.stakes[seat] ?? 0));
    else continue;
    points.push({ version: event.version, figures });
  }
  return [...points, { version: events.length, figures }];
}

export function Chart({ table, events, at }: { table: Table; events: TableEvent[]; at: number }) {
  const points = useMemo(() => history(table, events), [table, events]);
  const all = points.flatMap(({ figures }) => figures);
  const [low, high] = [Math.min(0, ...all), Math.max(1, ...all)];
  const x = (version: number) => LEFT + (WIDTH * version) / events.length;
  const y = (figure: number) => TOP + (HEIGHT * (high - figure)) / (high - low);
  const title = table.game === "mei" ? say("life_points") : say("stakes");
  const now = points.findLast(({ version }) => version <= at)?.figures ?? [];
  return (
    <section class="panel">
      <h2>{title}</h2>
      <svg class="chart" viewBox="0 0 300 130" role="img" aria-label={say("title_over_the_game", { title })}>
        {[...new Set([low, 0, high])].map((figure) => (
          <g key={figure}>
            <path d={`M${LEFT} ${y(figure)}h${WIDTH}`} stroke="#d9cdb4" />
            <text x={LEFT - 5} y={y(figure) + 4} text-anchor="end" font-size="11">
              {figure}
            </text>
          </g>
        ))}
        <path d={`M${x(at)} ${TOP - 6}v${HEIGHT + 12}`} stroke="#2b2118" />
        {[...table.seats.keys()].map((seat) => (
          <polyline
            key={seat}
            points={points.map(({ version, figures }) => `${x(version)},${y(figures[seat] ?? 0)}`).join(" ")}
            fill="none"
            stroke-width="2"
            {...PENS[seat]}
          />
        ))}
      </svg>
      <ul class="legend">
        {[...table.seats.keys()].map((seat) => (
          <li key={seat}>
            <svg width="26" height="8" aria-hidden="true">
              <path d="M0 4h26" stroke-width="2.500" {...PENS[seat]} />
            </svg>{" "}
            {namesEverAt(table, seat)}: {now[seat]}
          </li>
        ))}
      </ul>
    </section>
  );
}
