import { ok } from "../api/client";
import type { Schemas } from "../api/types";
import { say } from "../ui/language";
import { isolated } from "../ui/names";
import { when } from "../ui/parts";
import { Act } from "./Act";
import { operator, useCurrent } from "./client";
import { Rows, TableLink, tag } from "./parts";

export function Failures() {
  const jobs = useCurrent(() => ok(operator.GET("/v1/operator/failed-jobs")));
  const audits = useCurrent(() => ok(operator.GET("/v1/operator/failed-audits")));
  return (
    <div class="columns">
      <section class="panel">
        <h2>{say("failed_jobs")}</h2>
        <Rows of={{ items: jobs.value?.items, error: jobs.error }} empty={say("nothing_has_failed")}>
          {(job) => <Job key={job.id} {...job} />}
        </Rows>
      </section>
      <section class="panel">
        <h2>{say("failed_audits")}</h2>
        <Rows of={{ items: audits.value?.items, error: audits.error }} empty={say("nothing_has_failed")}>
          {(audit) => <Audit key={audit.table} {...audit} />}
        </Rows>
      </section>
    </div>
  );
}

const queued = () => say("it_runs_again");

function Job({ id, kind, subject, attempts, error, at }: Schemas["FailedJob"]) {
  const to = `${kind} ${tag(subject)}`;
  const why = (reason?: string) => ({ params: { path: { job: id }, query: { reason } } });
  return (
    <li>
      <strong>{kind}</strong> <code>{subject}</code>
      <div>{isolated(error)}</div>
      <small>{say("attempts_until_time", { count: attempts, time: when(at) })}</small>
      <div class="row">
        <Act
          label={say("run_it_again")}
          to={to}
          about={say("about_retrying")}
          routine
          run={(reason) => ok(operator.POST("/v1/operator/failed-jobs/{job}/retry", why(reason))).then(queued)}
        />
        <Act
          label={say("dismiss_the_job")}
          to={to}
          about={say("about_dismissing_a_job")}
          routine
          run={(reason) => ok(operator.DELETE("/v1/operator/failed-jobs/{job}", why(reason)))}
        />
      </div>
    </li>
  );
}

function Audit({ table, at, problems }: Schemas["FailedAudit"]) {
  const to = say("table_with_tag", { tag: tag(table) });
  const why = (reason?: string) => ({ params: { path: { table }, query: { reason } } });
  return (
    <li>
      <strong>
        <TableLink id={table} />
      </strong>
      {problems.map((problem) => (
        <div key={problem.check}>{isolated(problem.detail)}</div>
      ))}
      <small>{when(at)}</small>
      <div class="row">
        <Act
          label={say("run_it_again")}
          to={to}
          about={say("about_retrying")}
          routine
          run={(reason) => ok(operator.POST("/v1/operator/failed-audits/{table}/retry", why(reason))).then(queued)}
        />
        <Act
          label={say("dismiss_the_audit")}
          to={to}
          about={say("about_dismissing_an_audit")}
          routine
          run={(reason) => ok(operator.DELETE("/v1/operator/failed-audits/{table}", why(reason)))}
        />
      </div>
    </li>
  );
}
