import { api, ok } from "../api/client";
import type { Schemas } from "../api/types";
import { act, ask } from "../ui/actions";
import { Copyable } from "../ui/parts";
import { remembered } from "../ui/remembered";
import { useLoaded } from "../ui/work";
import { isFull, listTokens, ownToken } from "./tokens";

const declined = remembered("mazzo.no-recovery-code", false);

/** True if this browser made a recovery code, and the visitor closed its dialog without saying that it was saved. */
const unsaved = remembered("mazzo.unsaved-recovery-code", false);

export const hasRecoveryCode = (list?: Schemas["TokenList"]) => !!list?.has_recovery_code && !unsaved.get();

/** Makes a recovery code, and shows it until the visitor gives `answer` or cancels. */
export async function showRecoveryCode(list?: Schemas["TokenList"], answer = "I have saved it"): Promise<boolean> {
  const warning = "The one that you have stops working at once.";
  if (hasRecoveryCode(list) && !(await ask("Replace your recovery code?", warning, "Replace it"))) return false;
  unsaved.set(true);
  const { code } = await ok(api.POST("/v1/players/me/recovery-code"));
  const text = (
    <>
      <p>Keep it somewhere safe, outside this browser. It signs you in once, and is not shown again.</p>
      <Copyable label="Recovery code" text={code} />
    </>
  );
  unsaved.set(!(await ask("Your recovery code", text, answer)));
  return !unsaved.get();
}

/** Offers a recovery code, on pages that show something that would be lost with the account. */
export function RecoveryOffer() {
  const { value, reload } = useLoaded(listTokens, []);
  if (declined.use() || !value || hasRecoveryCode(value) || !isFull(ownToken(value))) return null;
  return (
    <section class="panel offer" aria-label="Keep your account">
      <p>If this browser forgets you, your games, decks and books go with it. A recovery code gets them back.</p>
      <div class="row">
        <button type="button" class="primary" onClick={() => act(() => showRecoveryCode(value).then(reload))}>
          Get a recovery code
        </button>
        <button type="button" onClick={() => declined.set(true)}>
          Not now
        </button>
      </div>
    </section>
  );
}
