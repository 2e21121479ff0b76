import { ok } from "../api/client";
import type { Schemas } from "../api/types";
import { Facts, Meter, share } from "../moderation/Storage";
import { say } from "../ui/language";
import { operator, useCurrent } from "./client";

type Props = { health: Schemas["ServerHealth"] };

/** It is shown while the next tab asks again, so that an alarm does not move the page each time. */
let latest: Schemas["ServerHealth"] | undefined;

export function useHealth() {
  const { value, error } = useCurrent(() => ok(operator.GET("/v1/operator/health")));
  latest = value ?? latest;
  return { health: latest, error };
}

const Alarm = ({ children }: { children: string }) => (
  <p class="trouble loud" role="alert">
    {children}
  </p>
);

export const Alarms = ({ health }: Props) => (
  <>
    {!health.store_up && <Alarm>{say("the_store_is_down")}</Alarm>}
    {health.nearly_full && <Alarm>{say("the_store_is_nearly_full")}</Alarm>}
    {health.archive_up === false && <Alarm>{say("the_archive_is_down")}</Alarm>}
    {!!health.archive_missing_tables && (
      <Alarm>{say("the_archive_lacks_tables", { count: health.archive_missing_tables })}</Alarm>
    )}
  </>
);

const seconds = (figure: number) => `${Math.round(figure)}\u00a0s`;

export function Health({ health }: Props) {
  const { memory_bytes: bytes, memory_limit_bytes: most } = health;
  return (
    <div class="columns">
      <section class="panel">
        <h2>{say("this_server")}</h2>
        <Meter label={say("memory")} bytes={bytes} most={most} />
        <Facts
          rows={[
            [say("memory"), share(bytes, most)],
            [say("the_store"), say("up_or_down", { up: health.store_up })],
            [say("the_archive"), say("up_or_down", { up: health.archive_up })],
            [say("who_can_read"), health.private ? say("members_only") : say("anyone")],
          ]}
        />
        {most === null && <p class="aside">{say("no_memory_limit")}</p>}
      </section>
      <section class="panel">
        <h2>{say("work_that_waits")}</h2>
        <Facts
          rows={[
            [say("open_reports"), String(health.open_reports)],
            [say("failed_jobs"), String(health.failed_jobs)],
            [say("failed_audits"), String(health.failed_audits)],
            [say("oldest_waiting_job"), seconds(health.outbox_age_seconds)],
            [say("lag_of_the_log"), seconds(health.log_lag_seconds)],
          ]}
        />
      </section>
    </div>
  );
}
