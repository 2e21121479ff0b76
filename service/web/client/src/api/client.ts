import createClient from "openapi-fetch";
import type { paths } from "./schema";
import { session } from "./session";
import type { Schemas } from "./types";

const ATTEMPTS = 15;

export class Refusal extends Error {
  constructor(readonly problem: Schemas["Problem"]) {
    super(problem.detail);
  }
}

export const sleep = (ms: number) => new Promise((wake) => setTimeout(wake, ms));

/** Not `randomUUID`, which a page that is served over plain http lacks. */
export const randomHex = () => hex(crypto.getRandomValues(new Uint8Array(16)));

export const hex = (bytes: Uint8Array) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** Repeats a request under one idempotency key until there is an answer, so that a restart loses nothing. */
export async function send(request: Request): Promise<Response> {
  const token = session.get()?.token;
  if (token && !request.headers.has("Authorization")) request.headers.set("Authorization", `Bearer ${token}`);
  if (request.method === "POST") request.headers.set("Idempotency-Key", randomHex());
  for (let attempt = 1; ; attempt++) {
    const reply = await fetch(request.clone()).catch(() => null);
    const again = !reply || [429, 502, 503, 504].includes(reply.status);
    if (reply && (!again || attempt === ATTEMPTS)) return reply;
    if (attempt === ATTEMPTS || request.signal.aborted) throw new Error("The server cannot be reached. Try again.");
    await sleep(Math.min(250 * attempt, 2000));
  }
}

// Every address is relative to the page, which a proxy may serve below a path prefix.
export const api = createClient<paths>({ baseUrl: ".", fetch: send });

/** The JSON of a reply. Routes that can also give CSV do so only when asked. */
export async function ok<T>(
  call: Promise<{ data?: T; error?: unknown; response: Response }>,
): Promise<Exclude<T, string>> {
  const { data, error, response } = await call;
  if (response.ok) return data as Exclude<T, string>;
  const problem = error as Schemas["Problem"] | undefined;
  throw problem?.detail ? new Refusal(problem) : new Error(`The server answered ${response.status}.`);
}

/** The parameters that name a table, with the invite that lets an outsider look. */
export const atTable = (table: string, invite?: string) => ({
  path: { table },
  header: invite ? { Invite: invite } : {},
});

export async function download(url: string, invite?: string): Promise<void> {
  const reply = await send(new Request(url, { headers: invite ? { Invite: invite } : {} }));
  if (!reply.ok) throw new Refusal(await reply.json());
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await reply.blob());
  link.download = reply.headers.get("Content-Disposition")?.match(/"(.+)"/)?.[1] ?? "mazzo";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function everyPage<T>(page: (cursor?: string) => Promise<{ items: T[]; next: string | null }>) {
  const items: T[] = [];
  for (let cursor: string | undefined; ; ) {
    const found = await page(cursor);
    items.push(...found.items);
    if (!found.next) return items;
    cursor = found.next;
  }
}
