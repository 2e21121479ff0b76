import { NameFields, signedIn } from "../account/registering";
import { api, ok } from "../api/client";
import { keepInvite } from "../api/invites";
import { session } from "../api/session";
import { sit } from "../api/tables";
import type { CardSet, Table } from "../api/types";
import { Unstored } from "../evidence/Unstored";
import { DeckChoice } from "../mei/DeckChoice";
import { act, ask, type Fields, submit } from "../ui/actions";
import { say } from "../ui/language";
import { isolated } from "../ui/names";
import { Copyable } from "../ui/parts";
import { go, linkTo } from "../ui/route";
import { Alerts } from "./alerts";
import { Applications, readyWarning } from "./Player";
import { Seats } from "./Seats";
import { TableTerms } from "./TableTerms";

type Props = { table: Table; invite?: string; set?: CardSet; news?: string | null; leave: () => Promise<unknown> };

export function Waiting({ table, invite, set, news, leave }: Props) {
  const me = session.use()?.id;
  const keptFor = (seat: number) => table.invited.find((each) => each.seat === seat);
  const invited = table.invited.some(({ player }) => player === me);
  const open = table.seats.some((occupant, seat) => !occupant && !keptFor(seat));
  const link = [`tables/${table.id}`, { invite: table.invite ?? invite }] as const;
  async function take(field: Fields) {
    await signedIn(field);
    await sit(table.id, { deck: field("deck") || undefined, forfeit: table.forfeit }, invite);
  }
  function standUp() {
    if (table.invite) keepInvite(table.id, table.invite); // with no seat, the visitor needs the invite to see a private table
    act(leave);
  }
  async function decline() {
    if (!(await ask(say("decline_this_seat"), say("it_is_then_open"), say("decline_it")))) return;
    await leave();
    go("");
    return say("declined");
  }
  async function cancel() {
    if (!(await ask(say("cancel_this_table"), say("it_closes_for_everybody"), say("cancel_the_table")))) return;
    await ok(api.DELETE("/v1/tables/{table}", { params: { path: { table: table.id } } }));
  }
  return (
    <section class="panel narrow">
      <h2>{table.name ? isolated(table.name) : say("waiting_for_players")}</h2>
      <TableTerms table={table} />
      {table.stake && <p>{readyWarning(table)}</p>}
      <Unstored />
      <Seats table={table} standUp={standUp} />
      <p class="soft" role="status">
        {news}
      </p>
      {table.hidden && <p class="via">{say("hidden_so_no_invites")}</p>}
      <Applications table={table} />
      {table.you === null && (invited || open) && (
        <form class="row end" onSubmit={submit(take)}>
          <NameFields />
          {set && <DeckChoice set={set} />}
          <button type="submit" class="primary">
            {say("sit_down")}
          </button>
          {invited && (
            <button type="button" onClick={() => act(decline)}>
              {say("decline")}
            </button>
          )}
        </form>
      )}
      {!table.hidden && (table.visibility === "public" || link[1].invite) && (
        <Copyable label={say("invite_link")} text={linkTo(...link)} />
      )}
      {table.you !== null && <Alerts />}
      {me === table.creator && (
        <button type="button" onClick={() => act(cancel)}>
          {say("cancel_this_table_button")}
        </button>
      )}
    </section>
  );
}
