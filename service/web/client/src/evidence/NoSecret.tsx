import { session } from "../api/session";
import type { Table } from "../api/types";
import { say } from "../ui/language";
import { useLoaded } from "../ui/work";
import { whyNoSecret } from "./secrets";
import { unstored } from "./store";

/** For a player who owes a `ready` at a sealed table. */
export function NoSecret({ table }: { table: Table }) {
  const why = useLoaded(() => whyNoSecret(table, session.get()?.id ?? ""), [unstored.use()]).value;
  return why ? (
    <p class="notices no-secret" role="status">
      {say("ready_will_not_seal", { why })}
    </p>
  ) : null;
}
