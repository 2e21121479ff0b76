import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { api, ok } from "../api/client";
import { ignoring, refusedAs } from "../api/refusals";
import { type Me, session } from "../api/session";
import { act, type Fields, submit } from "../ui/actions";
import { isolated } from "../ui/names";
import { Field, Title } from "../ui/parts";
import { href } from "../ui/route";
import { NameFields, signedIn } from "./registering";
import { signOut } from "./signOut";
import { isFull, listTokens, ownToken } from "./tokens";

const BROWSERS = { Edg: "Edge", Firefox: "Firefox", Chrome: "Chrome", Safari: "Safari" };
const SYSTEMS = {
  Android: "Android",
  iPhone: "iPhone",
  iPad: "iPad",
  Mac: "a Mac",
  Windows: "Windows",
  Linux: "Linux",
};

function deviceName(): string {
  const among = (names: object) => Object.entries(names).find(([sign]) => navigator.userAgent.includes(sign))?.[1];
  return `${among(BROWSERS) ?? "A browser"} on ${among(SYSTEMS) ?? "a device"}`;
}

const redeem = (code: string) => ok(api.POST("/v1/sessions", { body: { code, name: deviceName() } }));

/** A token or a code starts with its player's id. A browser that has another account is asked to sign out first. */
async function makesRoomFor(secret: string): Promise<boolean> {
  const me = session.get();
  return !me || secret.startsWith(me.id) || signOut(`Sign out of ${isolated(me.name)}, to use another account?`);
}

async function adopt(me: Me) {
  if (!(await makesRoomFor(me.token))) return; // another tab may have signed in meanwhile
  session.set(me);
  return `Signed in as ${isolated(me.name)}.`;
}

async function withTyped(field: Fields) {
  const secret = field("secret").replace(/^.*[?&]code=([^&]*).*$/, "$1");
  try {
    return await adopt(await redeem(secret));
  } catch (error) {
    const isToken = refusedAs(error, "unauthenticated") && /^[!-~]+$/.test(secret);
    const found = isToken && (await api.GET("/v1/players/me", { headers: { Authorization: `Bearer ${secret}` } })).data;
    if (!found) throw error;
    return adopt({ ...found, token: secret });
  }
}

async function followLink(code: string, table: string | null) {
  if (!(await makesRoomFor(code))) return location.replace("#/");
  // Every link that is followed takes one of the player's 20 tokens, so one that is not needed is left alone.
  const own = session.get()
    ? ownToken((await listTokens().catch(ignoring("unauthenticated"))) ?? undefined)
    : undefined;
  const said = own && (table || isFull(own)) ? undefined : await adopt(await redeem(code));
  location.replace(href(table ? `tables/${encodeURIComponent(table)}` : ""));
  return said;
}

/** Where a sign-in link leads. */
export function SignInLink({ query }: { query: URLSearchParams }) {
  useEffect(() => {
    const code = query.get("code");
    query.delete("code");
    history.replaceState(null, "", "#/sign-in"); // the code stays out of the browser's history
    if (code) act(() => followLink(code, query.get("table")));
  }, [query]);
  return (
    <SignedIn>
      <section class="panel narrow">
        <Title>You are signed in</Title>
        <a href="#/">Go to the lobby</a>
      </section>
    </SignedIn>
  );
}

export function SignedIn({ children }: { children: ComponentChildren }) {
  if (session.use()) return children;
  return (
    <section class="panel narrow">
      <Title>Who is playing?</Title>
      <form class="row end" onSubmit={submit(signedIn)}>
        <NameFields />
        <button type="submit" class="primary">
          Continue
        </button>
      </form>
      <h2>Played here before?</h2>
      <p>On a device that is signed in, open Account and choose “Sign in on another device”. Or:</p>
      <form class="row end" onSubmit={submit(withTyped)}>
        <Field label="Recovery code or token">
          <input name="secret" type="password" required autocomplete="current-password" />
        </Field>
        <button type="submit">Sign in</button>
      </form>
    </section>
  );
}
