import type { Schemas } from "../api/types";
import { allOf } from "../ui/language";

type Ended = Pick<
  Schemas["TableSummary"],
  "game" | "rated" | "forfeit" | "seats" | "replaced" | "totals" | "winners" | "by_player"
>;

/**
 * Each player's total, and whether they won. The API's `winners` are the seats with the highest total. But a seat can
 * change hands, and a player who left cannot win a rated table or one with a forfeit.
 */
export function standings({ game, rated, forfeit, seats, replaced, totals = [], winners = [], by_player }: Ended) {
  const seated = seats.flatMap((each, seat) => (each ? [{ ...each, seat }] : []));
  const stayed = new Set(seated.filter(({ left }) => !left).map(({ player }) => player));
  const rows = [...new Map([...replaced, ...seated].map((each) => [each.player, each])).values()].map(
    ({ player, display_name, seat }) => ({
      player,
      display_name,
      seat,
      total: (by_player ? by_player[player] : totals[seat]) ?? 0,
    }),
  );
  const contenders = rows.filter(({ player }) => stayed.has(player) || !(rated || forfeit));
  const best = Math.max(...contenders.map(({ total }) => total));
  const hasWon = (row: (typeof rows)[number]) =>
    game === "mei" ? winners.includes(row.seat) : winners.length > 0 && contenders.includes(row) && row.total === best;
  return rows.map((row) => ({ ...row, won: hasWon(row) }));
}

export const winnersOf = (table: Ended) => standings(table).filter(({ won }) => won);

export const namesOf = (people: ({ display_name: string } | null | undefined)[]) =>
  allOf(people.map((each) => each?.display_name ?? ""));
