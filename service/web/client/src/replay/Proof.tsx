import { api, atTable, download, ok, patiently } from "../api/client";
import type { Schemas } from "../api/types";
import { FailuresOf, useFailures, VerifierLink } from "../evidence/Alarms";
import type { Check } from "../evidence/checks";
import { Remarks, Sentences, UnknownKeys } from "../evidence/Remarks";
import { Deals } from "../evidence/TableCheck";
import { act } from "../ui/actions";
import { say, sayWith } from "../ui/language";
import { Copyable, Trouble } from "../ui/parts";
import { useLoaded } from "../ui/work";

export const Findings = ({ of }: { of?: Schemas["AuditCheck"][] }) =>
  of ? (
    <ul class="findings">
      {of.map(({ ok, detail }) => (
        <li key={detail} class={ok ? "" : "trouble"}>
          <strong>{ok ? say("passed") : say("failed")}</strong> {detail}
        </li>
      ))}
    </ul>
  ) : (
    <p>{say("checking")}</p>
  );

/** This browser's verdict comes first. The server's says much the same, so only its word on the moves is in view. */
export function Proof({ id, check, invite }: { id: string; check: Check; invite?: string }) {
  const { report } = check;
  const { value: audit, error } = useLoaded(
    () => ok(api.GET("/v1/tables/{table}/audit", { params: atTable(id, invite), fetch: patiently })),
    [id],
  );
  const found = useFailures(id, check).flatMap((failure) => failure.found);
  // The verdict counts unsigned commands itself. It knows nothing of what else this browser has found.
  const verdictHolds = found.every(({ code }) => code === "command_unsigned");
  const isUnsound = !report?.ok || audit?.ok === false;
  return (
    <section class="panel proof">
      <h2>{say("what_is_proved")}</h2>
      <FailuresOf id={id} check={check} />
      {report && !isUnsound && verdictHolds && (
        <>
          {!found.length && (
            <p>
              <Deals report={report} />
            </p>
          )}
          <Sentences of={report.verdict} />
        </>
      )}
      <UnknownKeys check={check} />
      {audit?.ok === false && <p class="trouble">{say("the_servers_audit_failed")}</p>}
      {audit && !isUnsound && verdictHolds && <p>{say("the_server_finds_the_moves_legal")}</p>}
      <Trouble error={error} />
      {audit?.notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      <details open={isUnsound}>
        <summary>{say("the_checks")}</summary>
        <h3>{say("checked_by_this_browser")}</h3>
        <Findings of={report?.checks ?? []} />
        <Remarks check={check} />
        <h3>{say("the_servers_audit")}</h3>
        <Findings of={audit?.checks} />
        {audit && !isUnsound && <Sentences of={audit.verdict} />}
      </details>
      <p>{sayWith("how_to_verify_a_table", { command: <code>mazzo verify</code> })}</p>
      <div class="row">
        <button type="button" onClick={() => act(() => download(`v1/tables/${id}/export`, invite))}>
          {say("download_the_export")}
        </button>
        <VerifierLink />
      </div>
      {report?.ok && check.file.signature && (
        <Copyable label={say("the_records_key")} text={check.file.signature.key} />
      )}
    </section>
  );
}
