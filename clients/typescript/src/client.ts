import createClient, { type ClientPathsWithMethod, type FetchResponse, type MaybeOptionalInit } from "openapi-fetch";
import { MovedOn, NoAnswer, notMazzo, Refused, refusal } from "./errors.js";
import type { OAuth } from "./oauth.js";
import type { paths } from "./schema.js";
import { SharedSocket, Socket, SocketLost, unlessLost } from "./sockets.js";
import { newKey, type Options, send, sleep } from "./transport.js";
import type { Event, Move, Schemas, Table, Update } from "./types.js";

const POLL_SECONDS = 25;
const QUIET_MS = 250; // after an empty poll, because a server that is stopping answers each one at once

export type Page<T> = { items: T[]; next: string | null };

export type FollowOptions<Views = "whole" | "turn"> = {
  after?: number;
  invite?: string;
  text?: boolean;
  views?: Views;
  signal?: AbortSignal;
  /** Is told false while the server cannot be reached, and true when it can. */
  onConnection?: (connected: boolean) => void;
};

type Raw = ReturnType<typeof createClient<paths>>;
type Verb = "get" | "post" | "put" | "patch" | "delete";
type Body<Reply> = Reply extends { data: infer Data; error?: never } ? Data : never;
/** A route that can also give CSV does so only when `parseAs` asks for a file. */
type Parsed<Data, Init> = Init extends { parseAs: string } ? Data : Exclude<Data, string>;
type Call<V extends Verb> = <
  Path extends ClientPathsWithMethod<Raw, V>,
  Init extends MaybeOptionalInit<paths[Path], V>,
>(
  path: Path,
  ...init: undefined extends MaybeOptionalInit<paths[Path], V> ? [Init?] : [Init]
) => Promise<Parsed<Body<FetchResponse<NonNullable<paths[Path][V]>, Init, `${string}/${string}`>>, Init>>;

export class Client {
  /** openapi-fetch on this client's retries, for when you need a reply's headers. It throws only `NoAnswer`. */
  readonly raw: Raw;
  readonly url: string;
  readonly get = this.call("get");
  readonly post = this.call("post");
  readonly put = this.call("put");
  readonly patch = this.call("patch");
  readonly delete = this.call("delete");
  private socket: SharedSocket;
  private player?: string;

  /** `token` is a player's, an application's key or the operator's, an `OAuth`, or a function that gives one. */
  constructor(
    url: string,
    private readonly token?: string | OAuth | (() => string | undefined),
    private readonly options: Options = {},
  ) {
    this.url = new URL(url, globalThis.location?.href).href.replace(/\/+$/, "");
    if (!/^https?:/.test(this.url)) throw new TypeError(`A server's address starts with http:// or https://: ${url}`);
    this.raw = createClient<paths>({ baseUrl: this.url, fetch: (request) => this.send(request) });
    this.socket = new SharedSocket(this.url, options.lang);
  }

  /** With an application's key: a client for one of its players. It shares this one's socket. */
  actingAs(player: string): Client {
    const other = new Client(this.url, this.token, this.options);
    [other.player, other.socket] = [player, this.socket];
    return other;
  }

  /** Sends any request, with the token, an idempotency key and retries. */
  async send(request: Request, options: Options = {}): Promise<Response> {
    const token = request.headers.has("Authorization") ? undefined : await this.currentToken();
    if (token) request.headers.set("Authorization", `Bearer ${token}`);
    if (this.options.lang) request.headers.set("Accept-Language", this.options.lang);
    if (this.player) request.headers.set("Mazzo-Player", this.player);
    const reply = await send(request, { ...this.options, ...options });
    if (reply.status !== 401 || !token || typeof this.token !== "object" || !this.token) return reply;
    request.headers.set("Authorization", `Bearer ${await this.token.renewed(token)}`);
    return send(request, { ...this.options, ...options });
  }

  /** Every item of a list, whose pages are read as they are needed. */
  async *items<T>(page: (cursor?: string) => Promise<Page<T>>): AsyncGenerator<T> {
    for (let cursor: string | null | undefined; cursor !== null; ) {
      const found: Page<T> = await page(cursor);
      yield* found.items;
      cursor = found.next;
    }
  }

