import type { Copy, Data } from "./types.js";

const SEATS: Record<string, number> = { mediatore: 4, mei: 2 };

/** `seated` is the `data` of its `player_seated`, and `pending` the hash of the secret that it has yet to reveal. */
export type Seat = { seated: Data; pending?: string; isReady: boolean };

/** `asked` is the version of the `ready_asked` that stands: no seat has changed, and no round has started, since. */
export type Seating = { created?: Data; seats: (Seat | undefined)[]; asked?: number };

/** How the seats stand after these copies, which start at version 1 and have no gap. */
export function seatingOf(copies: Copy[]): Seating {
  const created = copies[0]?.type === "table_created" ? copies[0].data : undefined;
  const seats: Seating["seats"] = Array.from({ length: SEATS[created?.game] ?? 0 });
  let asked: number | undefined;
  for (const { type, data, version } of copies) {
    const seat = seats[data.seat];
    if (type === "ready_asked") {
      asked = version;
      for (const each of seats) if (each) each.isReady = false;
    } else if (type === "player_ready" && seat) {
      seat.isReady = true;
      seat.pending = data.entropy_hash ?? (data.entropy ? undefined : seat.pending);
    } else if (["player_seated", "player_left", "player_removed", "seat_opened"].includes(type)) {
      asked = undefined;
      const taken = type === "player_seated" ? { seated: data, pending: data.entropy_hash, isReady: false } : undefined;
      if (data.seat in seats) seats[data.seat] = taken;
    } else if (["round_started", "table_finished"].includes(type)) {
      asked = undefined;
    }
  }
  return { created, seats, asked };
}
