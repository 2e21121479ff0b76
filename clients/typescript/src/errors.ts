import type { Schemas } from "./types.js";

const MOVED_ON = ["stale_decision", "not_your_turn", "table_not_playing", "not_seated"];

/** Act on `code`, and show `message`. */
export class MazzoError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** The server answered with a problem. */
export class Refused extends MazzoError {
  readonly status: number;

  constructor(readonly problem: Schemas["Problem"]) {
    super(problem.code, problem.detail);
    this.status = problem.status;
  }
}

/** The game has gone on without that request, as when the clock or another device made the move first. */
export class MovedOn extends Refused {}

/**
 * The client's patience ran out. A change may or may not have been made: repeat it with the same idempotency key.
 * `code` is that of the last problem, such as `store_unavailable` or `rate_limited`, or else `no_answer`.
 */
export class NoAnswer extends MazzoError {
  constructor(
    code: string,
    message: string,
    readonly retryAfterMs = 0,
  ) {
    super(code, message);
  }
}

export function refusal(body: unknown, status: number): MazzoError {
  const problem = body as Schemas["Problem"] | undefined;
  if (problem?.code) return new (MOVED_ON.includes(problem.code) ? MovedOn : Refused)(problem);
  return new MazzoError("unexpected_reply", `The reply, with status ${status}, is not Mazzo's. Check the address.`);
}
