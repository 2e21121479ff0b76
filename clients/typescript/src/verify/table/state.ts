import type { Data, WholeEvent } from "../types.js";
import { seatsAt } from "./games.js";

export interface Seat {
  player: string;
  bot: boolean;
  entropy: string;
  deckHash: string | null;
  /** Its player has left, and nobody has taken it since. */
  gone: boolean;
}

/** Who sits where, and what the table waits for. It follows events, and leaves it to the checks to doubt them. */
export class TableState {
  seats: (Seat | null)[];
  reserved: (string | null)[];
  /** `vacant` is the wait for a substitute, and `between` never outlasts a commit. */
  phase: "waiting" | "ready" | "round" | "between" | "vacant" | "finished" = "waiting";
  round = 0;

  constructor(readonly created: Data) {
    this.seats = Array(seatsAt(created.game)).fill(null);
    this.reserved = [...(created.reserved ?? [])];
  }

  get full() {
    return this.seats.every((seat) => seat && !seat.gone);
  }

  has(seat: unknown): seat is number {
    return Number.isInteger(seat) && (seat as number) in this.seats;
  }

  at(seat: unknown): Seat | null {
    return (this.has(seat) && this.seats[seat]) || null;
  }

  apply({ type, data }: WholeEvent) {
    const seat = this.at(data.seat);
    switch (type) {
      case "player_seated": {
        const { player, bot, entropy, deck_hash } = data;
        this.seats[data.seat] = { player, bot: Boolean(bot), entropy, deckHash: deck_hash ?? null, gone: false };
        break;
      }
      case "player_left":
        this.seats[data.seat] = seat && this.phase !== "waiting" ? { ...seat, gone: true } : null;
        if (this.phase === "ready") this.phase = "between";
        break;
      case "player_removed":
        for (const [index, each] of this.seats.entries()) {
          if (index === data.seat || each?.gone) this.seats[index] = this.reserved[index] = null;
        }
        this.phase = "waiting";
        break;
      case "seat_declined":
        this.reserved[data.seat] = null;
        break;
      case "seats_reserved":
        this.reserved = [...data.reserved];
        break;
      case "round_started":
        this.round++;
        this.phase = "round";
        break;
      case "ready_asked":
        this.phase = "ready";
        break;
      case "seed_revealed":
        this.phase = "between";
        break;
      case "seat_opened":
        this.phase = "vacant";
        break;
      case "table_finished":
        this.phase = "finished";
    }
  }
}
