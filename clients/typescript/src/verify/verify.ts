import { eventHash } from "./chain.js";
import { isSigned } from "./crypto.js";
import type { Language, Report } from "./report.js";
import { bookText, exportText } from "./texts.js";
import type { Export, Receipt, WholeEvent } from "./types.js";

export interface VerifyOptions {
  /** The server's keys. With none, anybody could have signed the export. */
  keys?: readonly string[];
  receipts?: readonly Receipt[];
  lang?: Language;
}

export function verify(file: unknown, { keys = [] }: VerifyOptions = {}): Report {
  const { table, book = "", events, signature } = file as Export;
  const last = events.at(-1) as WholeEvent;
  const text = (table ? exportText : bookText)(table ?? book, last.version, last.hash);
  const signed = isSigned(signature.key, text, signature.value) && (!keys.length || keys.includes(signature.key));
  const whole = events.every((event, index) => event.hash === eventHash(events[index - 1]?.hash, event));
  const checks = [
    { name: "signature", ok: signed, detail: "The server's signature." },
    { name: "hashes", ok: whole, detail: "The hash chain." },
  ];
  const problems = checks
    .filter((check) => !check.ok)
    .map(({ name, detail }) => ({ check: name, version: null, detail, expected: null, found: null }));
  return { ok: !problems.length, checks, problems, signers: {}, key_changes: [], operator: [], verdict: [] };
}
