import { NameFields, signedIn } from "../account/registering";
import { api, ok } from "../api/client";
import { keepInvite } from "../api/invites";
import { session } from "../api/session";
import { sit } from "../api/tables";
import type { CardSet, Table } from "../api/types";
import { DeckChoice } from "../mei/DeckChoice";
import { act, ask, type Fields, submit } from "../ui/actions";
import { say, sayWith } from "../ui/language";
import { Money } from "../ui/money";
import { isolated } from "../ui/names";
import { Copyable } from "../ui/parts";
import { go, linkTo } from "../ui/route";
import { Alerts } from "./alerts";
import { Applications, readyWarning } from "./Player";
import { termsInWords } from "./terms";

type Props = { table: Table; invite?: string; set?: CardSet; news?: string | null; leave: () => Promise<unknown> };

export function Waiting({ table, invite, set, news, leave }: Props) {
  const me = session.use()?.id;
  const mayAddBots = me === table.creator && !table.book && !table.rated;
  const keptFor = (seat: number) => table.invited.find((each) => each.seat === seat);
  const invited = table.invited.some(({ player }) => player === me);
  const open = table.seats.some((occupant, seat) => !occupant && !keptFor(seat));
  const link = [`tables/${table.id}`, { invite: table.invite ?? invite }] as const;
  async function take(field: Fields) {
    await signedIn(field);
    await sit(table.id, { deck: field("deck") || undefined }, invite);
  }
  function standUp() {
    if (table.invite) keepInvite(table.id, table.invite); // with no seat, the visitor needs the invite to see a private table
    act(leave);
  }
  async function decline() {
    if (!(await ask("Decline this seat?", "It is then open to anybody who has the link.", "Decline it"))) return;
    await leave();
    go("");
    return "Declined.";
  }
  async function cancel() {
    if (!(await ask("Cancel this table?", "It closes for everybody, with no result.", "Cancel the table"))) return;
    await ok(api.DELETE("/v1/tables/{table}", { params: { path: { table: table.id } } }));
  }
  return (
    <section class="panel narrow">
      <h2>{table.name ? isolated(table.name) : "Waiting for players"}</h2>
      <p>{termsInWords(table)}.</p>
      {table.stake && (
        <p>
          {sayWith("table_for_stakes", { amount: <Money {...table.stake} /> })} {readyWarning(table)}
        </p>
      )}
      {table.rated && <p>{say("about_a_rated_table")}</p>}
      <ol class="list">
        {[...table.seats.entries()].map(([seat, occupant]) => (
          <li key={seat} class="row spread">
            {occupant ? (
              <strong>{occupant.display_name}</strong>
            ) : (
              <span class="soft">{keptFor(seat) ? `Kept for ${keptFor(seat)?.display_name}` : "Free seat"}</span>
            )}
            {seat === table.you && (
              <button type="button" onClick={standUp}>
                Stand up
              </button>
            )}
            {!occupant && !keptFor(seat) && mayAddBots && (
              <button type="button" onClick={() => act(() => sit(table.id, { seat, bot: "strong" }))}>
                Seat a bot
              </button>
            )}
          </li>
        ))}
      </ol>
      <p class="soft" role="status">
        {news}
      </p>
      <Applications table={table} />
      {table.you === null && (invited || open) && (
        <form class="row end" onSubmit={submit(take)}>
          <NameFields />
          {set && <DeckChoice set={set} />}
          <button type="submit" class="primary">
            Sit down
          </button>
          {invited && (
            <button type="button" onClick={() => act(decline)}>
              Decline
            </button>
          )}
        </form>
      )}
      {(table.visibility === "public" || link[1].invite) && <Copyable label="Invite link" text={linkTo(...link)} />}
      {table.you !== null && <Alerts />}
      {me === table.creator && (
        <button type="button" onClick={() => act(cancel)}>
          Cancel this table
        </button>
      )}
    </section>
  );
}
