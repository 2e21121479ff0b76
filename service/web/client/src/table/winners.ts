import type { Schemas } from "../api/types";
import { allOf } from "../ui/language";

type Ended = Pick<Schemas["TableSummary"], "game" | "rated" | "seats" | "totals" | "winners">;

/** The API's `winners` have the highest total. At a rated table a player who left ranks last whatever their total. */
export function winnersOf({ game, rated, seats, totals = [], winners = [] }: Ended): number[] {
  if (!rated || game === "mei" || !winners.length) return winners;
  const stayed = [...totals.keys()].filter((seat) => !seats[seat]?.left);
  return stayed.filter((seat) => stayed.every((other) => (totals[other] ?? 0) <= (totals[seat] ?? 0)));
}

export const namesAt = ({ seats }: Pick<Ended, "seats">, which: number[]) =>
  allOf(which.map((seat) => seats[seat]?.display_name ?? ""));
