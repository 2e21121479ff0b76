import { ok } from "../api/client";
import type { Schemas } from "../api/types";
import { say, sayWith } from "../ui/language";
import { isolated } from "../ui/names";
import { when } from "../ui/parts";
import { useKept } from "../ui/returning";
import { Act } from "./Act";
import { operator, useCurrentPages } from "./client";
import { Menu, named, PlayerLink, Rows, TableLink, Tag } from "./parts";

type Status = Schemas["PlayerReport"]["status"];

const STATUSES = { open: say("report_open"), resolved: say("report_resolved"), dismissed: say("report_dismissed") };

const MOST_LINES = 10;

/** Later line breaks become spaces, so that one report cannot push the queue out of sight. */
function inFewLines(text: string): string {
  const lines = text
    .trim()
    .split(/\s*[\n\r\u2028\u2029]\s*/)
    .map((line) => isolated(line));
  return [...lines.slice(0, MOST_LINES - 1), lines.slice(MOST_LINES - 1).join(" ")].join("\n").trim();
}

export function Reports() {
  const [status, setStatus] = useKept<Status>("status", "open");
  const page = (cursor?: string) => ok(operator.GET("/v1/operator/reports", { params: { query: { status, cursor } } }));
  return (
    <section class="panel">
      <div class="fields pairs">
        <Menu label={say("status")} choices={STATUSES} value={status} set={setStatus} />
      </div>
      <Rows of={useCurrentPages("reports", page, [status])} empty={say("no_reports")}>
        {(report) => <Report key={report.id} {...report} />}
      </Rows>
    </section>
  );
}

export function Report(report: Schemas["PlayerReport"]) {
  const to = named(report.player, report.player_name);
  const mark = (status: Status) => (reason?: string) =>
    ok(
      operator.PATCH("/v1/operator/reports/{report}", {
        params: { path: { report: report.id } },
        body: { status, reason },
      }),
    );
  return (
    <li>
      <strong>
        <PlayerLink id={report.player} name={report.player_name} />
      </strong>
      <Tag when={report.status !== "open"}>{STATUSES[report.status]}</Tag>
      <p class="aside complaint" dir="auto">
        {report.reason === null ? say("erased_with_its_account") : inFewLines(report.reason)}
      </p>
      <small>
        {sayWith("reported_by", { name: <PlayerLink id={report.reporter} name={report.reporter_name} /> })} ·{" "}
        {when(report.created_at)}{" "}
        {report.table && (
          <>
            · <TableLink id={report.table} />
          </>
        )}
      </small>
      <div class="row">
        {report.status === "open" ? (
          <>
            <Act label={say("resolve")} to={to} about={say("about_resolving")} routine run={mark("resolved")} />
            <Act
              label={say("dismiss_the_report")}
              to={to}
              about={say("about_dismissing_a_report")}
              routine
              run={mark("dismissed")}
            />
          </>
        ) : (
          <Act label={say("reopen")} to={to} about={say("about_reopening")} routine run={mark("open")} />
        )}
      </div>
    </li>
  );
}
