import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { refusedAs } from "../api/refusals";
import { session } from "../api/session";
import { act, type Fields, submit } from "../ui/actions";
import { say } from "../ui/language";
import { isolated } from "../ui/names";
import { Title } from "../ui/parts";
import { showInAddress } from "../ui/route";
import { goOn } from "./destination";
import { invitation, NameFields, signedIn } from "./registering";
import { SignedIn, WaysBack } from "./SignIn";
import { signOut } from "./signOut";

async function signOutToJoin() {
  const code = invitation.get();
  if (await signOut()) invitation.set(code); // signing out forgets it
}

/** Where an operator's invitation leads. */
export function JoinPage({ query }: { query: URLSearchParams }) {
  const [me, code] = [session.use(), invitation.use() || query.get("code")];
  const [refusal, setRefusal] = useState("");
  useLayoutEffect(() => {
    const given = query.get("code");
    if (!given) return;
    query.delete("code");
    showInAddress("join"); // the code stays out of the browser's history
    invitation.set(given);
    setRefusal("");
  }, [query]);
  useEffect(() => {
    if (me && !code) goOn();
  }, [me, code]);

  async function join(field: Fields) {
    await signedIn(field).catch((error) => {
      if (!refusedAs(error, "forbidden")) throw error;
      setRefusal(error.message);
    });
  }
  if (!code) {
    const why = refusal && (
      <p class="trouble" role="alert">
        {refusal}
      </p>
    );
    return <SignedIn why={why}>{null}</SignedIn>;
  }
  return (
    <section class="panel narrow">
      <Title>{say("you_are_invited")}</Title>
      {me ? (
        <>
          <p>{say("invited_while_signed_in", { name: isolated(me.name) })}</p>
          <div class="row">
            <button type="button" class="primary" onClick={() => invitation.set("")}>
              {say("keep_this_account")}
            </button>
            <button type="button" onClick={() => act(signOutToJoin)}>
              {say("sign_out_and_join")}
            </button>
          </div>
        </>
      ) : (
        <>
          <p>{say("about_an_invitation")}</p>
          <form class="row end" onSubmit={submit(join)}>
            <NameFields />
            <button type="submit" class="primary">
              {say("join_this_server")}
            </button>
          </form>
          <h2>{say("played_here_before")}</h2>
          <WaysBack />
        </>
      )}
    </section>
  );
}
