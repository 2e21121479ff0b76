import { api, ok } from "../api/client";
import { refusedAs } from "../api/refusals";
import { type Me, session } from "../api/session";
import { act, ask, type Fields, submit } from "../ui/actions";
import { isolated } from "../ui/names";
import { Field, Title, Trouble } from "../ui/parts";
import { forgetEverything } from "../ui/remembered";
import { useLoaded } from "../ui/work";
import { Devices } from "./Devices";
import { hasRecoveryCode, showRecoveryCode } from "./Recovery";
import { isDeleted } from "./SignedOut";
import { signOut } from "./signOut";
import { isFull, listTokens, ownToken } from "./tokens";

const REFRESH_MS = 4000;

async function deleteAccount(me: Me) {
  const text = (
    <>
      <p>Your name, decks and tokens are erased for good. Your past games stay for the others, with no name.</p>
      <p>
        You leave your books, so you must be square in each. If you are the treasurer of a book that has other members,
        first make one of them the treasurer, on the book's Members tab.
      </p>
    </>
  );
  if (!(await ask("Delete your account?", text, "Delete it for good"))) return;
  await ok(api.DELETE("/v1/players/me")).catch(async (error) => {
    // A retry after a lost reply finds the account gone, which counts as success.
    if (!(refusedAs(error, "unauthenticated") && (await isDeleted(me.id)))) throw error;
  });
  forgetEverything();
  return "Your account is deleted.";
}

export function AccountPage({ me }: { me: Me }) {
  const { value: tokens, error, reload } = useLoaded(listTokens, [], REFRESH_MS);
  const own = ownToken(tokens);
  const manages = !!own?.scopes.includes("account");
  async function rename(field: Fields) {
    session.set({ ...me, ...(await ok(api.PATCH("/v1/players/me", { body: { name: field("name") } }))) });
    return "Renamed.";
  }
  return (
    <div class="columns">
      <section class="panel">
        <Title tab="Account">{isolated(me.name)}</Title>
        <Trouble error={error} />
        {own && !manages && <p>This browser was signed in with a limited link, and cannot change the account.</p>}
        {manages && (
          <form class="row end" onSubmit={submit(rename)}>
            <Field label="Your name">
              <input key={me.name} name="name" dir="auto" defaultValue={me.name} required maxLength={40} />
            </Field>
            <button type="submit">Rename</button>
          </form>
        )}
        {isFull(own) && (
          <>
            <h2>Recovery code</h2>
            <p>
              It gets your account back if you lose every device. You have {hasRecoveryCode(tokens) ? "one" : "none"}.
            </p>
            <button type="button" onClick={() => act(() => showRecoveryCode(tokens).then(reload))}>
              {hasRecoveryCode(tokens) ? "Replace my recovery code" : "Get a recovery code"}
            </button>
          </>
        )}
        <h3>Leaving</h3>
        <div class="row">
          <button type="button" onClick={() => act(async () => (await signOut()) && "Signed out.")}>
            Sign out
          </button>
          {manages && (
            <button type="button" onClick={() => act(() => deleteAccount(me))}>
              Delete my account
            </button>
          )}
        </div>
      </section>
      {tokens && !error && <Devices tokens={tokens.items} manages={manages} reload={reload} />}
    </div>
  );
}
