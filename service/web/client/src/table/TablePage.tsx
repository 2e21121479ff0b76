import { useEffect, useRef, useState } from "preact/hooks";
import { api, ok } from "../api/client";
import { type Move, type Table, TITLES } from "../api/types";
import { ScoreSheet } from "../mediatore/ScoreSheet";
import { Money } from "../ui/money";
import { Loading, Popup, Title, Trouble } from "../ui/parts";
import { useAction } from "../ui/work";
import { Board, useCardSet } from "./Board";
import { Log } from "./Log";
import { PACES, pace, useLiveTable } from "./live";
import { Result } from "./Result";
import { Rules } from "./Rules";
import { Waiting } from "./Waiting";

export function TablePage({ id, invite }: { id: string; invite?: string }) {
  const { shown, online, error, hearOwn } = useLiveTable(id, invite);
  const set = useCardSet(shown?.table);
  const action = useAction();
  const paceName = pace.use();
  const [answered, setAnswered] = useState<number | null>(null);
  const stage = useRef<HTMLDivElement>(null);
  const asked = shown?.table.legal_moves.length && shown.table.decision !== answered ? shown.table.decision : null;

  useEffect(() => {
    // The button that was pressed is gone, so a keyboard would otherwise start again from the top of the page.
    if (asked && document.activeElement === document.body) {
      stage.current?.querySelector<HTMLElement>(".prompt")?.focus({ preventScroll: true });
    }
  }, [asked]);

  if (error || !shown || !set.ready) return <Loading error={error ?? set.error} />;
  const table: Table = asked ? shown.table : { ...shown.table, legal_moves: [] };
  const path = { table: id };
  const move = (body: Move) =>
    action.run(async () => {
      const query = { decision: asked ?? 0 };
      hearOwn(await ok(api.POST("/v1/tables/{table}/moves", { params: { path, query }, body })));
      setAnswered(asked);
    });
  const leave = () => action.run(() => ok(api.DELETE("/v1/tables/{table}/seats/me", { params: { path } })));
  const present = table.you !== null && table.status === "playing" && !table.seats[table.you]?.left;
  const title = TITLES[table.game] ?? table.game;

  return (
    <div class="table-page" data-decision={asked ?? ""}>
      <div class="bar">
        <Title tab={asked ? `Your turn at ${title}` : title}>{title}</Title>
        {table.stake && (
          <span class="tag">
            <Money {...table.stake} /> a stake
          </span>
        )}
        {table.you === null && table.status === "playing" && <span class="tag">Watching</span>}
        <span role="status">{!online && <span class="tag urgent">Reconnecting…</span>}</span>
        <span class="gap" />
        <select aria-label="Pace" value={paceName} onChange={(event) => pace.set(event.currentTarget.value as "Quick")}>
          {Object.keys(PACES).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <Rules game={table.game} label="Rules" />
        {present && (
          <Popup label="Leave" title="Leave this table?">
            <p>It ends the game for everybody. Once cards are dealt, leaving does not save you from a loss.</p>
            <button type="button" class="primary" onClick={leave}>
              Leave the table
            </button>
          </Popup>
        )}
      </div>
      <Trouble error={action.error} />
      {table.status === "waiting" ? (
        <Waiting table={table} invite={invite} set={set.value} leave={leave} />
      ) : (
        <div class="table-layout">
          <div ref={stage}>
            {table.status === "finished" && <Result table={table} invite={invite} />}
            <Board table={table} set={set.value} move={move} />
          </div>
          <div class="side">
            {table.game === "mediatore" && <ScoreSheet table={table} />}
            <Log events={shown.events} table={table} set={set.value} />
          </div>
        </div>
      )}
    </div>
  );
}
