import { notMazzo, refusal } from "../errors.js";
import type { Options } from "../transport.js";
import type { Data, Kind } from "./types.js";

/** Sends a request as one player, with retries and no evidence. */
export type Transmit = (request: Request, options?: Options) => Promise<Response>;

export const pathOf = (kind: Kind, id: string) => `/v1/${kind}s/${encodeURIComponent(id)}`;

/** The library's own reads. The caller is not shown them. */
export class Reader {
  constructor(
    private readonly url: string,
    private readonly transmit: Transmit,
    readonly invite?: string,
    private readonly signal?: AbortSignal,
  ) {}

  /** An invite that was given first stays. */
  invited(invite: unknown): Reader {
    if (this.invite || typeof invite !== "string" || !/^[!-~]+$/.test(invite)) return this;
    return new Reader(this.url, this.transmit, invite, this.signal);
  }

  async get<Body = Data>(path: string, options?: Options): Promise<Body> {
    const headers: HeadersInit = this.invite ? { Invite: this.invite } : {};
    const reply = await this.transmit(new Request(this.url + path, { headers, signal: this.signal }), options);
    const body = await reply.json().catch((error) => {
      throw notMazzo(error);
    });
    if (!reply.ok) throw refusal(body);
    return body;
  }
}
