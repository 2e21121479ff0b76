import { ok } from "../api/client";
import type { Schemas } from "../api/types";
import { say } from "../ui/language";
import { isolated } from "../ui/names";
import { when } from "../ui/parts";
import { Act, showOnce } from "./Act";
import { operator, useCurrentPages } from "./client";
import { named, Rows, Tag } from "./parts";
import { changeApplication } from "./sanctions";

const showKey = ({ token }: { token: string }) => showOnce(say("its_key"), token, <p>{say("about_a_key")}</p>);

const create = (reason: string | undefined, name: string) =>
  ok(operator.POST("/v1/operator/applications", { params: { query: { reason } }, body: { name } })).then(showKey);

export function Applications() {
  const page = (cursor?: string) => ok(operator.GET("/v1/operator/applications", { params: { query: { cursor } } }));
  const field = { label: say("name"), maxLength: 40, required: true };
  return (
    <section class="panel">
      <div class="row">
        <Act
          label={say("add_an_application")}
          about={say("about_applications")}
          field={field}
          primary
          routine
          run={create}
        />
      </div>
      <Rows of={useCurrentPages("applications", page)} empty={say("no_applications")}>
        {(application) => <Application key={application.id} {...application} />}
      </Rows>
    </section>
  );
}

function Application({ id, name, created_at, suspended, redirect_uris }: Schemas["Application"]) {
  const to = named(id, name);
  const rotate = (reason: string) =>
    ok(
      operator.POST("/v1/operator/applications/{application}/token", {
        params: { path: { application: id }, query: { reason } },
      }),
    ).then(showKey);
  return (
    <li>
      <strong>{to}</strong>
      <Tag urgent when={suspended}>
        {say("under_suspension")}
      </Tag>
      <small>{say("registered_on_time", { time: when(created_at) })}</small>
      {redirect_uris.map((uri) => (
        <small key={uri}>{isolated(uri)}</small>
      ))}
      <div class="row">
        <Act label={say("replace_the_key")} to={to} about={say("about_replacing_a_key")} run={rotate} />
        {suspended ? (
          <Act
            label={say("lift_the_suspension")}
            to={to}
            about={say("about_resuming_an_application")}
            run={(reason) => changeApplication(id, { suspended: false }, reason)}
          />
        ) : (
          <Act
            label={say("suspend")}
            to={to}
            about={say("about_suspending_an_application")}
            run={(reason) => changeApplication(id, { suspended: true }, reason)}
          />
        )}
        <Act
          label={say("set_the_redirects")}
          to={to}
          about={say("about_redirects")}
          field={{ label: say("one_address_a_line"), maxLength: 20_000, rows: 3, value: redirect_uris.join("\n") }}
          routine
          run={(reason, typed) => changeApplication(id, { redirect_uris: typed.match(/\S+/g) ?? [] }, reason)}
        />
      </div>
    </li>
  );
}
