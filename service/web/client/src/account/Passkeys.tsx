import { browserSupportsWebAuthn, startAuthentication, startRegistration } from "@simplewebauthn/browser";
import type { ComponentChildren } from "preact";
import { api, ok } from "../api/client";
import { ignoring } from "../api/refusals";
import type { Schemas } from "../api/types";
import { act, ask } from "../ui/actions";
import { say } from "../ui/language";
import { isolated } from "../ui/names";
import { Trouble, when } from "../ui/parts";
import { useLoaded } from "../ui/work";
import { Elsewhere, isElsewhere, usePublicAddress } from "./address";
import { deviceName } from "./deviceName";
import { REFRESH_MS } from "./tokens";

/** A browser does not tell a visitor who cancels from one who has no passkey. */
function reworded(error: Error): never {
  if (error.name === "InvalidStateError") throw new Error(say("passkey_here_already"));
  throw new Error(say("no_passkey_given"));
}

export const listPasskeys = async () => (await ok(api.GET("/v1/players/me/passkeys"))).items;

/** A retry after a lost reply finds it removed already, which counts as success. */
export const removePasskey = (passkey: string) =>
  ok(api.DELETE("/v1/players/me/passkeys/{passkey}", { params: { path: { passkey } } })).catch(ignoring("not_found"));

export async function signedByPasskey() {
  const { options } = await ok(api.POST("/v1/session-options"));
  return { ...(await startAuthentication({ optionsJSON: options as never }).catch(reworded)) };
}

async function addPasskey() {
  const { options } = await ok(api.POST("/v1/players/me/passkey-options"));
  const credential = { ...(await startRegistration({ optionsJSON: options as never }).catch(reworded)) };
  await ok(api.POST("/v1/players/me/passkeys", { body: { name: deviceName(), credential } }));
}

/** Shows its children where passkeys work, and anywhere else says why they do not. */
export function WherePasskeysWork({ children, mayMove }: { children: ComponentChildren; mayMove?: boolean }) {
  const address = usePublicAddress();
  if (!isSecureContext) return <p class="aside">{say("passkeys_need_https")}</p>;
  if (isElsewhere(address)) return <Elsewhere address={address} mayMove={mayMove} />;
  if (/^[\d.]+$|^\[/.test(location.hostname)) return address && <p class="aside">{say("passkeys_need_a_name")}</p>;
  if (!browserSupportsWebAuthn()) return <p class="aside">{say("browser_without_passkeys")}</p>;
  return children;
}

export function Passkeys({ mayAdd }: { mayAdd: boolean }) {
  const { value: passkeys, error, reload } = useLoaded(listPasskeys, [], REFRESH_MS);
  async function add() {
    await addPasskey();
    reload();
    return say("passkey_added");
  }
  async function remove({ id, name }: Schemas["Passkey"]) {
    const text = say("about_removing_a_passkey", { name: isolated(name) });
    if (!(await ask(say("remove_this_passkey"), text, say("remove")))) return;
    await removePasskey(id);
    reload();
    return say("passkey_removed");
  }
  return (
    <>
      <h2 class="later">{say("passkeys")}</h2>
      <p>{say("about_passkeys")}</p>
      <Trouble error={error} />
      <ul class="list passkeys">
        {passkeys?.map((each) => (
          <li key={each.id} class="row spread">
            <span>
              <strong>{isolated(each.name)}</strong>
              {each.created_at && <small>{say("added_on_time", { time: when(each.created_at) })}</small>}
              <small>
                {each.last_used_at ? say("last_used_on_time", { time: when(each.last_used_at) }) : say("not_used_yet")}
              </small>
            </span>
            <button
              type="button"
              aria-label={say("remove_the_passkey_name", { name: isolated(each.name) })}
              onClick={() => act(() => remove(each))}
            >
              {say("remove")}
            </button>
          </li>
        ))}
      </ul>
      {mayAdd && (
        <WherePasskeysWork mayMove>
          <button type="button" onClick={() => act(add)}>
            {say("add_a_passkey")}
          </button>
        </WherePasskeysWork>
      )}
    </>
  );
}
