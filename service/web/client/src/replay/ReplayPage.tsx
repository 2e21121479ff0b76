import { useEffect, useMemo, useState } from "preact/hooks";
import { api, atTable, ok } from "../api/client";
import { eventsUpTo, readTable } from "../api/tables";
import { type Schemas, type Table, type TableEvent, TITLES } from "../api/types";
import { ScoreSheet } from "../mediatore/ScoreSheet";
import { Board, useCardSet } from "../table/Board";
import { Log } from "../table/Log";
import { lingerMs } from "../table/live";
import { nameAt } from "../table/Player";
import { Copyable, Field, Loading, Title, Trouble } from "../ui/parts";
import { href, linkTo } from "../ui/route";
import { useLoaded } from "../ui/work";
import { Chart } from "./Chart";
import { Proof } from "./Proof";

const LOG_LENGTH = 120;

type Given = { id: string; invite?: string; query: URLSearchParams };
type Recorded = { table: Table; exported: Schemas["TableExport"]; seen: TableEvent[] };

export function ReplayPage(given: Given) {
  const { id, invite } = given;
  const { value, error } = useLoaded(async () => {
    const exported = await ok(api.GET("/v1/tables/{table}/export", { params: atTable(id, invite) }));
    const [table, seen] = await Promise.all([readTable(id, invite), eventsUpTo(id, invite, exported.events.length)]);
    return { table, exported, seen };
  }, [id]);
  return value ? <Replay {...given} {...value} /> : <Loading error={error} />;
}

function Replay({ id, invite, query, table, exported, seen }: Given & Recorded) {
  // Whole events have the members of a viewer's copies, and the secret ones too.
  const whole = exported.events as unknown as TableEvent[];
  const stops = useMemo(() => {
    const ends = whole.flatMap(({ version }, at) => (whole[at + 1]?.cause || !whole[at + 1] ? [version] : []));
    const started = whole.find(({ type }) => type === "round_started")?.version ?? whole.length;
    return ends.filter((version) => version >= started);
  }, [whole]);
  const stopAt = (version: number) =>
    Math.max(
      0,
      stops.findIndex((stop) => stop >= Math.min(version, whole.length)),
    );
  const [step, setStep] = useState(stopAt(Number(query.get("at"))));
  const [seat, setSeat] = useState(query.get("seat") ?? "all");
  const [playing, setPlaying] = useState(false);
  useEffect(() => setStep(stopAt(Number(query.get("at")))), [query]);

  const at = stops[step] ?? whole.length;
  const link = (version: number) => [`replays/${id}`, { at: version, seat, invite }] as const;
  const set = useCardSet(table);
  const wanted = useSettled(at);
  const { value: views, error } = useLoaded(() => {
    const seats = seat === "all" ? [...table.seats.keys()] : [Number(seat)];
    return Promise.all(seats.map((each) => readTable(id, invite, { at: wanted, seat: each })));
  }, [wanted, seat]);
  const view = views?.[views.length > 1 ? (table.you ?? 0) : 0];

  useEffect(() => {
    if (view?.version !== at) return;
    history.replaceState(null, "", href(...link(at)));
    if (!playing) return;
    if (step === stops.length - 1) return setPlaying(false);
    const timer = setTimeout(() => setStep(step + 1), Math.max(250, lingerMs(whole.slice(stops[step - 1] ?? at, at))));
    return () => clearTimeout(timer);
  }, [playing, view, at]);

  if (!view || !set.ready) return <Loading error={error ?? set.error} />;
  const jump = (label: string, symbol: string, to: number) => (
    <button
      type="button"
      class="repeats"
      aria-label={label}
      onClick={() => setStep(Math.max(0, Math.min(to, stops.length - 1)))}
    >
      {symbol}
    </button>
  );
  const told = (seat === "all" ? whole : seen).slice(Math.max(0, view.version - LOG_LENGTH), view.version);

  return (
    <div class="table-page" data-version={view.version}>
      <div class="bar">
        <Title>{`${TITLES[table.game]} replay`}</Title>
      </div>
      <section class="panel controls" aria-label="Replay controls">
        <div class="row">
          {jump("First move", "|‹", 0)}
          {jump("Previous move", "‹", step - 1)}
          <button type="button" class="primary" onClick={() => setPlaying(!playing)}>
            {playing ? "Pause" : "Play"}
          </button>
          {jump("Next move", "›", step + 1)}
          {jump("Last move", "›|", stops.length)}
        </div>
        <Field label={`Move ${step} of ${stops.length - 1}`}>
          <input
            type="range"
            max={stops.length - 1}
            value={step}
            onInput={(event) => setStep(event.currentTarget.valueAsNumber)}
          />
        </Field>
        <Field label="Seen by">
          <select value={seat} onChange={(event) => setSeat(event.currentTarget.value)}>
            <option value="all">All hands open</option>
            {[...table.seats.keys()].map((each) => (
              <option key={each} value={each}>
                {nameAt(table, each)}
              </option>
            ))}
          </select>
        </Field>
      </section>
      <Trouble error={error} />
      <div class="table-layout">
        <div>
          <Board
            table={{ ...view, legal_moves: [] }}
            set={set.value}
            open={views && views.length > 1 ? views : undefined}
          />
          <Proof table={table} exported={exported} invite={invite} />
        </div>
        <div class="side">
          <Chart table={table} events={whole} at={view.version} />
          {view.game === "mediatore" && <ScoreSheet table={view} />}
          <Log events={told} table={view} set={set.value} linkTo={(version) => href(...link(version))} />
          <section class="panel" aria-label="Share">
            <Copyable
              label="Link to this move"
              text={linkTo(`replays/${id}`, { at, seat, invite: table.invite ?? invite })}
            />
          </section>
        </div>
      </div>
    </div>
  );
}

/** Follows a value once it has stood still for a moment, so that scrubbing sends few requests. */
function useSettled(value: number): number {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), 60);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
