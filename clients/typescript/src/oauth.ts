import * as oauth from "oauth4webapi";
import { NoAnswer, notMazzo, OAuthRefused } from "./errors.js";
import { type Options, send, sleep } from "./transport.js";

const RENEW_AHEAD_MS = 90_000; // longer than a long poll, so that no token expires during one
const SLOW_DOWN_SECONDS = 5;

type Keeper = Pick<Storage, "getItem" | "setItem" | "removeItem">;
type Tokens = { access_token: string; refresh_token: string; scope: string; renew_at: number };
type Flow = { state: string; verifier: string; redirectUri: string };

export type OAuthOptions = Pick<Options, "patienceMs"> & {
  /** An application's key. Never put one in a page. */
  clientSecret?: string;
  /** Keeps the tokens, such as `localStorage`. Default: memory, which a redirect in a browser does not outlast. */
  storage?: Keeper;
};

function inMemory(): Keeper {
  const items = new Map<string, string>();
  return {
    getItem: (name) => items.get(name) ?? null,
    setItem: items.set.bind(items),
    removeItem: items.delete.bind(items),
  };
}

/** Gives oauth4webapi's errors the library's own types. */
function reworded(error: unknown): never {
  if (error instanceof oauth.ResponseBodyError || error instanceof oauth.AuthorizationResponseError) {
    throw new OAuthRefused(error.error, error.error_description ?? "");
  }
  if (error instanceof oauth.WWWAuthenticateChallengeError) throw new OAuthRefused("invalid_client", error.message);
  throw error instanceof oauth.OperationProcessingError ? notMazzo(error) : error;
}

