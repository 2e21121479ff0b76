import { isHex, sha256Hex } from "../crypto.js";
import { need, needSame } from "../fault.js";
import type { Dealing } from "../report.js";
import type { Export, WholeEvent } from "../types.js";
import { createdOf, isOfTheGame } from "./games.js";
import { type Seat, TableState } from "./state.js";

export interface Round {
  started: WholeEvent;
  seats: Seat[];
  /** What went into its shuffles, by seat. */
  entropies: string[];
  sealers: string[];
  /** The game's own events. */
  events: WholeEvent[];
}

export interface Entropy {
  rounds: Round[];
  withheld: Dealing["withheld"];
  /** Whether any player gave entropy, in public or as a secret. */
  given: boolean;
}

function checkSecret(event: WholeEvent, pending: string | undefined) {
  const secret = event.data.entropy;
  need(typeof secret === "string" && [...secret].length <= 64, "wrong_secret", event);
  needSame(pending, sha256Hex(secret), "wrong_secret", event);
}

/** Follows each seat's pending hash and secret. The order of the events must have been checked. */
export function checkEntropy(file: Export): Entropy {
  const table = new TableState(createdOf(file));
  const found: Entropy = { rounds: [], withheld: [], given: false };
  const pending = new Map<number, string>();
  const revealed = new Map<number, { secret: string; seals: boolean }>();
  const known = new Set<string>();
  for (const event of file.events) {
    table.apply(event);
    const { type, data, version } = event;
    const seat = table.at(data.seat);
    if (seat && type === "player_seated") {
      pending.delete(data.seat);
      known.add(seat.entropy);
    } else if (seat && type === "player_ready" && data.entropy) {
      checkSecret(event, pending.get(data.seat));
      pending.delete(data.seat);
      const seals = !seat.bot && Boolean(event.cause?.signature) && !known.has(data.entropy);
      revealed.set(data.seat, { secret: data.entropy, seals });
    } else if (seat && type === "player_ready" && pending.has(data.seat)) {
      found.withheld.push({ player: seat.player, seat: data.seat, round: table.round + 1, version });
    } else if (type === "ready_asked") {
      for (const { secret } of revealed.values()) known.add(secret);
      revealed.clear();
    } else if (type === "round_started") {
      const seats = [...table.seats] as Seat[];
      const entropies = seats.map((each, index) => revealed.get(index)?.secret ?? each.entropy);
      const sealers = seats.filter((_, index) => revealed.get(index)?.seals).map((each) => each.player);
      found.rounds.push({ started: event, seats, entropies, sealers, events: [] });
    } else if (isOfTheGame(event)) {
      found.rounds.at(-1)?.events.push(event);
    }
    if (type !== "player_seated" && type !== "player_ready") continue;
    if (data.entropy && !seat?.bot) found.given = true;
    if (data.entropy_hash) {
      need(table.created.sealed && isHex(data.entropy_hash, 64), "stray_hash", event);
      pending.set(data.seat, data.entropy_hash);
    }
  }
  return found;
}
