import type { ComponentChildren } from "preact";
import { session } from "../api/session";
import type { Schemas } from "../api/types";
import { act } from "../ui/actions";
import { say } from "../ui/language";
import { isolated } from "../ui/names";
import { Loading, Title } from "../ui/parts";
import { useLoaded } from "../ui/work";
import { Elsewhere, isElsewhere, usePublicAddress } from "./address";
import { clientName } from "./Grants";
import { useScopeChoice } from "./scopes";
import { listTokens, ownToken } from "./tokens";

type Props = {
  request: Schemas["DeviceRequest"];
  allow: (scope: string) => Promise<unknown>;
  deny: () => Promise<unknown>;
  children?: ComponentChildren;
};

export function WrongAddress() {
  const address = usePublicAddress();
  return isElsewhere(address) ? <Elsewhere address={address} /> : null;
}

/** Asks the player whether to let a client in, and for what. */
export function Consent(props: Props) {
  const { value: tokens, error } = useLoaded(listTokens, []);
  if (!tokens) return <Loading error={error} />;
  const own = ownToken(tokens);
  // A token grants no more than it has, so a browser that was signed in with a limited link offers less.
  const held = own?.scopes.includes("account")
    ? [...own.scopes, ...own.reads.map((read) => `read:${read}`)]
    : undefined;
  return <Question {...props} held={held} />;
}

function Question({ request: { client, scope }, allow, deny, children, held }: Props & { held?: string[] }) {
  const asked = scope.split(" ").filter((each) => held?.includes(each));
  const { ticked: granted, chosen, boxes } = useScopeChoice(asked);
  const seesCards = chosen.includes("read:hands");
  return (
    <section class="panel narrow consent">
      <Title tab={say("let_an_app_in")}>{say("name_asks_for_your_account", { name: clientName(client) })}</Title>
      <WrongAddress />
      {children}
      {client.kind !== "device" && <p>{say("about_the_client", { kind: client.kind })}</p>}
      {held ? (
        <fieldset>
          <legend>
            {say("it_will_know_your_name", { name: isolated(session.get()?.name ?? ""), more: boxes.length > 0 })}
          </legend>
          {boxes}
        </fieldset>
      ) : (
        <p class="trouble">{say("this_browser_was_signed")}</p>
      )}
      {granted.includes("money") && <p class="trouble">{say("it_can_lose_your_money")}</p>}
      {seesCards && client.kind === "application" && <p>{say("your_seat_will_show_it")}</p>}
      <p class="soft">{say("you_can_end_it_later")}</p>
      <div class="row">
        <button type="button" onClick={() => act(deny)}>
          {say("deny")}
        </button>
        {held && (
          <button type="button" class="primary" onClick={() => act(() => allow(granted.join(" ")))}>
            {say("allow")}
          </button>
        )}
      </div>
    </section>
  );
}

export const Answered = ({ allowed }: { allowed: boolean }) => (
  <section class="panel narrow">
    <Title>{say("answered_the_client", { allowed })}</Title>
    <p>{say("go_back_to_the_app")}</p>
    <a href="#/account">{say("account")}</a>
  </section>
);