/** One player's grant to one client. Give it to `Client` in place of a token. */
export class OAuth {
  readonly url: string;
  private readonly server: oauth.AuthorizationServer;
  private readonly client: oauth.Client;
  private readonly proof: oauth.ClientAuth;
  private readonly storage: Keeper;
  private readonly name: string;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    url: string,
    clientId: string,
    private readonly options: OAuthOptions = {},
  ) {
    this.url = new URL(url).href.replace(/\/+$/, "");
    this.server = {
      issuer: this.url,
      token_endpoint: `${this.url}/oauth/token`,
      revocation_endpoint: `${this.url}/oauth/revoke`,
      device_authorization_endpoint: `${this.url}/oauth/device`,
      authorization_response_iss_parameter_supported: true,
    };
    this.client = { client_id: clientId };
    this.proof = options.clientSecret ? oauth.ClientSecretPost(options.clientSecret) : oauth.None();
    this.storage = options.storage ?? inMemory();
    this.name = `mazzo ${this.url} ${clientId}`;
  }

  get signedIn(): boolean {
    return !!this.tokens;
  }

  /** What the player granted, which may be less than was asked for. */
  get scopes(): string[] {
    return this.tokens?.scope.split(" ").filter(Boolean) ?? [];
  }

  /** Gives the address to send the player's browser to. */
  async start(redirectUri: string, scopes: string[]): Promise<string> {
    const flow: Flow = {
      state: oauth.generateRandomState(),
      verifier: oauth.generateRandomCodeVerifier(),
      redirectUri,
    };
    this.storage.setItem(`${this.name} flow`, JSON.stringify(flow));
    const query = new URLSearchParams({
      response_type: "code",
      client_id: this.client.client_id,
      redirect_uri: redirectUri,
      scope: scopes.join(" "),
      state: flow.state,
      code_challenge: await oauth.calculatePKCECodeChallenge(flow.verifier),
      code_challenge_method: "S256",
    });
    return `${this.url}/oauth/authorize?${query}`;
  }

  /** Takes the address that the player's browser came back to. `externalId` links the player's account. */
  async finish(cameBackTo: string, { externalId }: { externalId?: string } = {}): Promise<void> {
    const flow: Flow | null = JSON.parse(this.storage.getItem(`${this.name} flow`) ?? "null");
    const answer = new URL(cameBackTo).searchParams;
    const issuer = answer.get("iss") ?? "";
    const isOurs = [this.url, this.url.replace("//127.0.0.1:", "//localhost:")].includes(issuer);
    if (!flow || answer.get("state") !== flow.state || !isOurs) {
      throw new OAuthRefused("invalid_response", `This is not ${this.url}'s answer to the latest start().`);
    }
    this.storage.removeItem(`${this.name} flow`);
    const [server, { client, proof }] = [{ ...this.server, issuer }, this];
    await this.alone(async () => {
      const valid = oauth.validateAuthResponse(server, client, answer, flow.state);
      const sending = this.sending({ externalId });
      const reply = await oauth.authorizationCodeGrantRequest(
        server,
        client,
        proof,
        valid,
        flow.redirectUri,
        flow.verifier,
        sending,
      );
      this.keep(await oauth.processAuthorizationCodeResponse(server, client, reply));
    });
  }

  /** Calls `show` with a link and a code for the player, and resolves once they have approved it. */
  async signInByCode(
    scopes: string[],
    show: (link: string, code: string) => void,
    { externalId, signal }: { externalId?: string; signal?: AbortSignal } = {},
  ): Promise<void> {
    const [{ server, client, proof }, sending] = [this, this.sending({ externalId })];
    const codes = await oauth
      .deviceAuthorizationRequest(server, client, proof, { scope: scopes.join(" ") }, sending)
      .then((reply) => oauth.processDeviceAuthorizationResponse(server, client, reply))
      .catch(reworded);
    show(codes.verification_uri_complete ?? codes.verification_uri, codes.user_code);
    for (let seconds = codes.interval ?? SLOW_DOWN_SECONDS; ; ) {
      await sleep(1000 * seconds, signal);
      signal?.throwIfAborted();
      try {
        return await this.alone(async () => {
          const reply = await oauth.deviceCodeGrantRequest(server, client, proof, codes.device_code, sending);
          this.keep(await oauth.processDeviceCodeResponse(server, client, reply));
        });
      } catch (error) {
        if (!(error instanceof OAuthRefused && ["authorization_pending", "slow_down"].includes(error.code)))
          throw error;
        if (error.code === "slow_down") seconds += SLOW_DOWN_SECONDS;
      }
    }
  }

  /** Ends the grant, and forgets its tokens. */
  signOut(): Promise<void> {
    return this.alone(async () => {
      if (!this.tokens) return;
      const { server, client, proof, tokens } = this;
      await oauth.processRevocationResponse(
        await oauth.revocationRequest(server, client, proof, tokens.refresh_token, this.sending()),
      );
      this.storage.removeItem(this.name);
    });
  }

  /** The access token, which is renewed shortly before it expires. It throws if there is no grant. */
  async token(): Promise<string> {
    if (this.tokens && Date.now() >= this.tokens.renew_at) {
      await this.renew(this.tokens.access_token, 0).catch((error) => {
        if (!(error instanceof NoAnswer)) throw error; // the request that needs the token waits out the outage
      });
    }
    if (!this.tokens) throw new OAuthRefused("invalid_grant", "The player has not signed in, or the grant has ended.");
    return this.tokens.access_token;
  }

  /** Gives a token in place of one that the server has refused. */
  async renewed(refused: string): Promise<string> {
    await this.renew(refused, this.options.patienceMs);
    return this.token();
  }

  private get tokens(): Tokens | null {
    return JSON.parse(this.storage.getItem(this.name) ?? "null");
  }

  private renew(old: string, patienceMs?: number): Promise<void> {
    return this.alone(async () => {
      const { server, client, proof, tokens } = this;
      if (tokens?.access_token !== old) return;
      try {
        const reply = await oauth.refreshTokenGrantRequest(
          server,
          client,
          proof,
          tokens.refresh_token,
          this.sending({ patienceMs }),
        );
        this.keep(await oauth.processRefreshTokenResponse(server, client, reply));
      } catch (error) {
        if (!(error instanceof oauth.ResponseBodyError && error.error === "invalid_grant")) throw error;
        this.storage.removeItem(this.name);
      }
    });
  }

  private keep({ access_token, refresh_token, scope = "", expires_in = 0 }: oauth.TokenEndpointResponse): void {
    const renew_at = Date.now() + Math.max(1000 * expires_in - RENEW_AHEAD_MS, 500 * expires_in, 1000);
    this.storage.setItem(this.name, JSON.stringify({ access_token, refresh_token, scope, renew_at }));
  }

  /** Two tabs that refreshed at once would look like a theft, so they take turns where the browser has locks. */
  private alone(work: () => Promise<void>): Promise<void> {
    const result = this.queue
      .then(async () => void (await (globalThis.navigator?.locks?.request(this.name, work) ?? work())))
      .catch(reworded);
    this.queue = result.catch(() => {});
    return result;
  }

  private sending({
    externalId,
    patienceMs = this.options.patienceMs,
  }: {
    externalId?: string;
    patienceMs?: number;
  } = {}) {
    return {
      [oauth.allowInsecureRequests]: ["localhost", "127.0.0.1", "[::1]"].includes(new URL(this.url).hostname),
      [oauth.customFetch]: (url: string, init: object) => send(new Request(url, init), { patienceMs }),
      additionalParameters: externalId ? { external_id: externalId } : ({} as Record<string, string>),
    };
  }
}
