import { api, ok } from "../api/client";
import { ignoring } from "../api/refusals";
import type { Schemas } from "../api/types";
import { act, ask } from "../ui/actions";
import { say } from "../ui/language";
import { isolated } from "../ui/names";
import { Trouble, when } from "../ui/parts";
import { useLoaded } from "../ui/work";
import { inWords, Marks } from "./scopes";
import { REFRESH_MS } from "./tokens";

export const listGrants = async () => (await ok(api.GET("/v1/players/me/grants"))).items;

/** A retry after a lost reply finds it ended already, which counts as success. */
export const endGrant = (grant: string) =>
  ok(api.DELETE("/v1/players/me/grants/{grant}", { params: { path: { grant } } })).catch(ignoring("not_found"));

export const clientName = ({ kind, name }: Schemas["OAuthClient"]) =>
  say("name_of_a_client", { kind, name: isolated(name ?? "") });

export function Grants() {
  const { value: grants, error, reload } = useLoaded(listGrants, [], REFRESH_MS);
  async function end(grant: Schemas["Grant"]) {
    const text = say("about_ending_a_grant", { name: clientName(grant.client) });
    if (!(await ask(say("end_this_access"), text, say("end_it")))) return;
    await endGrant(grant.id);
    reload();
    return say("the_access_has_ended");
  }
  return (
    <section class="panel">
      <h2>{say("apps_with_access")}</h2>
      <Trouble error={error} />
      {grants?.length === 0 && <p>{say("no_apps")}</p>}
      <ul class="list grants">
        {grants?.map((grant) => (
          <li key={grant.id} class="row spread">
            <span>
              <strong>{clientName(grant.client)}</strong> <Marks scopes={grant.scope.split(" ")} />
              <small>{inWords(grant.scope.split(" "))}.</small>
              <small>
                {say("allowed_on_time", { time: when(grant.created_at) })}{" "}
                {grant.last_used_at
                  ? say("last_used_on_time", { time: when(grant.last_used_at) })
                  : say("not_used_yet")}
              </small>
            </span>
            <button
              type="button"
              aria-label={say("end_the_access_of_name", { name: clientName(grant.client) })}
              onClick={() => act(() => end(grant))}
            >
              {say("end")}
            </button>
          </li>
        ))}
      </ul>
      <a href="#/device">{say("enter_a_devices_code")}</a>
    </section>
  );
}
