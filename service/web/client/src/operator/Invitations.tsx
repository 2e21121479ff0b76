import { isLoopback } from "../account/address";
import { everyPage, ok } from "../api/client";
import { say, sayWith } from "../ui/language";
import { isolated } from "../ui/names";
import { when } from "../ui/parts";
import { QrCode } from "../ui/QrCode";
import { Act, showOnce } from "./Act";
import { operator, useCurrent } from "./client";
import { PlayerLink, Rows, tag } from "./parts";

async function invite(reason: string | undefined, note: string) {
  const { url, path } = await ok(
    operator.POST("/v1/operator/invitations", { body: { note: note || undefined, reason } }),
  );
  // With no public address set, the one that this page was opened at is the better guess.
  const link = isLoopback(new URL(url)) ? new URL(`.${path}`, location.href).href : url;
  const about = (
    <>
      <QrCode text={link} label={say("a_qr_code_of_the_link")} />
      {isLoopback(new URL(link)) && <p class="aside">{say("a_link_for_this_machine_only")}</p>}
    </>
  );
  await showOnce(say("invite_link"), link, about);
}

const withdraw = (invitation: string, reason?: string) =>
  ok(operator.DELETE("/v1/operator/invitations/{invitation}", { params: { path: { invitation }, query: { reason } } }));

export function Invitations() {
  const page = (cursor?: string) => ok(operator.GET("/v1/operator/invitations", { params: { query: { cursor } } }));
  const { value, error } = useCurrent(() => everyPage(page));
  const items = value?.toSorted((a, b) => b.created_at.localeCompare(a.created_at)); // the server lists them by id
  const field = { label: say("whom_it_is_for"), maxLength: 80 };
  return (
    <section class="panel">
      <div class="row">
        <Act label={say("invite_somebody")} about={say("about_inviting")} field={field} primary routine run={invite} />
      </div>
      <Rows of={{ items, error }} empty={say("no_invitations")}>
        {({ id, note, status, expires_at, player, player_name }) => {
          const name = note ? isolated(note) : tag(id);
          return (
            <li key={id} class="row spread">
              <span>
                <strong>{name}</strong>
                <small>
                  {player
                    ? sayWith("invitation_used_by", { name: <PlayerLink id={player} name={player_name} /> })
                    : say("state_of_an_invitation", { status, time: when(expires_at) })}
                </small>
              </span>
              {status === "open" && (
                <Act
                  label={say("withdraw")}
                  to={name}
                  about={say("about_withdrawing")}
                  routine
                  run={(reason) => withdraw(id, reason)}
                />
              )}
            </li>
          );
        }}
      </Rows>
    </section>
  );
}
