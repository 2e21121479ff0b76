import { api, ok } from "../api/client";
import { act } from "../ui/actions";
import { say, sayWith } from "../ui/language";
import { useLoaded } from "../ui/work";

export const isLoopback = ({ hostname }: { hostname: string }) =>
  ["localhost", "127.0.0.1", "[::1]"].includes(hostname);

/** The server's public address, once it is known. Passkeys and OAuth are bound to it. */
export function usePublicAddress(): URL | undefined {
  const { value } = useLoaded(() => ok(api.GET("/.well-known/oauth-authorization-server")), []);
  return value && new URL(`${value.issuer}/`);
}

export const isElsewhere = (address?: URL): address is URL => !!address && address.origin !== location.origin;

/** A browser keeps each address's account apart, so going there takes a sign-in link. */
async function goSignedIn(address: URL) {
  const { path } = await ok(api.POST("/v1/sign-in-codes", { body: {} }));
  location.assign(new URL(`.${path}`, address));
}

/** Says where to go, on a page that was opened at another address. */
export function Elsewhere({ address, mayMove }: { address: URL; mayMove?: boolean }) {
  if (isLoopback(address) && !isLoopback(location)) {
    return <p class="aside">{say("no_public_address")}</p>;
  }
  const link = <a href={new URL(location.hash, address).href}>{address.host}</a>;
  return (
    <div class="aside">
      <p>{sayWith("only_at_the_public_address", { link })}</p>
      {mayMove && (
        <button type="button" onClick={() => act(() => goSignedIn(address))}>
          {say("go_there_signed_in")}
        </button>
      )}
    </div>
  );
}
