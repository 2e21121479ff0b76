import type { Schemas, Table } from "../api/types";
import { LANGUAGE, say } from "../ui/language";

const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };
const USUAL_TURN_LIMIT = 200;

export type Terms = Omit<Schemas["SeekPool"], "waiting">;

export const termsOf = ({ game, options, turn_seconds, rated, sealed }: Terms) => ({
  game,
  options,
  turn_seconds,
  rated,
  sealed: !!sealed,
});

export function duration(seconds: number): string {
  const [unit, length] = Object.entries(UNITS).find(([, each]) => seconds % each === 0) ?? ["second", 1];
  return new Intl.NumberFormat(LANGUAGE, { style: "unit", unit, unitDisplay: "long" }).format(seconds / length);
}

/** Whether a game is rated or sealed, how long it is, and its clock. */
export function termsInWords({ options, turn_seconds, rated, sealed }: Terms): string {
  const terms = [rated ? say("rated") : say("casual")];
  if (sealed) terms.push(say("term_sealed"));
  if ("deals" in options)
    terms.push(options.deals ? say("count_of_deals", { count: options.deals }) : say("no_fixed_length"));
  if ("cappotto" in options && options.cappotto === "double") terms.push(say("all_nine_tricks_double_the_stakes"));
  if ("max_turns" in options && options.max_turns !== USUAL_TURN_LIMIT)
    terms.push(say("at_most_turns_turns", { turns: options.max_turns }));
  if ("payouts" in options) terms.push(say("with_house_rules"));
  terms.push(turn_seconds ? say("time_a_move", { time: duration(turn_seconds) }) : say("no_clock"));
  return terms.join(", ");
}

/** Whether a seek led to this table, and its players have yet to show that they are there. */
export const isRollCall = ({ creator, sealed, round }: Table) => creator === "matchmaker" && !!sealed && !round;
