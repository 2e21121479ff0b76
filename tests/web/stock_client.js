// A site that uses oauth4webapi, and knows only the server's address.
import * as oauth from "/oauth4webapi.js";

const loopback = { [oauth.allowInsecureRequests]: true };
const [client, none, back] = [{ client_id: "stock" }, oauth.None(), `${location.origin}/`];

async function discover(address) {
  const issuer = new URL(address);
  const reply = await oauth.discoveryRequest(issuer, { algorithm: "oauth2", ...loopback });
  return oauth.processDiscoveryResponse(issuer, reply);
}

export async function start(address) {
  sessionStorage.verifier = oauth.generateRandomCodeVerifier();
  const code_challenge = await oauth.calculatePKCECodeChallenge(sessionStorage.verifier);
  const query = { ...client, response_type: "code", redirect_uri: back, scope: "play money", state: "s" };
  const pkce = { code_challenge, code_challenge_method: "S256" };
  return `${(await discover(address)).authorization_endpoint}?${new URLSearchParams({ ...query, ...pkce })}`;
}

/** Takes the code, plays a move with a refreshed token, and revokes it. Gives what it saw. */
export async function finish(address) {
  const server = await discover(address);
  const [asking, answer] = [[server, client, none], oauth.validateAuthResponse(server, client, new URL(location), "s")];
  const granted = await oauth.authorizationCodeGrantRequest(...asking, answer, back, sessionStorage.verifier, loopback);
  let tokens = await oauth.processAuthorizationCodeResponse(server, client, granted);

  function call(path, body) {
    const [method, headers] = [body ? "POST" : "GET", new Headers({ "Content-Type": "application/json" })];
    return oauth
      .protectedResourceRequest(tokens.access_token, method, new URL(path, address), headers, JSON.stringify(body), loopback)
      .then((reply) => reply.json(), (error) => error.cause[0].parameters.error);
  }
  async function refresh() {
    const reply = await oauth.refreshTokenGrantRequest(...asking, tokens.refresh_token, loopback);
    return oauth.processRefreshTokenResponse(server, client, reply);
  }

  const path = `/v1/tables/${(await call("/v1/tables", { game: "mediatore" })).id}`;
  for (const seat of [{}, ...Array(3).fill({ bot: "random" })]) await call(`${path}/seats`, seat);
  tokens = await refresh();
  let table = { version: 0, legal_moves: [] };
  while (!table.legal_moves.length) ({ table } = await call(`${path}/events?after=${table.version}&wait=25`));
  const moved = (await call(`${path}/moves`, table.legal_moves[0])).events.length > 0;
  const books = await call("/v1/books");
  await oauth.processRevocationResponse(await oauth.revocationRequest(...asking, tokens.refresh_token, loopback));
  const revoked = [await call("/v1/players/me"), await refresh().catch((error) => error.error)];
  return { scope: tokens.scope, moved, books, revoked };
}
