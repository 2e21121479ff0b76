import { NoAnswer } from "./errors.js";

export const TEMPORARY = [429, 502, 503, 504];
const LONGEST_PAUSE_MS = 2000;

export type Options = {
  /** For how long a request is repeated. Default: 120,000. */
  patienceMs?: number;
  /** How long each attempt waits for its whole reply, besides a long poll's `wait`. Default: 60,000. */
  timeoutMs?: number;
  /** The language of events' `text` and of errors' `detail`, such as `it`. Default: the browser's, or English. */
  lang?: string;
};

// Not `randomUUID`, which a page that is served over plain http lacks.
export const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", wake);
  });
}

/** Repeats a request until it has an answer. Every attempt has the same idempotency key, so it takes effect once. */
export async function send(request: Request, { patienceMs = 120_000, timeoutMs = 60_000 }: Options): Promise<Response> {
  if (request.method === "POST" && !request.headers.has("Idempotency-Key")) {
    request.headers.set("Idempotency-Key", newKey());
  }
  const until = performance.now() + patienceMs;
  const waitMs = 1000 * (Number(new URL(request.url).searchParams.get("wait")) || 0);
  for (let attempt = 1; ; attempt++) {
    let cause: unknown;
    const reply = await wholeReply(request, timeoutMs + waitMs).catch((error) => {
      cause = error;
    });
    if (reply && !TEMPORARY.includes(reply.status)) return reply;
    request.signal.throwIfAborted();
    const pauseMs = 1000 * Number(reply?.headers.get("Retry-After")) || Math.min(250 * attempt, LONGEST_PAUSE_MS);
    if (performance.now() + pauseMs > until) {
      const problem = await reply?.json().catch(() => null);
      const failure = new NoAnswer(problem?.code ?? "no_answer", problem?.detail ?? "The server does not answer.", {
        cause,
      });
      const key = request.headers.get("Idempotency-Key") ?? undefined;
      throw Object.assign(failure, { key, retryAfterMs: pauseMs, problem: problem?.code ? problem : undefined });
    }
    await sleep(pauseMs, request.signal);
  }
}

/** It throws if the reply is cut short. A stream of events has no end to wait for. */
async function wholeReply(request: Request, timeoutMs: number): Promise<Response> {
  const attempt = new AbortController();
  const timer = setTimeout(() => attempt.abort(), timeoutMs);
  try {
    const reply = await fetch(request.clone(), { signal: AbortSignal.any([attempt.signal, request.signal]) });
    if (reply.headers.get("Content-Type") !== "text/event-stream") await reply.clone().arrayBuffer();
    return reply;
  } finally {
    clearTimeout(timer);
  }
}
