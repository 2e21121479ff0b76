import type { Report } from "mazzo-client";
import { session } from "../api/session";
import type { Table } from "../api/types";
import { say } from "../ui/language";
import { useLoaded } from "../ui/work";
import { FailuresOf, useFailures } from "./Alarms";
import { check } from "./checks";
import { Remarks, Sentences, UnknownKeys } from "./Remarks";

/** Only sealed deals get the words and the colour of a good result. */
export const Deals = ({ report }: { report: Report }) =>
  report.deals === "sealed" ? (
    <strong class="deals sealed">{say("the_deals_were_sealed")}</strong>
  ) : (
    <strong class="deals">{say("the_deals_were_not_sealed")}</strong>
  );

const hasSealed = ({ deals, sealed_by }: Report) => deals === "sealed" && sealed_by?.includes(session.get()?.id ?? "");

/** Checks a finished table at which the visitor played. */
export function TableCheck({ table: { id, round }, invite }: { table: Table; invite?: string }) {
  const { value, error, reload } = useLoaded(() => check({ kind: "table", id }, invite), [id]);
  const failed = useFailures(id, value).length > 0;
  return (
    <div class="checked">
      <FailuresOf id={id} check={value} />
      {error ? (
        <p class="notices" role="status">
          {say("the_record_was_not_checked")} {error.message}{" "}
          <button type="button" onClick={reload}>
            {say("try_again")}
          </button>
        </p>
      ) : (
        !value && round > 0 && <p class="soft">{say("checking")}</p>
      )}
      {value?.report && !failed && round > 0 && (
        <details>
          <summary>
            {say("this_browser_checked_the_record")} <Deals report={value.report} />
          </summary>
          {!value.findings.length && hasSealed(value.report) && <p>{say("you_sealed_the_deals")}</p>}
          <Sentences of={value.report.verdict} />
          <Remarks check={value} />
        </details>
      )}
      {value && <UnknownKeys check={value} />}
    </div>
  );
}
