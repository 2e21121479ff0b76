import { api, ok } from "../api/client";
import { refusedAs } from "../api/refusals";
import { session } from "../api/session";
import type { Fields } from "../ui/actions";
import { say } from "../ui/language";
import { Field } from "../ui/parts";
import { watched } from "../ui/watched";

const GUEST = say("guest", { number: 100 + Math.floor(Math.random() * 900) });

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

export function NameFields() {
  const [me, closed] = [session.use(), needsKey.use()];
  if (me) return null;
  return (
    <>
      <Field label={say("your_name")}>
        <input name="name" dir="auto" placeholder={GUEST} maxLength={40} autocomplete="nickname" />
      </Field>
      {closed && (
        <Field label={say("registration_key")}>
          <input name="key" />
        </Field>
      )}
    </>
  );
}
