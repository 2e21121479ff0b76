import { api, ok } from "../api/client";
import { refusedAs } from "../api/refusals";
import { useServer } from "../api/server";
import { session } from "../api/session";
import type { Fields } from "../ui/actions";
import { say } from "../ui/language";
import { Field } from "../ui/parts";
import { remembered } from "../ui/remembered";

const GUEST = say("guest", { number: 100 + Math.floor(Math.random() * 900) });

/** The code of the operator's invitation that this tab was opened with. */
export const invitation = remembered("mazzo.invitation", "", { storage: "sessionStorage" });

/** A whole link can be pasted where its code is asked for. */
export const codeIn = (typed: string) => typed.replace(/^.*[?&]code=([^&]*).*$/, "$1").replace(/\s/g, "");

/** Registers on first need, from a form that has `NameFields`. An account that another tab made first is kept. */
export async function signedIn(field: Fields): Promise<void> {
  async function register() {
    if (session.get()) return;
    const key = field("key").includes("code=") ? codeIn(field("key")) : field("key") || invitation.get();
    if (/[^ -~\xa0-\xff]/.test(key)) throw new Error(say("that_is_no_invitation")); // no header can hold it
    const header = key ? { "Registration-Key": key } : {};
    const me = await ok(api.POST("/v1/players", { params: { header }, body: { name: field("name") || GUEST } }));
    if (!session.get()) session.set(me);
    invitation.set("");
  }
  try {
    // A page that is served over plain http has no locks.
    await (navigator.locks?.request("mazzo.me", register) ?? register());
  } catch (error) {
    if (refusedAs(error, "forbidden")) invitation.set("");
    throw error;
  }
}

export function NameFields() {
  const [me, server, invited] = [session.use(), useServer(), invitation.use()];
  if (me) return null;
  return (
    <>
      <Field label={say("your_name")}>
        <input name="name" dir="auto" placeholder={GUEST} maxLength={40} autocomplete="nickname" />
      </Field>
      {server?.registration === "closed" && !invited && (
        <Field label={say("registration_key")}>
          <input name="key" required autocomplete="off" />
        </Field>
      )}
    </>
  );
}
