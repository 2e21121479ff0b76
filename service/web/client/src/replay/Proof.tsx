import { api, atTable, download, ok, patiently } from "../api/client";
import type { Schemas, Table } from "../api/types";
import { act } from "../ui/actions";
import { say, sayWith } from "../ui/language";
import { Trouble } from "../ui/parts";
import { useLoaded } from "../ui/work";
import { checkHashes, checkSeeds, type Finding } from "./chains";

export const Findings = ({ of }: { of?: Finding[] }) =>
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

export function Proof({
  table,
  exported,
  invite,
}: {
  table: Table;
  exported: Schemas["TableExport"];
  invite?: string;
}) {
  const { id } = table;
  const own = useLoaded(() => Promise.all([checkHashes(exported.events), checkSeeds(exported.events)]), [id]);
  const audit = useLoaded(
    () => ok(api.GET("/v1/tables/{table}/audit", { params: atTable(id, invite), fetch: patiently })),
    [id],
  );
  const sound = audit.value?.ok && (own.value ?? []).every(({ ok }) => ok);
  return (
    <section class="panel proof">
      <h2>{say("was_it_fair")}</h2>
      {audit.value && (own.value || !crypto.subtle) && (
        <p class={sound ? "" : "trouble"}>{sound ? say("fair") : say("not_proved")}</p>
      )}
      <details open={!sound && !!audit.value}>
        <summary>{say("the_checks")}</summary>
        <h3>{say("checked_by_this_browser")}</h3>
        {crypto.subtle ? <Findings of={own.value} /> : <p>{say("no_webcrypto")}</p>}
        <h3>{say("the_servers_audit")}</h3>
        <Findings of={audit.value?.checks} />
      </details>
      {audit.value?.notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      <p>{sayWith("how_to_verify_a_table", { command: <code>mazzo verify</code> })}</p>
      <button type="button" onClick={() => act(() => download(`v1/tables/${id}/export`, invite))}>
        {say("download_the_export")}
      </button>
      <Trouble error={audit.error} />
    </section>
  );
}
