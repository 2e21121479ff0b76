import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api, ok } from "../api/client";
import { randomFor } from "../api/intentions";
import { ignoring, NoAnswer, refusedAs } from "../api/refusals";
import { useServer } from "../api/server";
import { session } from "../api/session";
import type { Schemas } from "../api/types";
import { act, type Fields, submit } from "../ui/actions";
import { say } from "../ui/language";
import { isolated } from "../ui/names";
import { Field, Title } from "../ui/parts";
import { href, showInAddress } from "../ui/route";
import { goOn } from "./destination";
import { deviceName } from "./deviceName";
import { signedByPasskey, WherePasskeysWork } from "./Passkeys";
import { afterRecovery } from "./Recovery";
import { codeIn, NameFields, signedIn } from "./registering";
import { signOut } from "./signOut";
import { isFull, listTokens, ownToken } from "./tokens";

function redeem(proof: Omit<Schemas["NewSession"], "name">) {
  // The usual key is kept under the request's body, which would store the code.
  const header = { "Idempotency-Key": randomFor("a sign-in") };
  return ok(api.POST("/v1/sessions", { params: { header }, body: { ...proof, name: deviceName() } }));
}

/** Switches to another account. Call it only with a working token, so that a dead link never signs the browser out. */
async function adopt({ recovered, ...other }: Schemas["PlayerWithToken"]) {
  const me = session.get();
  const question = say("switch_accounts", { name: isolated(me?.name ?? ""), other: isolated(other.name) });
  if (me && me.id !== other.id && !(await signOut(question))) return;
  session.set(other);
  if (recovered) await afterRecovery();
  return say("signed_in_as_name", { name: isolated(other.name) });
}

async function withTyped(field: Fields) {
  const secret = codeIn(field("secret"));
  try {
    return await adopt(await redeem({ code: secret }));
  } catch (error) {
    const isToken = refusedAs(error, "unauthenticated") && /^[!-~]+$/.test(secret);
    const found = isToken && (await api.GET("/v1/players/me", { headers: { Authorization: `Bearer ${secret}` } })).data;
    if (!found) throw error;
    return adopt({ ...found, token: secret });
  }
}

async function followLink(code: string, table: string | null) {
  const me = session.get();
  const isMine = me && code.startsWith(me.id); // a code starts with its player's id
  const own = ownToken((isMine && (await listTokens().catch(ignoring("unauthenticated")))) || undefined);
  let said: string | undefined;
  // Following a link uses one of the player's 20 tokens, so a link that is not needed is not followed.
  if (!own || !(table || isFull(own))) {
    const other = await redeem({ code });
    said = await adopt(other);
    if (!said) {
      const headers = { Authorization: `Bearer ${other.token}` };
      await api.DELETE("/v1/players/me/tokens/{token}", { params: { path: { token: "current" } }, headers });
      return location.replace("#/");
    }
  }
  if (table) location.replace(href(`tables/${encodeURIComponent(table)}`));
  else goOn();
  return said;
}

/** Where a sign-in link leads. */
export function SignInLink({ query }: { query: URLSearchParams }) {
  const [unanswered, setUnanswered] = useState<string>();
  const follow = (code: string) =>
    act(() =>
      followLink(code, query.get("table")).catch((error) => {
        setUnanswered(error instanceof NoAnswer ? code : undefined);
        throw error;
      }),
    );
  useEffect(() => {
    const code = query.get("code");
    query.delete("code");
    showInAddress("sign-in"); // the code stays out of the browser's history
    if (code) follow(code);
  }, [query]);
  if (unanswered) {
    return (
      <section class="panel narrow">
        <Title>{say("the_link_has_not_signed")}</Title>
        <button type="button" class="primary" onClick={() => follow(unanswered)}>
          {say("try_again")}
        </button>
      </section>
    );
  }
  return (
    <SignedIn>
      <section class="panel narrow">
        <Title>{say("you_are_signed_in")}</Title>
        <a href="#/">{say("go_to_the_lobby")}</a>
      </section>
    </SignedIn>
  );
}

type Around = { children: ComponentChildren; why?: ComponentChildren; after?: ComponentChildren };

/** Shows its children to a player. A visitor gets the ways to make an account or sign in, between `why` and `after`. */
export function SignedIn({ children, why, after }: Around) {
  const [me, server] = [session.use(), useServer()];
  if (me) return children;
  return (
    <section class="panel narrow">
      <Title>{server?.private ? say("this_server_is_private") : say("who_is_playing")}</Title>
      {server?.private && <p>{say("about_a_private_server")}</p>}
      {why}
      <form class="row end" onSubmit={submit(signedIn)}>
        <NameFields />
        <button type="submit" class="primary">
          {say("continue")}
        </button>
      </form>
      <h2>{say("played_here_before")}</h2>
      <WaysBack />
      {after}
    </section>
  );
}

export const WaysBack = () => (
  <>
    <WherePasskeysWork>
      <button type="button" onClick={() => act(async () => adopt(await redeem({ passkey: await signedByPasskey() })))}>
        {say("sign_in_with_a_passkey")}
      </button>
    </WherePasskeysWork>
    <p>{say("on_a_device")}</p>
    <form class="row end" onSubmit={submit(withTyped)}>
      <Field label={say("recovery_code_or_token")}>
        <input name="secret" type="password" required autocomplete="current-password" />
      </Field>
      <button type="submit">{say("sign_in")}</button>
    </form>
  </>
);
