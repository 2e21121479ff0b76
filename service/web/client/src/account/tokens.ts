import { api, ok } from "../api/client";
import { ignoring } from "../api/refusals";
import type { Schemas } from "../api/types";
import { say } from "../ui/language";
import { isolated } from "../ui/names";

export const SCOPES = {
  play: say("play_with_no_stakes"),
  money: say("play_for_stakes_and_write"),
  account: say("manage_this_account_and_its_tokens"),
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

/** The server gives English names to the tokens that nobody named. */
export function tokenName({ name }: Schemas["ListedToken"]): string {
  if (name === "First token") return say("the_first_device");
  return name === "Unnamed token" ? say("unnamed_token") : isolated(name);
}
