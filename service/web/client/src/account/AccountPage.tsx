import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api, ok } from "../api/client";
import { refusedAs } from "../api/refusals";
import { type Me, session } from "../api/session";
import { act, ask, type Fields, submit } from "../ui/actions";
import { isolated } from "../ui/names";
import { Copyable, Field, Title } from "../ui/parts";
import { forgetEverything } from "../ui/remembered";
import { watched } from "../ui/watched";

const GUEST = `Guest ${100 + Math.floor(Math.random() * 900)}`;

const needsKey = watched(false);

/** Registers on first need, from a form that has `NameFields`. An account that another tab made first is kept. */
export async function signedIn(field: Fields): Promise<void> {
  async function register() {
    if (session.get()) return;
    const header = field("key") ? { "Registration-Key": field("key") } : {};
    const me = await ok(api.POST("/v1/players", { params: { header }, body: { name: field("name") || GUEST } }));
    if (!session.get()) session.set(me);
  }
  try {
    // A page that is served over plain http has no locks.
    await (navigator.locks?.request("mazzo.me", register) ?? register());
  } catch (error) {
    if (refusedAs(error, "forbidden")) needsKey.set(true);
    throw error;
  }
}

/** Makes this the browser's account, with a question first if it has another. */
async function adopt(me: Me): Promise<void> {
  const stored = session.get();
  if (stored && stored.id !== me.id) {
    const loss = `This browser is signed in as ${isolated(stored.name)}. Without that account's token you lose it.`;
    if (!(await ask(`Switch to ${isolated(me.name)}?`, loss, "Switch accounts"))) return;
    forgetEverything();
  }
  session.set(me);
}

export function NameFields() {
  const [me, closed] = [session.use(), needsKey.use()];
  if (me) return null;
  return (
    <>
      <Field label="Your name">
        <input name="name" dir="auto" placeholder={GUEST} maxLength={40} autocomplete="nickname" />
      </Field>
      {closed && (
        <Field label="Registration key">
          <input name="key" />
        </Field>
      )}
    </>
  );
}

export function SignedIn({ children }: { children: ComponentChildren }) {
  return session.use() ? children : <SignIn />;
}

export function AccountPage() {
  const me = session.use();
  return me ? <Account me={me} /> : <SignIn />;
}

async function withToken(field: Fields) {
  const token = field("token");
  const headers = { Authorization: `Bearer ${token}` };
  const found = /^[!-~]+$/.test(token) && (await api.GET("/v1/players/me", { headers })).data;
  if (!found) throw new Error("That is not a valid token. Copy it again from Account on your other device.");
  await adopt({ ...found, token });
}

const SignIn = () => (
  <section class="panel narrow">
    <Title>Who is playing?</Title>
    <form class="row end" onSubmit={submit(signedIn)}>
      <NameFields />
      <button type="submit" class="primary">
        Continue
      </button>
    </form>
    <h2>Played here before?</h2>
    <form class="row end" onSubmit={submit(withToken)}>
      <Field label="Your token">
        <input name="token" type="password" required autocomplete="current-password" />
      </Field>
      <button type="submit">Sign in</button>
    </form>
  </section>
);

function Account({ me }: { me: Me }) {
  const [shown, setShown] = useState(false);
  async function rename(field: Fields) {
    session.set({ ...me, ...(await ok(api.PATCH("/v1/players/me", { body: { name: field("name") } }))) });
    return "Renamed.";
  }
  async function signOut() {
    const loss = "Without your token you cannot come back to this account. Decks that are not saved are lost.";
    if (await ask("Sign out?", loss, "I have saved it. Sign out")) forgetEverything();
  }
  return (
    <section class="panel narrow">
      <Title tab="Account">{isolated(me.name)}</Title>
      <form class="row end" onSubmit={submit(rename)}>
        <Field label="Your name">
          <input name="name" dir="auto" defaultValue={me.name} required maxLength={40} />
        </Field>
        <button type="submit">Rename</button>
      </form>
      <h2>Keep your token</h2>
      <p>
        It is your only key to your tables and books. Save it somewhere safe, and paste it under Sign in on another
        device. Anyone who has it can play as you.
      </p>
      {shown ? (
        <Copyable label="Your token" text={me.token} />
      ) : (
        <button type="button" onClick={() => setShown(true)}>
          Show my token
        </button>
      )}
      <p />
      <button type="button" onClick={() => act(signOut)}>
        Sign out
      </button>
    </section>
  );
}
