import { checkBook, type TableAtHand } from "./book/index.js";
import { checkChain } from "./chain.js";
import { Checks } from "./checks.js";
import { checkPlayers } from "./commands.js";
import type { Report } from "./report.js";
import { checkReceipts, checkSignature, receiptsFor } from "./server.js";
import { checkShape } from "./shape.js";
import { checkTable } from "./table/index.js";
import { type Export, isObject, type Receipt } from "./types.js";
import { verdict } from "./verdict.js";
import { wordsIn } from "./words/index.js";

export interface VerifyOptions {
  /** The server's keys. With none, anybody could have signed the export. */
  keys?: readonly string[];
  /** Those of other tables and books are passed over. */
  receipts?: readonly Receipt[];
  /** Keys by player id. Each command in such a player's name must be signed with one of theirs. */
  players?: Readonly<Record<string, readonly string[]>>;
  /** For a book, the exports of its tables. Its results are checked against them. */
  tables?: readonly unknown[];
  /** A tag such as `it` or `it-CH`. Any language but Italian gives English. */
  lang?: string;
}

function tablesOf(book: Export, options: VerifyOptions): TableAtHand[] {
  const posted = new Set(book.events.filter(({ type }) => type === "result_posted").map(({ data }) => data.table));
  const belongs = (file: unknown): file is Export =>
    isObject(file) &&
    typeof file.table === "string" &&
    (posted.has(file.table) || file.events?.[0]?.data?.book === book.book);
  return (options.tables ?? []).filter(belongs).map((file) => ({ file, report: verify(file, options) }));
}

/** Checks an export of a table or a book. Whatever `exported` is, this gives a report and does not throw. */
export function verify(exported: unknown, options: VerifyOptions = {}): Report {
  const { keys = [], players = {} } = options;
  const checks = new Checks(wordsIn(options.lang));
  const report = (members?: object, verdict: string[] = []): Report => {
    const { ok, problems } = checks;
    const unproved = !ok && isObject(exported) && "table" in exported ? { deals: null } : {};
    const known = { signers: {}, key_changes: [], operator: [], ...members, ...unproved };
    return { ok, checks: checks.checks, problems, ...known, verdict };
  };
  const file = checks.run("format", () => checkShape(exported))?.result;
  if (!file) return report();
  checks.run("signature", () => checkSignature(file, keys));
  checks.run("hashes", () => checkChain(file.events));
  const { receipts, leftOut } = receiptsFor(file, options.receipts ?? [], keys);
  if (receipts.length) checks.run("receipt", () => checkReceipts(file, receipts, keys));
  const checked =
    file.table === undefined ? checkBook(file, checks, tablesOf(file, options)) : checkTable(file, checks);
  if (checked && Object.keys(players).length) checks.run("players", () => checkPlayers(checked.commands, players));
  if (!checked || !checks.ok) return report();
  return report(
    checked.members,
    verdict(file, checked, checks.words, { pinned: keys.length > 0, receipts: receipts.length, leftOut }),
  );
}