  /**
   * Yields an update at once, and then every later event once and in order, until the table finishes or `signal` aborts.
   * It waits out any outage.
   */
  follow(table: string, options?: FollowOptions<"whole">): AsyncGenerator<Update>;
  follow(table: string, options: FollowOptions): AsyncGenerator<Schemas["FollowedUpdate"]>;
  async *follow(table: string, options: FollowOptions = {}): AsyncGenerator<Schemas["FollowedUpdate"]> {
    let first = true;
    for await (const update of this.updates(table, options)) {
      options.onConnection?.(true);
      if (first || update.events.length) yield update;
      if (update.table?.status === "finished") return;
      first = false;
    }
  }

  /** Makes the move that this view of the table asks for. Gives the table's version once the move is on disk. */
  async makeMove(table: Pick<Table, "id" | "decision">, move: Move, { key = newKey() } = {}): Promise<number> {
    const [decision, token] = [table.decision ?? 0, await this.currentToken()];
    try {
      const socket = await this.socket.acquire(token, false);
      const answer = await socket.ask({ type: "move", table: table.id, move, decision, key, player: this.player });
      return (answer as Schemas["SocketCommit"]).version;
    } catch (error) {
      unlessLost(error);
    } finally {
      this.socket.release();
    }
    const params = { path: { table: table.id }, query: { decision }, header: { "Idempotency-Key": key } };
    return (await this.post("/v1/tables/{table}/moves", { params, body: move })).table.version;
  }

  /**
   * Plays until the table finishes, and gives it. `choose` is called once for each move that you owe, and may give
   * none. `onEvents` is given every event, with its `text`.
   */
  async play(
    table: string,
    choose: (table: Table) => Move | undefined | Promise<Move | undefined>,
    { onEvents, signal }: { onEvents?: (events: Event[]) => void; signal?: AbortSignal } = {},
  ): Promise<Table> {
    for (;;) {
      signal?.throwIfAborted();
      let answered: number | null = null;
      try {
        for await (const { events, table: view } of this.follow(table, { text: !!onEvents, views: "turn", signal })) {
          onEvents?.(events);
          if (view?.status === "finished") return view;
          if (!view?.legal_moves.length || view.decision === answered) continue;
          answered = view.decision;
          const move = await choose(view);
          if (move) await this.insist(view, move, signal);
        }
      } catch (error) {
        // A failover took back some moves, so start again.
        if (!(error instanceof Refused && error.code === "unknown_version")) throw error;
      }
    }
  }

  /** Yields a player's notices, such as `turn`, until `signal` aborts. After an outage, some may come again. */
  async *notices({ signal }: { signal?: AbortSignal } = {}): AsyncGenerator<Schemas["PlayersNotice"]> {
    while (!signal?.aborted) {
      try {
        yield* this.noticesOnASocket(signal);
      } catch (error) {
        unlessLost(error);
        yield* this.streamedNotices(signal);
      }
      await sleep(1000, signal);
    }
  }

  /** Yields an application's feed until `signal` aborts, through any outage. A page is empty after `wait` quiet seconds. */
  async *feed({
    cursor,
    wait = POLL_SECONDS,
    signal,
  }: {
    cursor?: string;
    wait?: number;
    signal?: AbortSignal;
  } = {}): AsyncGenerator<Schemas["FeedPage"]> {
    while (!signal?.aborted) {
      const params = { query: { cursor, wait, limit: 500 } };
      const page = await unlessAway(this.get("/v1/feed", { params, signal }), signal);
      if (!page) continue;
      if (wait && !page.items.length) await sleep(QUIET_MS, signal);
      cursor = page.next;
      yield page;
    }
  }

  private async currentToken(): Promise<string | undefined> {
    const { token } = this;
    return typeof token === "function" ? token() : typeof token === "object" ? token?.token() : token;
  }

  private call<V extends Verb>(verb: V): Call<V> {
    return (async (path: never, init: never) => {
      const { data, error, response } = await this.raw.request(verb as never, path, init as never).catch((failure) => {
        throw failure instanceof SyntaxError ? notMazzo(failure) : failure;
      });
      if (!response.ok) throw refusal(error);
      return data;
    }) as unknown as Call<V>;
  }

