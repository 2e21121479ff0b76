import createClient from "openapi-fetch";
import { randomFor } from "./intentions";
import { NoAnswer, Refusal } from "./refusals";
import type { paths } from "./schema";
import { session } from "./session";
import type { Schemas } from "./types";

const ATTEMPT_MS = 8000;
const DOWNLOAD_MS = 180_000;
const GIVE_UP_MS = 20_000;

export const sleep = (ms: number) => new Promise((wake) => setTimeout(wake, ms));

export function authorized(request: Request): Request {
  const token = session.get()?.token;
  if (token && !request.headers.has("Authorization")) request.headers.set("Authorization", `Bearer ${token}`);
  return request;
}

/** Returns text that identifies a request's body. A file is too long to keep, so its checksum is used. */
async function bodyOf(request: Request): Promise<string> {
  const bytes = new Uint8Array(await request.clone().arrayBuffer());
  if (bytes.length < 4096) return new TextDecoder("latin1").decode(bytes);
  return String(bytes.reduce((sum, byte) => (sum * 257 + byte) % 17_592_186_044_399, bytes.length));
}

/** Repeats a request under one idempotency key until there is an answer, so that a restart loses nothing. */
async function send(request: Request, patienceMs = ATTEMPT_MS): Promise<Response> {
  const [me, until] = [session.get(), performance.now() + GIVE_UP_MS];
  authorized(request);
  // Signing in takes no idempotency key, since keeping one would also store the sign-in code.
  if (request.method === "POST" && !request.url.endsWith("/v1/sessions")) {
    request.headers.set("Idempotency-Key", randomFor(`${request.url} ${await bodyOf(request)}`));
  }
  for (let attempt = 1; ; attempt++) {
    const reply = await wholeReply(request, patienceMs);
    if (me && session.get()?.id !== me.id) throw new Error("You have signed out.");
    if (reply && reply.status !== 429 && reply.status < 500) return reply;
    if (reply?.status === 500 || performance.now() >= until) {
      const why = reply?.status === 429 ? "There were too many requests at once." : "The server did not answer.";
      const doubt = "That may or may not have gone through. It is safe to try again: it will count only once.";
      throw new NoAnswer(`${why} ${request.method === "GET" ? "Try again in a moment." : doubt}`);
    }
    await sleep(Math.min(250 * attempt, 2000));
  }
}

async function wholeReply(request: Request, patienceMs: number): Promise<Response | null> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), patienceMs);
  try {
    const reply = await fetch(request.clone(), { signal: patience.signal });
    await reply.clone().arrayBuffer();
    return reply;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** Sends with a longer timeout, for a reply that can be large. */
export const patiently = (request: Request) => send(request, DOWNLOAD_MS);

// Every address is relative to the page, which a proxy may serve below a path prefix.
export const api = createClient<paths>({ baseUrl: ".", fetch: (request) => send(request) });

/** The JSON of a reply. Routes that can also give CSV do so only when asked. */
export async function ok<T>(
  call: Promise<{ data?: T; error?: unknown; response: Response }>,
): Promise<Exclude<T, string>> {
  const { data, error, response } = await call;
  if (response.ok) return data as Exclude<T, string>;
  const problem = error as Schemas["Problem"] | undefined;
  throw problem?.code ? new Refusal(problem, response.url) : new Error("The server could not do that.");
}

/** The parameters that name a table, with the invite that lets an outsider look. */
export const atTable = (table: string, invite?: string) => ({
  path: { table },
  header: invite ? { Invite: invite } : {},
});

export async function download(url: string, invite?: string): Promise<string> {
  const reply = await patiently(new Request(url, { headers: invite ? { Invite: invite } : {} }));
  if (!reply.ok) throw new Refusal(await reply.json(), reply.url);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await reply.blob());
  link.download =
    reply.headers.get("Content-Disposition")?.match(/"(.+)"/)?.[1] ?? `mazzo-${url.split("/").pop()}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return "Downloaded.";
}

export type Page<T> = { items: T[]; next: string | null };

/** The first `count` pages as one, or all of them. */
export async function pages<T>(page: (cursor?: string) => Promise<Page<T>>, count = Infinity): Promise<Page<T>> {
  let { items, next } = await page();
  for (; next && count > 1; count--) {
    const found = await page(next);
    [items, next] = [[...items, ...found.items], found.next];
  }
  return { items, next };
}

export const everyPage = async <T>(page: (cursor?: string) => Promise<Page<T>>) => (await pages(page)).items;
