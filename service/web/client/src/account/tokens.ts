import { api, ok } from "../api/client";
import { ignoring } from "../api/refusals";
import type { Schemas } from "../api/types";

export const SCOPES = {
  play: "Play with no stakes, and keep decks",
  money: "Play for stakes, and write in books",
  account: "Manage this account and its tokens",
};

export const listTokens = () => ok(api.GET("/v1/players/me/tokens"));

/** Ends a token. A retry after a lost reply finds it ended already, which counts as success. */
export const endToken = (token: string) =>
  ok(api.DELETE("/v1/players/me/tokens/{token}", { params: { path: { token } } })).catch(
    ignoring("not_found", "unauthenticated"),
  );

/** Whether the token has every scope and never expires. */
export const isFull = (token?: Schemas["ListedToken"]) =>
  token?.scopes.length === Object.keys(SCOPES).length && !token.expires_at;

export const ownToken = (list?: Schemas["TokenList"]) => list?.items.find(({ current }) => current);
