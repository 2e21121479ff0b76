import { api, ok } from "../api/client";
import type { Schemas } from "../api/types";
import { act, ask } from "../ui/actions";
import { say } from "../ui/language";
import { isolated } from "../ui/names";
import { Copyable } from "../ui/parts";
import { remembered } from "../ui/remembered";
import { useLoaded } from "../ui/work";
import { clientName, endGrant, listGrants } from "./Grants";
import { listPasskeys, removePasskey } from "./Passkeys";
import { endToken, isFull, listTokens, ownToken, tokenName } from "./tokens";

const declined = remembered("mazzo.no-recovery-code", false);

/** True if this browser made a recovery code, and the visitor closed its dialog without saying that it was saved. */
const unsaved = remembered("mazzo.unsaved-recovery-code", false);

export const hasRecoveryCode = (list?: Schemas["TokenList"]) => !!list?.has_recovery_code && !unsaved.get();

/** Makes a recovery code, and shows it until the visitor gives `answer` or cancels. */
export async function showRecoveryCode(list?: Schemas["TokenList"], answer = say("i_have_saved_it")): Promise<boolean> {
  const warning = say("the_one_that_you_have");
  if (hasRecoveryCode(list) && !(await ask(say("replace_your_recovery_code"), warning, say("replace_it"))))
    return false;
  unsaved.set(true);
  const { code } = await ok(api.POST("/v1/players/me/recovery-code"));
  const text = (
    <>
      <p>{say("keep_it_somewhere_safe_outside")}</p>
      <Copyable label={say("recovery_code")} text={code} />
    </>
  );
  unsaved.set(!(await ask(say("your_recovery_code"), text, answer)));
  return !unsaved.get();
}

/** A recovery uses the code up, and usually means that a device is lost. */
export async function afterRecovery() {
  declined.set(false);
  const [tokens, passkeys, grants] = await Promise.all([listTokens(), listPasskeys(), listGrants()]);
  const others = [
    ...tokens.items
      .filter(({ current }) => !current)
      .map((each) => ({ name: tokenName(each), end: () => endToken(each.id) })),
    ...passkeys.map(({ id, name }) => ({
      name: say("the_passkey_name", { name: isolated(name) }),
      end: () => removePasskey(id),
    })),
    ...grants.map(({ id, client }) => ({ name: clientName(client), end: () => endGrant(id) })),
  ];
  const ending = new Set(others);
  const text = (
    <>
      <p>{say("whoever_has_a_device")}</p>
      {others.map((each) => (
        <label key={each} class="check">
          <input type="checkbox" defaultChecked onChange={() => ending.delete(each) || ending.add(each)} /> {each.name}
        </label>
      ))}
    </>
  );
  if (others.length && (await ask(say("sign_out_your_other_devices"), text, say("sign_out_those_ticked")))) {
    await Promise.all([...ending].map(({ end }) => end()));
  }
  const why = say("the_one_that_you_typed");
  if (await ask(say("get_a_new_recovery_code"), why, say("get_a_new_code"))) await showRecoveryCode();
}

/** Offers a recovery code, on pages that show something that would be lost with the account. */
export function RecoveryOffer() {
  const { value, reload } = useLoaded(listTokens, []);
  if (declined.use() || !value || hasRecoveryCode(value) || value.has_passkey || !isFull(ownToken(value))) return null;
  return (
    <section class="panel offer" aria-label={say("keep_your_account")}>
      <p>{say("if_this_browser_forgets")}</p>
      <div class="row">
        <button type="button" class="primary" onClick={() => act(() => showRecoveryCode(value).then(reload))}>
          {say("get_a_recovery_code")}
        </button>
        <button type="button" onClick={() => declined.set(true)}>
          {say("not_now")}
        </button>
      </div>
    </section>
  );
}
