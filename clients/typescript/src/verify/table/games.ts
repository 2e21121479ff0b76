import { canonical } from "../canonical.js";
import { sha256Hex } from "../crypto.js";
import { need, needSame } from "../fault.js";
import { type Export, own, type WholeEvent } from "../types.js";

const GAMES: Record<string, { seats: number; rules: number[] }> = {
  mediatore: { seats: 4, rules: [1, 2] },
  mei: { seats: 2, rules: [1] },
};

/** Every other event is a game's own. */
const TABLE_EVENTS = new Set(
  `table_created player_seated player_left player_removed player_ready ready_asked seat_declined seat_opened
  seats_reserved pause_asked pause_withdrawn clock_paused clock_resumed clock_restarted round_started round_voided
  round_settled seed_revealed forfeit_settled table_finished`.split(/\s+/),
);

export const isOfTheGame = (event: WholeEvent) => !TABLE_EVENTS.has(event.type);

export const seatsAt = (game: string) => own(GAMES, game)?.seats ?? 0;

export const createdOf = (file: Export) => (file.events[0] as WholeEvent).data;

export function checkTerms(file: Export) {
  const first = file.events[0] as WholeEvent;
  const { table, game, rules_version, options } = first.data;
  need(first.type === "table_created" && table === file.table, "wrong_start", first);
  need(typeof game === "string" && own(GAMES, game)?.rules.includes(rules_version), "unknown_game", first);
  if (game === "mei") needSame(options.card_set, sha256Hex(canonical(file.card_set)), "wrong_card_set");
}
