import { useEffect, useState } from "preact/hooks";
import { api, ok } from "../api/client";
import type { Schemas } from "../api/types";
import { act, submit } from "../ui/actions";
import { say } from "../ui/language";
import { Field, Title } from "../ui/parts";
import { showInAddress } from "../ui/route";
import { Answered, Consent, WrongAddress } from "./Consent";
import { SignedIn } from "./SignIn";

/** Where a player answers the code that a terminal, a chat bot or another device shows. */
export const DevicePage = ({ query }: { query: URLSearchParams }) => (
  <SignedIn why={<p>{say("a_device_asks_for_an_account")}</p>}>
    <DeviceCode key={query} given={query.get("user_code") ?? ""} />
  </SignedIn>
);

function DeviceCode({ given }: { given: string }) {
  const [request, setRequest] = useState<Schemas["DeviceRequest"] & { code: string }>();
  const [allowed, setAllowed] = useState<boolean>();
  async function lookUp(code: string) {
    setRequest({
      ...(await ok(api.GET("/v1/oauth/device-request", { params: { query: { user_code: code } } }))),
      code,
    });
  }
  useEffect(() => request && showInAddress("device", { user_code: request.code }), [request]); // for a reload
  useEffect(() => void (given && act(() => lookUp(given))), []);
  if (allowed !== undefined) return <Answered allowed={allowed} />;
  if (!request) {
    return (
      <form class="panel narrow" onSubmit={submit((field) => lookUp(field("code")))}>
        <Title>{say("enter_a_devices_code")}</Title>
        <WrongAddress />
        <div class="row end">
          <Field label={say("the_code_that_it_shows")}>
            <input
              name="code"
              defaultValue={given}
              required
              maxLength={20}
              placeholder="BCDF-GHJK"
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
            />
          </Field>
          <button type="submit" class="primary">
            {say("continue")}
          </button>
        </div>
      </form>
    );
  }
  const answer = async (approved: boolean, scope?: string) => {
    await ok(api.POST("/v1/oauth/device-consents", { body: { user_code: request.code, approved, scope } }));
    showInAddress("device");
    setAllowed(approved);
  };
  return (
    <Consent request={request} allow={(scope) => answer(true, scope)} deny={() => answer(false)}>
      <p class="user-code">
        {request.code
          .toUpperCase()
          .replace(/[^A-Z]/g, "")
          .replace(/^.{4}/, "$&-")}
      </p>
      <p class="trouble">{say("only_your_own_device")}</p>
    </Consent>
  );
}
