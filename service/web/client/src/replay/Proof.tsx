import { api, atTable, download, ok, patiently } from "../api/client";
import type { Schemas, Table } from "../api/types";
import { act } from "../ui/actions";
import { sayWith } from "../ui/language";
import { Trouble } from "../ui/parts";
import { useLoaded } from "../ui/work";
import { checkHashes, checkSeeds, type Finding } from "./chains";

export const Findings = ({ of }: { of?: Finding[] }) =>
  of ? (
    <ul class="findings">
      {of.map(({ ok, detail }) => (
        <li key={detail} class={ok ? "" : "trouble"}>
          <strong>{ok ? "Passed:" : "FAILED:"}</strong> {detail}
        </li>
      ))}
    </ul>
  ) : (
    <p>Checking…</p>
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
      <h2>Was it fair?</h2>
      {audit.value && (own.value || !crypto.subtle) && (
        <p class={sound ? "" : "trouble"}>
          {sound ? "Fair: every check passed. No shuffle or move was changed." : "Not proved: a check failed."}
        </p>
      )}
      <details open={!sound && !!audit.value}>
        <summary>The checks</summary>
        <h3>Checked by this browser</h3>
        {crypto.subtle ? (
          <Findings of={own.value} />
        ) : (
          <p>Nothing: browsers offer WebCrypto only over https or on localhost.</p>
        )}
        <h3>The server's audit</h3>
        <Findings of={audit.value?.checks} />
      </details>
      {audit.value?.notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      <p>{sayWith("how_to_verify_a_table", { command: <code>mazzo verify</code> })}</p>
      <button type="button" onClick={() => act(() => download(`v1/tables/${id}/export`, invite))}>
        Download the export
      </button>
      <Trouble error={audit.error} />
    </section>
  );
}
