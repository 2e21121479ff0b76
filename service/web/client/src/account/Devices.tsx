import { api, ok } from "../api/client";
import type { Schemas } from "../api/types";
import { act, ask, type Fields, submit } from "../ui/actions";
import { Copyable, Field, when } from "../ui/parts";
import { QrCode } from "../ui/QrCode";
import { endToken, isFull, SCOPES, tokenName } from "./tokens";

type Token = Schemas["ListedToken"];
type Scope = keyof typeof SCOPES;

const DAY_MS = 24 * 60 * 60 * 1000;

async function linkAnotherDevice() {
  const { path } = await ok(api.POST("/v1/sign-in-codes", { body: {} }));
  const link = new URL(`.${path}`, location.href).href;
  const text = (
    <>
      <QrCode text={link} label="A QR code of the link" />
      <Copyable label="Sign-in link" text={link} />
      <p>It works once, for ten minutes. Whoever opens it becomes you.</p>
    </>
  );
  await ask("Scan this on the other device", text);
}

function powers(token: Token): string {
  if (isFull(token)) return "Can do everything";
  const may = token.scopes.map((scope) => SCOPES[scope as Scope]).join(". ") || "Can only read";
  return token.expires_at ? `${may}. Ends on ${when(token.expires_at)}` : may;
}

export function Devices({ tokens, manages, reload }: { tokens: Token[]; manages: boolean; reload: () => void }) {
  async function end(token: Token) {
    if (!(await ask("End this token?", `Whatever uses “${tokenName(token)}” is signed out.`, "End it"))) return;
    await endToken(token.id);
    reload();
    return "The token has ended.";
  }
  async function forABot(field: Fields, form: HTMLFormElement) {
    const scopes = (Object.keys(SCOPES) as Scope[]).filter(field);
    const now = Date.parse((await ok(api.GET("/v1/time"))).now);
    // The expiry is a date with no time, so that a retry on the same day sends the same request.
    const expires_at = field("days") ? new Date(now + Number(field("days")) * DAY_MS).toISOString().slice(0, 10) : null;
    const { token } = await ok(
      api.POST("/v1/players/me/tokens", { body: { name: field("name"), scopes, expires_at } }),
    );
    form.reset();
    reload();
    await ask("Copy it now: it is not shown again", <Copyable label="The new token" text={token} />);
  }
  return (
    <section class="panel">
      <h2>Devices and tokens</h2>
      <ul class="list">
        {tokens.map((token) => (
          <li key={token.id} class="row spread">
            <span>
              <strong>{tokenName(token)}</strong>
              <small>{powers(token)}.</small>
              <small>{token.last_used_at ? `Last used on ${when(token.last_used_at)}` : "Not used yet"}</small>
            </span>
            {token.current && <span class="tag">This browser</span>}
            {!token.current && manages && (
              <button type="button" aria-label={`End ${tokenName(token)}`} onClick={() => act(() => end(token))}>
                End
              </button>
            )}
          </li>
        ))}
      </ul>
      {manages && (
        <>
          <button type="button" class="primary" onClick={() => act(() => linkAnotherDevice().then(reload))}>
            Sign in on another device
          </button>
          <h3>A token for a bot</h3>
          <form onSubmit={submit(forABot)}>
            <div class="fields">
              <Field label="Its name">
                <input name="name" dir="auto" required maxLength={80} placeholder="My bot" />
              </Field>
              <Field label="It ends">
                <select name="days">
                  <option value="">When I end it</option>
                  <option value="7">In a week</option>
                  <option value="90">In 90 days</option>
                </select>
              </Field>
              <fieldset>
                <legend>It can read all that you can, your cards too. It may also:</legend>
                {Object.entries(SCOPES).map(([scope, means]) => (
                  <label key={scope} class="check">
                    <input type="checkbox" name={scope} defaultChecked={scope === "play"} /> {means}
                  </label>
                ))}
              </fieldset>
            </div>
            <button type="submit">Make the token</button>
          </form>
        </>
      )}
    </section>
  );
}
