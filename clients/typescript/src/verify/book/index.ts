import { commitsOf } from "../chain.js";
import type { Checks } from "../checks.js";
import { authorship, checkCommands, keyChanges, keyUses } from "../commands.js";
import { Fault } from "../fault.js";
import type { Report } from "../report.js";
import { tableCommands } from "../table/statements.js";
import { type Export, streamOf } from "../types.js";
import { checkCauses } from "./causes.js";
import { checkLines } from "./lines.js";
import { checkResults } from "./results.js";
import { bookCommands } from "./statements.js";

export interface TableAtHand {
  file: Export;
  report: Report;
}

/** A check is left out when one that it rests on has failed. */
export function checkBook(file: Export, checks: Checks, tables: readonly TableAtHand[]) {
  const commits = commitsOf(file.events);
  if (!checks.run("causes", () => checkCauses(file, commits))) return undefined;
  checks.run("lines", () => checkLines(file, commits));
  const commands = checks.run("commands", () => {
    const commands = bookCommands(file, commits);
    checkCommands(file, commands);
    return commands;
  })?.result;
  const results = checks.run("results", () => {
    const unsound = tables.find(({ report }) => !report.ok);
    if (unsound) throw new Fault("unsound_table", null, undefined, unsound.file.table);
    return checkResults(
      file,
      tables.map((table) => table.file),
    );
  })?.result;
  if (!commands || !results) return undefined;
  const atTables = tables.flatMap(({ file }) => keyUses(tableCommands(file, commitsOf(file.events)), streamOf(file)));
  const key_changes = keyChanges([...keyUses(commands), ...atTables]);
  return { commands, members: { ...authorship(commands), key_changes }, results, tables };
}

export type CheckedBook = NonNullable<ReturnType<typeof checkBook>>;
