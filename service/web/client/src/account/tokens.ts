import { api, ok } from "../api/client";
import { ignoring } from "../api/refusals";
import type { Schemas } from "../api/types";
import { say } from "../ui/language";
import { isolated } from "../ui/names";

export const REFRESH_MS = 4000;
export const SCOPES = ["play", "money", "account"] as const;

const NONE_SHOWN: Schemas["TokenList"] = { items: [], next: null, has_recovery_code: false, has_passkey: false };

/** A token that was made to read less may not list any, not even itself. */
export const listTokens = async () =>
  (await ok(api.GET("/v1/players/me/tokens")).catch(ignoring("insufficient_scope"))) ?? NONE_SHOWN;

/** Ends a token. A retry after a lost reply finds it ended already, which counts as success. */
export const endToken = (token: string) =>
  ok(api.DELETE("/v1/players/me/tokens/{token}", { params: { path: { token } } })).catch(
    ignoring("not_found", "unauthenticated"),
  );

/** Whether the token has every scope and never expires. */
export const isFull = (token?: Schemas["ListedToken"]) => token?.scopes.length === SCOPES.length && !token.expires_at;

export const ownToken = (list?: Schemas["TokenList"]) => list?.items.find(({ current }) => current);

/** The server gives English names to the tokens that nobody named. */
export function tokenName({ name, by_operator }: Schemas["ListedToken"]): string {
  if (by_operator && name === "Issued by the operator") return say("issued_by_the_operator");
  if (name === "First token") return say("the_first_device");
  return name === "Unnamed token" ? say("unnamed_token") : isolated(name);
}
