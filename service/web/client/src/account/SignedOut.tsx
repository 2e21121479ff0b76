import { Client } from "mazzo-client";
import { api, ok } from "../api/client";
import { ignoring } from "../api/refusals";
import { type Me, session } from "../api/session";
import { noteStanding } from "../moderation/standing";
import { say } from "../ui/language";
import { isolated } from "../ui/names";
import { Title } from "../ui/parts";
import { forgetEverything } from "../ui/remembered";
import { useLoaded } from "../ui/work";
import { WaysBack } from "./SignIn";

const CHECK_EVERY_MS = 5000;

/** It asks with no token, since a deleted account's token is refused just as an ended one is. */
export async function isDeleted(player: string): Promise<boolean> {
  const { response } = await new Client(".").raw.GET("/v1/players/{player}/ratings", { params: { path: { player } } });
  return response.status === 404;
}

async function check(): Promise<{ token: string; deleted: boolean } | undefined> {
  const me = session.get();
  if (!me) return;
  const now = await ok(api.GET("/v1/players/me")).catch(ignoring("unauthenticated"));
  if (!now) return { token: me.token, deleted: await isDeleted(me.id) };
  noteStanding(now);
  if (now.name !== me.name && session.get() === me) session.set({ ...me, name: now.name });
}

/** Follows what other devices do to the account. A new name is taken over, and the end of this token is returned. */
export function useEnding(me: Me | null) {
  const ending = useLoaded(check, [me?.token], CHECK_EVERY_MS).value;
  return ending?.token === me?.token ? ending : undefined;
}

/** The token is forgotten only on request, since a server that is being restored may yet accept it again. */
export const SignedOut = ({ me, deleted }: { me: Me; deleted: boolean }) => (
  <section class="panel narrow">
    <Title>{deleted ? say("this_account_has_been_deleted") : say("this_device_is_signed_out")}</Title>
    {!deleted && <p>{say("sign_in_has_ended", { name: isolated(me.name) })}</p>}
    {!deleted && <WaysBack />}
    <p>
      <button type="button" class={deleted ? "primary" : ""} onClick={forgetEverything}>
        {say("go_on_without_it")}
      </button>
    </p>
  </section>
);
