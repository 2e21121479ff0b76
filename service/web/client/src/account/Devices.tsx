import { api, ok } from "../api/client";
import type { Schemas } from "../api/types";
import { act, ask, type Fields, submit } from "../ui/actions";
import { say } from "../ui/language";
import { Copyable, Field, when } from "../ui/parts";
import { QrCode } from "../ui/QrCode";
import { OperatorsMark } from "./OperatorsMark";
import { EVERY_SCOPE, inWords, useScopeChoice } from "./scopes";
import { endToken, isFull, SCOPES, tokenName } from "./tokens";

type Token = Schemas["ListedToken"];

const DAY_MS = 24 * 60 * 60 * 1000;

async function linkAnotherDevice() {
  const { path } = await ok(api.POST("/v1/sign-in-codes", { body: {} }));
  const link = new URL(`.${path}`, location.href).href;
  const text = (
    <>
      <QrCode text={link} label={say("a_qr_code_of_the_link")} />
      <Copyable label={say("sign_in_link")} text={link} />
      <p>{say("it_works_once_for_ten_minutes")}</p>
    </>
  );
  await ask(say("scan_this_on_the_other_device"), text);
}

function powers(token: Token): string {
  if (isFull(token)) return say("can_do_everything");
  const may = inWords([...token.scopes, ...token.reads.map((read) => `read:${read}`)]);
  return token.expires_at ? say("powers_until", { may, time: when(token.expires_at) }) : may;
}

export function Devices({ tokens, manages, reload }: { tokens: Token[]; manages: boolean; reload: () => void }) {
  const { chosen, boxes } = useScopeChoice(EVERY_SCOPE, ["play"]);
  async function end(token: Token) {
    if (
      !(await ask(
        say("end_this_token"),
        say("whatever_uses_name_is_signed_out", { name: tokenName(token) }),
        say("end_it"),
      ))
    )
      return;
    await endToken(token.id);
    reload();
    return say("the_token_has_ended");
  }
  async function forABot(field: Fields, form: HTMLFormElement) {
    const scopes = SCOPES.filter((scope) => chosen.includes(scope));
    const reads = (["games", "hands", "books"] as const).filter((read) => chosen.includes(`read:${read}`));
    const now = Date.parse((await ok(api.GET("/v1/time"))).now);
    // The expiry is a date with no time, so that a retry on the same day sends the same request.
    const expires_at = field("days") ? new Date(now + Number(field("days")) * DAY_MS).toISOString().slice(0, 10) : null;
    const { token } = await ok(
      api.POST("/v1/players/me/tokens", { body: { name: field("name"), scopes, reads, expires_at } }),
    );
    (form.elements.namedItem("name") as HTMLInputElement).value = "";
    reload();
    await ask(say("copy_it_now"), <Copyable label={say("the_new_token")} text={token} />);
  }
  return (
    <section class="panel">
      <h2>{say("devices_and_tokens")}</h2>
      <ul class="list">
        {tokens.map((token) => (
          <li key={token.id} class="row spread">
            <span>
              <strong>{tokenName(token)}</strong>
              <OperatorsMark token={token} />
              <small>{powers(token)}.</small>
              <small>
                {token.last_used_at
                  ? say("last_used_on_time", { time: when(token.last_used_at) })
                  : say("not_used_yet")}
              </small>
            </span>
            {token.current && <span class="tag">{say("this_browser")}</span>}
            {!token.current && manages && (
              <button
                type="button"
                aria-label={say("end_name", { name: tokenName(token) })}
                onClick={() => act(() => end(token))}
              >
                {say("end")}
              </button>
            )}
          </li>
        ))}
      </ul>
      {manages && (
        <>
          <button type="button" class="primary" onClick={() => act(() => linkAnotherDevice().then(reload))}>
            {say("sign_in_on_another_device")}
          </button>
          <h3>{say("a_token_for_a_bot")}</h3>
          <form onSubmit={submit(forABot)}>
            <div class="fields">
              <Field label={say("its_name")}>
                <input name="name" dir="auto" required maxLength={80} placeholder={say("my_bot")} />
              </Field>
              <Field label={say("it_ends")}>
                <select name="days">
                  <option value="">{say("when_i_end_it")}</option>
                  <option value="7">{say("in_a_week")}</option>
                  <option value="90">{say("in_90_days")}</option>
                </select>
              </Field>
              <fieldset>
                <legend>{say("it_may")}</legend>
                {boxes}
              </fieldset>
            </div>
            <button type="submit">{say("make_the_token")}</button>
          </form>
        </>
      )}
    </section>
  );
}
