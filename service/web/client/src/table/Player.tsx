import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Table } from "../api/types";

export const nameAt = (table: Table, seat: number | null) => table.seats[seat ?? -1]?.name ?? `Seat ${seat}`;

export const awaited = (table: Table) => table.to_act.map((seat) => nameAt(table, seat)).join(" and ");

function Clock({ deadline }: { deadline: string }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, Math.ceil((Date.parse(deadline) - Date.now()) / 1000));
  const text =
    left >= 3600 ? `${Math.floor(left / 3600)} h` : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return (
    <span role="timer" class={left <= 10 ? "tag urgent" : "tag"}>
      {text}
    </span>
  );
}

/** A name plate. `live` is false in a replay, where no clock runs. */
export function Player(props: { table: Table; seat: number; live: boolean; children?: ComponentChildren }) {
  const { table, seat, live, children } = props;
  const toAct = table.to_act.includes(seat);
  return (
    <div class={toAct ? "player to-act" : "player"}>
      <strong>
        {toAct && <span aria-hidden="true">▸ </span>}
        <bdi>{nameAt(table, seat)}</bdi>
      </strong>
      <span class="tags">
        {table.seats[seat]?.left && <span class="tag">Left</span>}
        {children}
        {live && toAct && table.deadline && <Clock deadline={table.deadline} />}
      </span>
    </div>
  );
}

export const Prompt = ({ urgent, children }: { urgent: boolean; children: ComponentChildren }) => (
  <p class={urgent ? "prompt urgent" : "prompt"} role="status" tabIndex={-1}>
    {children}
  </p>
);
