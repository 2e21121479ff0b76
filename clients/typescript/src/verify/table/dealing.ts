// What a table's report says of its deals.
import { type Commit, holds } from "../chain.js";
import type { Dealing } from "../report.js";
import type { Export } from "../types.js";
import type { Entropy, Round } from "./entropy.js";
import { createdOf } from "./games.js";
import { TableState } from "./state.js";

export const allSealed = (rounds: readonly Round[]) =>
  rounds.length > 0 && rounds.every(({ sealers }) => sealers.length);

function sealedBy(rounds: readonly Round[]): string[] {
  const players = new Set(rounds.flatMap((round) => round.sealers));
  for (const { seats, sealers } of rounds) {
    for (const { player } of seats) if (!sealers.includes(player)) players.delete(player);
  }
  return [...players].sort();
}

export function dealing(file: Export, commits: readonly Commit[], { rounds, withheld, given }: Entropy): Dealing {
  const table = new TableState(createdOf(file));
  const discards = { withheld: withheld.length, left: 0, voided: 0, timeouts: 0 };
  const clockMoves = new Map<string, number>();
  /** The first timeout or departure in this deal. */
  let upset: "timeouts" | "left" | undefined;
  for (const commit of commits) {
    const { by, seat, move } = commit.cause;
    const late = by === "clock" ? table.at(seat) : null;
    if (late || move.type === "leave") upset ??= late ? "timeouts" : "left";
    if (late && !late.bot) clockMoves.set(late.player, (clockMoves.get(late.player) ?? 0) + 1);
    if (holds(commit, "round_voided")) discards.voided++;
    if (holds(commit, "deal_thrown_in") && upset) discards[upset]++;
    if (table.phase === "ready" && holds(commit, "player_left", "player_removed", "table_finished")) {
      discards[by === "clock" ? "timeouts" : move.type === "leave" ? "left" : "voided"]++;
    }
    if (holds(commit, "round_started")) upset = undefined;
    for (const event of commit.events) table.apply(event);
  }
  return {
    deals: allSealed(rounds) && !withheld.length ? "sealed" : given ? "open" : "server",
    sealed_by: sealedBy(rounds),
    withheld,
    discards: table.created.sealed ? discards : { withheld: 0, left: 0, voided: 0, timeouts: 0 },
    clock_moves: Object.fromEntries(clockMoves),
  };
}
