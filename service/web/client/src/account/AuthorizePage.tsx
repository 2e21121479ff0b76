import { useState } from "preact/hooks";
import { api, ok } from "../api/client";
import { refusedAs } from "../api/refusals";
import type { Schemas } from "../api/types";
import { say } from "../ui/language";
import { Loading, Title } from "../ui/parts";
import { useLoaded } from "../ui/work";
import { Answered, Consent } from "./Consent";
import { clientName } from "./Grants";
import { SignedIn } from "./SignIn";

/** OAuth's consent page. A public client can name any redirect, so the page goes there only after a click. */
export function AuthorizePage({ query }: { query: URLSearchParams }) {
  const read = () => ok(api.GET("/v1/oauth/request", { querySerializer: () => String(query) }));
  const { value: request, error } = useLoaded(async () => ({ ...(await read()), query }), [query]);
  const [allowed, setAllowed] = useState<boolean>();
  if (refusedAs(error, "invalid_request")) return <BadRequest problem={error.problem} query={query} />;
  if (request?.query !== query) return <Loading error={error} />;
  if (allowed !== undefined) return <Answered allowed={allowed} />;

  async function leave(to: string, allowed: boolean) {
    setAllowed(allowed); // a native app's redirect leaves this page open
    location.replace(to);
  }
  async function allow(scope: string) {
    const given = (name: string) => query.get(name) ?? "";
    const client = { client_id: given("client_id"), redirect_uri: given("redirect_uri"), state: given("state") };
    const body = { ...client, scope, code_challenge: given("code_challenge"), code_challenge_method: "S256" as const };
    await leave((await ok(api.POST("/v1/oauth/consents", { body }))).redirect_to, true);
  }
  const [name, deny] = [clientName(request.client), () => leave(request.deny_to, false)];
  const back = (
    <p>
      <button type="button" onClick={deny}>
        {say("go_back_without_signing_in")}
      </button>
    </p>
  );
  if (request.error) {
    return (
      <section class="panel narrow">
        <Title>{say("this_sign_in_cannot_go_on")}</Title>
        <p>{say("the_client_asked_wrongly", { name, error: request.error })}</p>
        {back}
      </section>
    );
  }
  return (
    <SignedIn why={<p>{say("name_asks_for_an_account", { name })}</p>} after={back}>
      <Consent request={request} allow={allow} deny={deny} />
    </SignedIn>
  );
}

function BadRequest({ problem, query }: { problem: Schemas["Problem"]; query: URLSearchParams }) {
  const [field = "", [fault] = []] = Object.entries(problem.errors ?? {})[0] ?? [];
  return (
    <section class="panel narrow">
      <Title>{say("this_sign_in_cannot_go_on")}</Title>
      <p>{say("the_client_cannot_be_trusted")}</p>
      <p class="trouble">
        <code>
          {field}={query.getAll(field).join(" ")}
        </code>
        <br />
        {fault}
      </p>
      <a href="#/">{say("go_to_the_lobby")}</a>
    </section>
  );
}
