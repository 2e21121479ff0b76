import type { ComponentChildren } from "preact";
import type { Schemas } from "../api/types";
import { MeiCard } from "../mei/MeiCard";
import { Notices } from "../mei/Notices";
import { say } from "../ui/language";
import { isolated } from "../ui/names";
import { Title } from "../ui/parts";

type Card = Schemas["Card"];

export const Cards = ({ of, children }: { of: Card[]; children?: ComponentChildren }) => (
  <ul class="catalogue">
    {children}
    {of.map((card) => (
      <li key={card.id}>
        <MeiCard card={card} />
      </li>
    ))}
  </ul>
);

/** Groups faults by card id, with the whole set's under "". A fault's key looks like `cards.pup.attack`. */
function byCard(errors: Record<string, string[]>): Map<string, string[]> {
  const grouped = new Map<string, string[]>();
  for (const [place, messages] of Object.entries(errors)) {
    const [part, id = "", ...member] = place.split(".");
    const card = part === "cards" ? id : "";
    const about = (card ? member : [part, id, ...member]).findLast((step) => /^[a-z]/.test(step ?? ""));
    const named =
      ["body", "header", "do", "cards", undefined].includes(about) || place.startsWith("row ") ? "" : ` (${about})`;
    // A message that ends with an example of the whole effect is about no single member.
    const worded = messages.map((message) => (/`\.$/.test(message) ? message : message + named));
    grouped.set(card, [...(grouped.get(card) ?? []), ...worded]);
  }
  return grouped;
}

export function Preview({
  file,
  sheet,
  children,
}: {
  file: string;
  sheet: Schemas["CardSheet"];
  children: ComponentChildren;
}) {
  const faults = byCard(sheet.errors);
  const count = Object.values(sheet.errors).flat().length + (sheet.more_errors ?? 0);
  const listed = (messages?: string[]) => messages?.map((message) => <p key={message}>{message}</p>);
  return (
    <>
      <section class="panel">
        <Title>{isolated(sheet.name || file)}</Title>
        <p role="status">
          {count
            ? say("faults_in_a_sheet", { file: isolated(file), count, more: !!sheet.more_errors })
            : say("sheet_without_faults", { count: sheet.cards.length, notes: !!sheet.notices?.length })}{" "}
          {say("nothing_is_saved_yet")}
        </p>
        {faults.has("") && <div class="trouble">{listed(faults.get(""))}</div>}
        <Notices of={sheet.notices} />
        {children}
      </section>
      <Cards of={sheet.cards}>
        {[...faults].map(
          ([card, messages]) =>
            card && (
              <li key={card} class="trouble faulty">
                <strong>{card}</strong>
                {listed(messages)}
              </li>
            ),
        )}
      </Cards>
    </>
  );
}
