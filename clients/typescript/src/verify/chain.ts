import { canonical } from "./canonical.js";
import { sha256Hex } from "./crypto.js";
import { need, needSame } from "./fault.js";
import type { Cause, WholeEvent } from "./types.js";

/** The events of one command. Its version and time are those of the first. */
export interface Commit {
  version: number;
  at: string;
  cause: Cause;
  events: [WholeEvent, ...WholeEvent[]];
}

export function eventHash(before: string | undefined, event: object): string {
  return sha256Hex((before ?? "0".repeat(64)) + canonical({ ...event, hash: undefined }));
}

export function checkChain(events: readonly WholeEvent[]) {
  for (const [index, event] of events.entries()) {
    const before = events[index - 1];
    needSame(eventHash(before?.hash, event), event.hash, "wrong_hash", event);
    need(!before || (event.cause ? event.at >= before.at : event.at === before.at), "wrong_time", event);
  }
}

export function commitsOf(events: readonly WholeEvent[]): Commit[] {
  const commits: Commit[] = [];
  for (const event of events) {
    if (event.cause) commits.push({ version: event.version, at: event.at, cause: event.cause, events: [event] });
    else commits.at(-1)?.events.push(event);
  }
  return commits;
}

export const holds = (commit: Commit, ...types: string[]) => commit.events.some((event) => types.includes(event.type));

export const endOf = (commit: Commit) => commit.version + commit.events.length - 1;
