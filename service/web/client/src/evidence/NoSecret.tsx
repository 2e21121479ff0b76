import { session } from "../api/session";
import type { Table } from "../api/types";
import { say } from "../ui/language";
import { useLoaded } from "../ui/work";
import { whyNoSecret } from "./secrets";
import { unstored } from "./store";

/** Whether a `ready` that is owed at a sealed table would seal nothing. Ready is offered only once that is `known`. */
export function useNoSecret(table?: Table) {
  const decision = table?.sealed && table.field.phase === "ready" && table.decision;
  async function find() {
    // If it cannot be told, the player must still be able to answer in time.
    const why =
      table && decision ? await whyNoSecret(table, session.get()?.id ?? "").catch(() => undefined) : undefined;
    return { decision, why };
  }
  const { value } = useLoaded(find, [decision, unstored.use()]);
  const isCurrent = value?.decision === decision;
  return { known: !decision || isCurrent, why: isCurrent ? value?.why : undefined };
}

export const NoSecret = ({ why }: { why: string }) => (
  <p class="notices no-secret" role="status">
    {say("ready_will_not_seal", { why })}
  </p>
);
