import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api, ok, Refusal } from "../api/client";
import { type Me, session } from "../api/session";
import { Copyable, Field, Popup, Title, Trouble } from "../ui/parts";
import { useAction } from "../ui/work";

const GUEST = `Guest ${100 + Math.floor(Math.random() * 900)}`;

/** Registers on first need, from a form that has `NameFields`. */
export async function signedIn(field: (name: string) => string): Promise<Me> {
  const header = field("key") ? { "Registration-Key": field("key") } : {};
  const me =
    session.get() ??
    (await ok(api.POST("/v1/players", { params: { header }, body: { name: field("name") || GUEST } })));
  session.set(me);
  return me;
}

export function NameFields({ error }: { error?: Error }) {
  const [closed, setClosed] = useState(false);
  if (!closed && error instanceof Refusal && error.problem.code === "forbidden") setClosed(true);
  if (session.use()) return null;
  return (
    <>
      <Field label="Your name">
        <input name="name" placeholder={GUEST} maxLength={40} autocomplete="nickname" />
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

function SignIn() {
  const [fresh, known] = [useAction(), useAction()];
  async function withToken(field: (name: string) => string) {
    const token = field("token");
    if (!/^[!-~]+$/.test(token))
      throw new Error("That is not a token. Copy it again from Account on your other device.");
    session.set({ ...(await ok(api.GET("/v1/players/me", { headers: { Authorization: `Bearer ${token}` } }))), token });
  }
  return (
    <section class="panel narrow">
      <Title>Who is playing?</Title>
      <form class="row end" onSubmit={fresh.submit(signedIn)}>
        <NameFields error={fresh.error} />
        <button type="submit" class="primary">
          Continue
        </button>
      </form>
      <Trouble error={fresh.error} />
      <h2>Played here before?</h2>
      <form class="row end" onSubmit={known.submit(withToken)}>
        <Field label="Your token">
          <input name="token" type="password" required autocomplete="current-password" />
        </Field>
        <button type="submit">Sign in</button>
      </form>
      <Trouble error={known.error} />
    </section>
  );
}

function Account({ me }: { me: Me }) {
  const action = useAction();
  const [shown, setShown] = useState(false);
  async function rename(field: (name: string) => string) {
    session.set({ ...me, ...(await ok(api.PATCH("/v1/players/me", { body: { name: field("name") } }))) });
  }
  return (
    <section class="panel narrow">
      <Title tab="Account">{me.name}</Title>
      <form class="row end" onSubmit={action.submit(rename)}>
        <Field label="Your name">
          <input name="name" defaultValue={me.name} required maxLength={40} />
        </Field>
        <button type="submit">{action.busy ? "Saving…" : "Rename"}</button>
      </form>
      <Trouble error={action.error} />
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
      <Popup label="Sign out">
        <p>Without your token you cannot come back to this account.</p>
        <button type="button" class="primary" onClick={() => session.set(null)}>
          I have saved it. Sign out
        </button>
      </Popup>
    </section>
  );
}
