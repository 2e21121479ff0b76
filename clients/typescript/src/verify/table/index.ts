import { commitsOf } from "../chain.js";
import type { Checks } from "../checks.js";
import { authorship, checkCommands } from "../commands.js";
import type { Export } from "../types.js";
import { checkCauses } from "./causes.js";
import { allSealed, dealing } from "./dealing.js";
import { checkDeals } from "./deals.js";
import { checkEntropy } from "./entropy.js";
import { checkTerms } from "./games.js";
import { checkOrder } from "./order.js";
import { checkSeeds } from "./seeds.js";
import { tableCommands } from "./statements.js";

/** A check is left out when one that it rests on has failed. */
export function checkTable(file: Export, checks: Checks) {
  if (!checks.run("terms", () => checkTerms(file))) return undefined;
  const seeds = checks.run("seeds", () => checkSeeds(file))?.result;
  if (!checks.run("order", () => checkOrder(file))) return undefined;
  const entropy = checks.run("entropy", () => checkEntropy(file))?.result;
  if (seeds && entropy) checks.run("deals", () => checkDeals(file, entropy.rounds, seeds));
  const commits = commitsOf(file.events);
  checks.run("causes", () => checkCauses(file, commits));
  const commands = checks.run("commands", () => {
    const commands = tableCommands(file, commits);
    checkCommands(file, commands);
    return commands;
  })?.result;
  if (!entropy || !commands) return undefined;
  const seated = file.events.filter(({ type, data }) => type === "player_seated" && !data.bot);
  return {
    commands,
    members: {
      ...dealing(file, commits, entropy),
      ...authorship(
        commands,
        seated.map(({ data }) => data.player),
      ),
    },
    rounds: entropy.rounds.length,
    allSealed: allSealed(entropy.rounds),
  };
}

export type CheckedTable = NonNullable<ReturnType<typeof checkTable>>;
