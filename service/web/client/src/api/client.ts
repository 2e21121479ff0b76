import { Client, NoAnswer, type Options, type Page } from "mazzo-client";
import { store } from "../evidence/store";
import { LANGUAGE, say } from "../ui/language";
import { randomFor } from "./intentions";
import { withLocalNames } from "./localNames";
import { noAnswer, Refusal } from "./refusals";
import { session } from "./session";
import type { Schemas } from "./types";

const ATTEMPT_MS = 8000;
const DOWNLOAD_MS = 180_000;
const GIVE_UP_MS = 20_000;

export const sleep = (ms: number) => new Promise((wake) => setTimeout(wake, ms));

/** Returns text that identifies a request's body. A file is too long to keep, so its checksum is used. */
async function bodyOf(request: Request): Promise<string> {
  const bytes = new Uint8Array(await request.clone().arrayBuffer());
  if (bytes.length < 4096) return new TextDecoder("latin1").decode(bytes);
  return String(bytes.reduce((sum, byte) => (sum * 257 + byte) % 17_592_186_044_399, bytes.length));
}

/** The library's client, with idempotency keys that outlast a reload, and failures in words for people. */
class WebClient extends Client {
  override async send(request: Request, options?: Options): Promise<Response> {
    const me = session.get();
    if (request.method === "POST" && !request.headers.has("Idempotency-Key")) {
      request.headers.set("Idempotency-Key", randomFor(`${request.url} ${await bodyOf(request)}`));
    }
    const reply = await super.send(request, options).catch((error) => {
      throw error instanceof NoAnswer ? noAnswer(request, error) : error;
    });
    if (me && session.get()?.id !== me.id) throw new Error(say("you_have_signed_out"));
    if (reply.status >= 500) throw noAnswer(request);
    return reply;
  }
}

// Every address is relative to the page, which a proxy may serve below a path prefix.
export const client = new WebClient(".", () => session.get()?.token, {
  patienceMs: GIVE_UP_MS,
  timeoutMs: ATTEMPT_MS,
  lang: LANGUAGE,
  evidence: store,
});
export const api = client.raw;

/** Sends with a longer timeout, for a reply that can be large. */
export const patiently = (request: Request) => client.send(request, { timeoutMs: DOWNLOAD_MS });

/** The JSON of a reply. Routes that can also give CSV do so only when asked. */
export async function ok<T>(
  call: Promise<{ data?: T; error?: unknown; response: Response }>,
): Promise<Exclude<T, string>> {
  const { data, error, response } = await call;
  if (response.ok) return withLocalNames(data) as Exclude<T, string>;
  const problem = error as Schemas["Problem"] | undefined;
  throw problem?.code ? new Refusal(problem) : new Error(say("the_server_could_not_do_that"));
}

/** The parameters that name a table, with the invite that lets an outsider look. */
export const atTable = (table: string, invite?: string) => ({
  path: { table },
  header: invite ? { Invite: invite } : {},
});

export async function download(url: string, invite?: string): Promise<string> {
  const reply = await patiently(new Request(url, { headers: invite ? { Invite: invite } : {} }));
  if (!reply.ok) throw new Refusal(await reply.json());
  const name = reply.headers.get("Content-Disposition")?.match(/"(.+)"/)?.[1] ?? `mazzo-${url.split("/").pop()}.json`;
  return saveAs(name, await reply.blob());
}

export function saveAs(name: string, content: Blob): string {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return say("downloaded");
}

export type { Page };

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