  private async insist(table: Table, move: Move, signal?: AbortSignal): Promise<void> {
    try {
      // Its `decision` makes a repeat harmless.
      while (!signal?.aborted && (await unlessAway(this.makeMove(table, move), signal)) === undefined);
    } catch (error) {
      if (!(error instanceof MovedOn)) throw error;
    }
  }

  /** Whenever the socket fails, REST gives the next update, or says why there is none. */
  private async *updates(table: string, options: FollowOptions): AsyncGenerator<Schemas["FollowedUpdate"]> {
    const { invite, text, views, signal } = options;
    let [after, wait] = [options.after ?? 0, 0];
    while (!signal?.aborted) {
      const token = await this.currentToken();
      try {
        const socket = await this.socket.acquire(token, true);
        const message = { type: "follow", table, after, invite, text, views, player: this.player } as const;
        for await (const update of socket.follow(message, signal)) {
          [after, wait] = [update.events.at(-1)?.version ?? after, 0];
          yield update;
        }
      } catch (error) {
        unlessLost(error);
      } finally {
        this.socket.release();
      }
      wait = Math.min(wait, Math.ceil(this.socket.msToNextAttempt / 1000) || wait);
      const params = { path: { table }, query: { after, wait, text }, header: invite ? { Invite: invite } : {} };
      // Without patience, so that the caller hears of an outage at once.
      const fetch = (request: Request) => this.send(request, { patienceMs: 0 });
      const away = () => {
        this.socket.tryAgainAtOnce();
        options.onConnection?.(false);
      };
      const polled = await unlessAway(this.get("/v1/tables/{table}/events", { params, signal, fetch }), signal, away);
      if (wait && polled && !polled.events.length) await sleep(QUIET_MS, signal);
      [after, wait] = polled ? [polled.table.version, POLL_SECONDS] : [after, 0];
      if (!polled) continue;
      const wanted = views !== "turn" || polled.table.decision || polled.table.status === "finished";
      yield wanted ? polled : { ...polled, table: null };
    }
  }

  private async *noticesOnASocket(signal?: AbortSignal): AsyncGenerator<Schemas["PlayersNotice"]> {
    const socket = new Socket(this.url, { token: await this.currentToken(), player: this.player });
    try {
      const { player, notices = true } = await socket.ready;
      if (!player || !notices) throw new SocketLost(); // only a player whose token reads `games` has them, as REST says
      for (let each = await socket.nextNotice(signal); each; each = await socket.nextNotice(signal)) yield each;
    } finally {
      socket.close();
    }
  }

  private async *streamedNotices(signal?: AbortSignal): AsyncGenerator<Schemas["PlayersNotice"]> {
    const stream = await unlessAway(this.get("/v1/players/me/stream", { parseAs: "stream", signal }), signal);
    const reader = stream?.pipeThrough(new TextDecoderStream()).getReader();
    try {
      for (let rest = ""; reader; ) {
        const silence = setTimeout(() => reader.cancel().catch(() => {}), 1000 * POLL_SECONDS);
        const read = await reader.read().catch(() => null);
        clearTimeout(silence);
        if (!read || read.done) return;
        const messages = (rest + read.value).split("\n\n");
        rest = messages.pop() ?? "";
        for (const [, type, data] of messages.map((each) => each.match(/^event: (.*)\ndata: (.*)/s) ?? [])) {
          if (data) yield { type, ...JSON.parse(data) };
        }
      }
    } finally {
      reader?.cancel().catch(() => {});
    }
  }
}

/** Gives undefined if `signal` has aborted, or after a pause if the server gave no answer. */
async function unlessAway<T>(call: Promise<T>, signal?: AbortSignal, away?: () => void): Promise<T | undefined> {
  try {
    return await call;
  } catch (error) {
    if (signal?.aborted) return;
    if (!(error instanceof NoAnswer)) throw error;
    away?.();
    await sleep(Math.max(1000, error.retryAfterMs), signal);
  }
}
