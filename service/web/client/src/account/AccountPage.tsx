import { api, ok } from "../api/client";
import { refusedAs } from "../api/refusals";
import { type Me, session } from "../api/session";
import { failures } from "../evidence/failures";
import { Blocked } from "../moderation/Blocked";
import { MyHistory } from "../moderation/History";
import { MyStorage } from "../moderation/Storage";
import { useStanding } from "../moderation/standing";
import { act, ask, type Fields, submit } from "../ui/actions";
import { say } from "../ui/language";
import { isolated } from "../ui/names";
import { Field, Title, Trouble } from "../ui/parts";
import { forgetEverything } from "../ui/remembered";
import { useLoaded } from "../ui/work";
import { DeviceKey } from "./DeviceKey";
import { Devices } from "./Devices";
import { Grants } from "./Grants";
import { Passkeys } from "./Passkeys";
import { hasRecoveryCode, showRecoveryCode } from "./Recovery";
import { isDeleted } from "./SignedOut";
import { signOut } from "./signOut";
import { isFull, listTokens, ownToken, REFRESH_MS } from "./tokens";

async function deleteAccount(me: Me) {
  const text = (
    <>
      <p>{say("your_name_decks_and_tokens")}</p>
      <p>{say("the_evidence_is_erased", { failed: failures.get().length > 0 })}</p>
      <p>{say("you_leave_your_books_so")}</p>
    </>
  );
  if (!(await ask(say("delete_your_account"), text, say("delete_it_for_good")))) return;
  await ok(api.DELETE("/v1/players/me")).catch(async (error) => {
    // A retry after a lost reply finds the account gone, which counts as success.
    if (!(refusedAs(error, "unauthenticated") && (await isDeleted(me.id)))) throw error;
  });
  forgetEverything();
  return say("your_account_is_deleted");
}

export function AccountPage({ me }: { me: Me }) {
  const { value: tokens, error, reload } = useLoaded(listTokens, [], REFRESH_MS);
  const own = ownToken(tokens);
  const manages = !!own?.scopes.includes("account");
  const locked = useStanding()?.name_locked;
  async function rename(field: Fields) {
    session.set({ ...me, ...(await ok(api.PATCH("/v1/players/me", { body: { name: field("name") } }))) });
    return say("renamed");
  }
  return (
    <div class="columns">
      <div>
        <section class="panel">
          <Title tab={say("account")}>{isolated(me.name)}</Title>
          <Trouble error={error} />
          {tokens && !manages && <p>{say("this_browser_was_signed")}</p>}
          {locked && <p class="aside">{say("your_name_is_locked")}</p>}
          {manages && !locked && (
            <form class="row end" onSubmit={submit(rename)}>
              <Field label={say("your_name")}>
                <input key={me.name} name="name" dir="auto" defaultValue={me.name} required maxLength={40} />
              </Field>
              <button type="submit">{say("rename")}</button>
            </form>
          )}
          {manages && <Passkeys mayAdd={isFull(own)} />}
          {isFull(own) && (
            <>
              <h2 class="later">{say("recovery_code")}</h2>
              <p>{say("about_the_recovery_code", { has: hasRecoveryCode(tokens) })}</p>
              <button type="button" onClick={() => act(() => showRecoveryCode(tokens).then(reload))}>
                {hasRecoveryCode(tokens) ? say("replace_my_recovery_code") : say("get_a_recovery_code")}
              </button>
            </>
          )}
          <h3>{say("leaving")}</h3>
          <div class="row">
            <button type="button" onClick={() => act(async () => (await signOut()) && say("signed_out"))}>
              {say("sign_out")}
            </button>
            {manages && (
              <button type="button" onClick={() => act(() => deleteAccount(me))}>
                {say("delete_my_account")}
              </button>
            )}
          </div>
        </section>
        <DeviceKey me={me} />
        <MyHistory />
        {manages && (
          <>
            <Blocked />
            <MyStorage />
          </>
        )}
      </div>
      {tokens && own && !error && (
        <div>
          <Devices tokens={tokens.items} manages={manages} reload={reload} />
          {manages && <Grants />}
        </div>
      )}
    </div>
  );
}
