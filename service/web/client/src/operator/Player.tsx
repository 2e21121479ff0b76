import { OperatorsMark } from "../account/OperatorsMark";
import { tokenName } from "../account/tokens";
import { ok } from "../api/client";
import type { Schemas } from "../api/types";
import { Deed, isAboutATable } from "../moderation/History";
import { Usage } from "../moderation/Storage";
import { say } from "../ui/language";
import { Trouble, when } from "../ui/parts";
import { href } from "../ui/route";
import { Act, showOnce } from "./Act";
import { operator, useCurrent } from "./client";
import { PlayerTags } from "./Players";
import { BookLink, named, Rows, TableLink } from "./parts";
import { Report } from "./Reports";
import { moderate, purge, whatWentIn } from "./sanctions";
import { Tables } from "./Tables";

type Props = { player: Schemas["ManagedPlayer"] };

const about = (player: string, reason?: string) => ({ params: { path: { player }, query: { reason } } });

export function Player({ id }: { id: string }) {
  const read = () => ok(operator.GET("/v1/operator/players/{player}", { params: { path: { player: id } } }));
  const { value: player, error } = useCurrent(read);
  if (!player) return error ? <Trouble error={error} /> : <p role="status">{say("loading")}</p>;
  const name = named(id, player.name);
  return (
    <div class="columns">
      <div>
        <section class="panel">
          <h2>
            {name}
            <PlayerTags of={player} />
          </h2>
          <p class="soft">
            {say("registered_on_time", { time: when(player.registered_at) })} <code>{id}</code>
          </p>
          {player.address && (
            <p>
              <a href={href("operator/players", { address: player.address })}>{say("others_from_this_address")}</a>
            </p>
          )}
          <Trouble error={error} />
          {!player.deleted && <Sanctions player={player} />}
        </section>
        <section class="panel">
          <h2>{say("reports")}</h2>
          <Rows of={{ items: player.reports }} empty={say("no_reports")}>
            {(report) => <Report key={report.id} {...report} />}
          </Rows>
        </section>
        <section class="panel">
          <h2>{say("log")}</h2>
          <Rows of={{ items: player.history }} empty={say("no_acts")}>
            {(action) => (
              <Deed key={action.id} {...action}>
                {isAboutATable(action) && <TableLink id={action.subject} />}
                {action.action === "hand_over_book" && <BookLink id={action.subject} />}
              </Deed>
            )}
          </Rows>
        </section>
      </div>
      <div>
        <section class="panel">
          <h2>{say("storage")}</h2>
          <Usage of={player.storage} />
          <Act
            label={say("purge")}
            to={name}
            about={say("about_purging")}
            run={(why) => purge(id, why).then(whatWentIn)}
          />
        </section>
        {!player.deleted && <Tokens player={player} />}
        <Tables player={id} />
      </div>
    </div>
  );
}

function Sanctions({ player: { id, name, suspended, name_locked } }: Props) {
  const to = named(id, name);
  return (
    <div class="row">
      {suspended ? (
        <Act
          label={say("lift_the_suspension")}
          to={to}
          about={say("about_lifting")}
          run={(reason) => moderate(id, { suspended: false, reason })}
        />
      ) : (
        <Act
          label={say("suspend")}
          to={to}
          about={say("about_suspending")}
          run={(reason) => moderate(id, { suspended: true, reason })}
        />
      )}
      <Act
        label={say("erase_the_name")}
        to={to}
        about={say("about_erasing_a_name")}
        run={(reason) => ok(operator.DELETE("/v1/operator/players/{player}/name", about(id, reason)))}
      />
      {name_locked ? (
        <Act
          label={say("unlock_the_name")}
          to={to}
          about={say("about_unlocking_a_name")}
          run={(reason) => moderate(id, { name_locked: false, reason })}
        />
      ) : (
        <Act
          label={say("lock_the_name")}
          to={to}
          about={say("about_locking_a_name")}
          run={(reason) => moderate(id, { name_locked: true, reason })}
        />
      )}
    </div>
  );
}

function Tokens({ player: { id: player, name } }: Props) {
  const to = named(player, name);
  const read = () => ok(operator.GET("/v1/operator/players/{player}/tokens", { params: { path: { player } } }));
  const { value, error } = useCurrent(read);
  const end = (token: string, reason: string) =>
    ok(
      operator.DELETE("/v1/operator/players/{player}/tokens/{token}", {
        params: { path: { player, token }, query: { reason } },
      }),
    );
  async function issue(reason: string) {
    const { token } = await ok(operator.POST("/v1/operator/players/{player}/token", about(player, reason)));
    await showOnce(say("the_new_token"), token, <p>{say("how_to_use_an_issued_token")}</p>);
  }
  return (
    <section class="panel">
      <h2>{say("devices_and_tokens")}</h2>
      <Rows of={{ items: value?.items, error }} empty={say("none_yet")}>
        {(token) => (
          <li key={token.id} class="row spread">
            <span>
              <strong>{tokenName(token)}</strong>
              <OperatorsMark token={token} />
              <small>
                {token.last_used_at
                  ? say("last_used_on_time", { time: when(token.last_used_at) })
                  : say("not_used_yet")}
              </small>
            </span>
            <Act
              label={say("end_the_token")}
              to={tokenName(token)}
              about={say("whatever_uses_name_is_signed_out", { name: tokenName(token) })}
              run={(reason) => end(token.id, reason)}
            />
          </li>
        )}
      </Rows>
      <div class="row">
        <Act label={say("issue_a_token")} to={to} about={say("about_issuing_a_token")} run={issue} />
        <Act
          label={say("end_all_tokens")}
          to={to}
          about={say("about_ending_all_tokens")}
          run={(reason) => ok(operator.DELETE("/v1/operator/players/{player}/tokens", about(player, reason)))}
        />
      </div>
    </section>
  );
}
