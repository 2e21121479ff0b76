import { Fault, shown } from "./fault.js";
import type { Check, Problem } from "./report.js";
import type { Words } from "./words/index.js";

/** Runs checks, and keeps what they found. */
export class Checks {
  readonly checks: Check[] = [];
  private readonly found: Problem[] = [];

  constructor(readonly words: Words) {}

  get ok() {
    return !this.found.length;
  }

  get problems() {
    return [...this.found].sort((a, b) => (a.version ?? 0) - (b.version ?? 0));
  }

  /** Gives nothing if the check fails. A file that makes a check throw anything else has failed it too. */
  run<Result>(name: keyof Words["checks"], check: () => Result): { result: Result } | undefined {
    try {
      const result = check();
      this.checks.push({ name, ok: true, detail: this.words.checks[name] });
      return { result };
    } catch (error) {
      const { code, version, expected, found } = error instanceof Fault ? error : new Fault("malformed");
      const detail = this.words.faults[code].replace("{version}", String(version));
      this.checks.push({ name, ok: false, detail });
      this.found.push({ check: name, version, detail, expected: shown(expected), found: shown(found) });
      return undefined;
    }
  }
}
