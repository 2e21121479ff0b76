import type { EvidenceFile, Finding } from "./evidence/types.js";
import type { Schemas } from "./types.js";

const MOVED_ON = ["stale_decision", "not_your_turn", "table_not_playing", "not_seated"];

/** Act on `code`, and show `detail`. */
export class MazzoError extends Error {
  override name = "MazzoError";

  constructor(
    readonly code: string,
    readonly detail: string,
    options?: ErrorOptions,
  ) {
    super(detail, options);
  }
}

/** The server answered with a problem. */
export class Refused extends MazzoError {
  override name = "Refused";
  readonly status: number;

  constructor(readonly problem: Schemas["Problem"]) {
    super(problem.code, problem.detail);
    this.status = problem.status;
  }
}

/** The game has gone on without that request, as when the clock or another device made the move first. */
export class MovedOn extends Refused {
  override name = "MovedOn";
}

/** `code` is OAuth's: `access_denied`, `expired_token`, or `invalid_grant` when the player must sign in again. */
export class OAuthRefused extends MazzoError {
  override name = "OAuthRefused";
}

/**
 * The client's patience ran out. A change may or may not have been made: repeat it with the same idempotency key.
 * `code` is that of the last problem, such as `store_unavailable` or `rate_limited`, or else `no_answer`.
 */
export class NoAnswer extends MazzoError {
  override name = "NoAnswer";
  /** The idempotency key that a POST was sent with. */
  key?: string;
  retryAfterMs = 0;
  /** The last reply, if it was a problem. */
  problem?: Schemas["Problem"];
}

/**
 * The server's record is not what this device saw and sent, or it was not safe to reveal a secret, which was then not
 * sent. Tell the player, and save `file` as JSON. Its code is `evidence_failed`.
 */
export class EvidenceFailed extends MazzoError {
  override name = "EvidenceFailed";

  constructor(
    readonly findings: Finding[],
    readonly file: EvidenceFile,
  ) {
    super("evidence_failed", findings.flatMap(({ failure, detail }) => (failure ? [detail] : [])).join(" "));
  }
}

export function refusal(body: unknown): MazzoError {
  const problem = body as Schemas["Problem"] | undefined;
  if (problem?.code) return new (MOVED_ON.includes(problem.code) ? MovedOn : Refused)(problem);
  return notMazzo();
}

/** The server is behind a version that it has shown, as after a failover. */
export const isTakenBack = (error: unknown) => error instanceof Refused && error.code === "unknown_version";

export const notMazzo = (cause?: unknown) =>
  new MazzoError("unexpected_reply", "The reply is not Mazzo's. Check the server's address.", { cause });
