import { canonical, same } from "./canonical.js";
import type { Data, WholeEvent } from "./types.js";
import type { Words } from "./words/index.js";

export type FaultCode = keyof Words["faults"];

/** Ends a check at the first thing that is wrong. */
export class Fault extends Error {
  constructor(
    readonly code: FaultCode,
    readonly version: number | null = null,
    readonly expected?: unknown,
    readonly found?: unknown,
  ) {
    super(code);
  }
}

export function need(holds: unknown, code: FaultCode, at?: { version: number }): asserts holds {
  if (!holds) throw new Fault(code, at?.version);
}

export function needSame(expected: unknown, found: unknown, code: FaultCode, at?: { version: number }) {
  if (!same(expected, found)) throw new Fault(code, at?.version, expected ?? null, found ?? null);
}

/** A type, and members that the event's data must have. A member that is left out counts as null. */
export type Expected = readonly [type: string, members?: Data];

/** A missing event is blamed on the event `instead`. */
export function needEvent(
  event: WholeEvent | undefined,
  [type, members = {}]: Expected,
  code: FaultCode,
  instead: WholeEvent,
) {
  needSame(type, event?.type, code, event ?? instead);
  const names = Object.keys(members);
  const picked = (data: Data = {}) => Object.fromEntries(names.map((name) => [name, data[name] ?? null]));
  needSame(picked(members), picked(event?.data), code, event);
}

export function shown(value: unknown): string | null {
  if (value === undefined) return null;
  return (typeof value === "string" ? value : canonical(value)).slice(0, 2000);
}
