import { api, ok } from "../api/client";
import { session } from "../api/session";
import { askForText } from "../ui/actions";
import { say } from "../ui/language";

/** The last report that was not taken, so that it need not be typed again. */
let unsent = { between: "", reason: "" };

/** A private table can be named only with its invite, unless the reporter has a seat there. */
export async function report(player: string, name: string, table?: string, invite?: string) {
  const between = `${session.get()?.id} ${player}`;
  const value = unsent.between === between ? unsent.reason : "";
  const field = { label: say("what_happened"), maxLength: 1000, rows: 4, required: true, value };
  const about = say("about_reporting", { atTable: !!table });
  const reason = await askForText(say("report_name", { name }), about, say("send_the_report"), field);
  if (!reason) return;
  unsent = { between, reason };
  await ok(api.POST("/v1/reports", { headers: invite ? { Invite: invite } : {}, body: { player, reason, table } }));
  unsent = { between: "", reason: "" };
  return say("the_report_is_sent");
}
