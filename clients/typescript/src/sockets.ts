// Whatever goes wrong with a socket throws `SocketLost`, and the client then uses REST.
import { WebSocket } from "isows";
import { refusal } from "./errors.js";
import { TEMPORARY } from "./transport.js";
import type { Schemas } from "./types.js";

const ANSWER_WITHIN_MS = 8000;
const PING_AFTER_MS = 10_000;
const LONGEST_PAUSE_MS = 60_000; // between attempts to open one

type Hello = Omit<Schemas["HelloMessage"], "type">;
type Incoming = Schemas["SocketAnswer"] | Schemas["SocketNews"];

export class SocketLost extends Error {}

export function unlessLost(error: unknown): undefined {
  if (!(error instanceof SocketLost)) throw error;
}

/** Messages in the order in which they came. A null ends them. */
class Inbox {
  readonly waiting: (Incoming | null)[] = [];
  private wake = () => {};

  put(message: Incoming | null): void {
    this.waiting.push(message);
    this.wake();
  }

  async take(signal?: AbortSignal): Promise<Incoming | null> {
    while (!this.waiting.length && !signal?.aborted) {
      await new Promise<void>((wake) => {
        this.wake = wake;
        signal?.addEventListener("abort", this.wake as () => void);
      });
      signal?.removeEventListener("abort", this.wake);
    }
    return signal?.aborted ? null : (this.waiting.shift() ?? null);
  }
}

const keyOf = (about: { table: string; player?: string | null }) => `${about.table} ${about.player ?? ""}`;

export class Socket {
  lost = false;
  /** Resolves once the server has taken the hello. */
  readonly ready: Promise<Schemas["SocketGreeting"]>;
  private readonly connection: InstanceType<typeof WebSocket>;
  private readonly notices = new Inbox();
  private readonly inboxes = new Map<unknown, Inbox>(); // by a message's id, and by table and player
  private unsent: string[] | null = []; // until it opens
  private lastId = 0;
  private quiet = false;
  private readonly pinger: ReturnType<typeof setInterval>;

  constructor(
    url: string,
    readonly hello: Hello,
  ) {
    try {
      this.connection = new WebSocket(`${url.replace(/^http/, "ws")}/v1/socket`);
    } catch {
      throw new SocketLost(); // as when a page's security policy forbids it
    }
    this.pinger = setInterval(() => this.ping(), PING_AFTER_MS);
    this.connection.onopen = () => {
      for (const message of this.unsent ?? []) this.connection.send(message);
      this.unsent = null;
    };
    this.connection.onmessage = ({ data }) => this.hear(JSON.parse(data));
    this.connection.onerror = this.connection.onclose = () => this.close();
    this.ready = (this.ask({ type: "hello", ...hello }) as typeof this.ready).catch((error) => {
      this.close();
      throw error;
    });
  }

  close(): void {
    if (this.lost) return;
    this.lost = true;
    clearInterval(this.pinger);
    this.connection.close();
    for (const inbox of [this.notices, ...this.inboxes.values()]) inbox.put(null);
  }

  /** Gives the answer's body. Whatever reaches `inbox` before the answer is dropped. */
  async ask(message: Schemas["SocketRequest"], inbox = new Inbox()): Promise<unknown> {
    if (this.lost) throw new SocketLost();
    const [id, timer] = [++this.lastId, setTimeout(() => this.close(), ANSWER_WITHIN_MS)];
    this.inboxes.set(id, inbox);
    this.send({ ...message, id });
    let answer = await inbox.take();
    while (answer && !("status" in answer)) answer = await inbox.take();
    clearTimeout(timer);
    this.inboxes.delete(id);
    // After a 401, REST renews the token, or says that it has ended.
    if (!answer || [401, ...TEMPORARY].includes(answer.status)) throw new SocketLost();
    if (answer.status >= 400) throw refusal(answer.body);
    return answer.body;
  }

  /** Yields updates until the server stops sending them. Those that wait for a slow caller come as one. */
  async *follow(message: Schemas["FollowMessage"], signal?: AbortSignal): AsyncGenerator<Schemas["FollowedUpdate"]> {
    const [key, inbox] = [keyOf(message), new Inbox()];
    if (this.inboxes.has(key)) throw new SocketLost(); // the server would replace the first follower with this one
    this.inboxes.set(key, inbox);
    try {
      await this.ask(message, inbox);
      const events: Schemas["Event"][] = [];
      for (let news = await inbox.take(signal); news && "type" in news && news.type === "update"; ) {
        events.push(...news.body.events);
        const isLast = !inbox.waiting.length || news.body.table?.status === "finished";
        if (isLast) yield { ...news.body, events: events.splice(0) };
        news = await inbox.take(signal);
      }
    } finally {
      this.inboxes.delete(key);
      if (!this.lost) this.send({ type: "unfollow", table: message.table, player: message.player });
    }
  }

  async nextNotice(signal?: AbortSignal): Promise<Schemas["PlayersNotice"] | undefined> {
    return ((await this.notices.take(signal)) as Schemas["SocketNotice"] | null)?.body;
  }

  private send(message: Schemas["SocketRequest"]): void {
    if (this.unsent) this.unsent.push(JSON.stringify(message));
    else this.connection.send(JSON.stringify(message));
  }

  private hear(message: Incoming): void {
    this.quiet = false;
    if ("status" in message) this.inboxes.get(message.id)?.put(message);
    else ("table" in message ? this.inboxes.get(keyOf(message)) : this.notices)?.put(message);
  }

  /** A script sees no ping frames, so only an answer shows that a quiet connection is alive. */
  private ping(): void {
    if (this.quiet) this.ask({ type: "ping" }).catch(() => this.close());
    this.quiet = true;
  }
}

/** One socket for all the tables that a client follows. It is open only while there are any, so that Node can exit. */
export class SharedSocket {
  private socket?: Socket;
  private users = 0;
  private pauseMs = 0;
  private notBefore = 0;

  constructor(
    private readonly url: string,
    private readonly lang?: string,
  ) {}

  get msToNextAttempt(): number {
    return Math.max(0, this.notBefore - performance.now());
  }

  /** For when the whole server is away. Its socket may then work as soon as it is back. */
  tryAgainAtOnce(): void {
    this.pause(0);
  }

  /** Call `release` afterwards, whether or not this throws. */
  async acquire(token: string | undefined, mayOpen: boolean): Promise<Socket> {
    this.users++;
    if (this.socket?.hello.token !== token) this.socket?.close();
    if (!this.socket || this.socket.lost) {
      if (!mayOpen || this.msToNextAttempt) throw new SocketLost();
      this.socket = new Socket(this.url, { token, notices: false, lang: this.lang });
      this.socket.ready.then(
        () => this.pause(0),
        () => this.pause(Math.min(2 * this.pauseMs + 1000, LONGEST_PAUSE_MS)),
      );
    }
    const socket = this.socket;
    await socket.ready;
    return socket;
  }

  release(): void {
    if (!--this.users) this.socket?.close();
  }

  private pause(ms: number): void {
    this.pauseMs = ms;
    this.notBefore = performance.now() + ms;
  }
}
