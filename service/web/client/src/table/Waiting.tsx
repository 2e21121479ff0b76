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
              <span class="soft">
                {keptFor(seat) ? say("kept_for_name", { name: keptFor(seat)?.display_name }) : say("free_seat")}
              </span>
            )}
            {seat === table.you && (
              <button type="button" onClick={standUp}>
                {say("stand_up")}
              </button>
            )}
            {!occupant && !keptFor(seat) && mayAddBots && (
              <button type="button" onClick={() => act(() => sit(table.id, { seat, bot: "strong" }))}>
                {say("seat_a_bot")}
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
            {say("sit_down")}
          </button>
          {invited && (
            <button type="button" onClick={() => act(decline)}>
              {say("decline")}
            </button>
          )}
        </form>
      )}
      {(table.visibility === "public" || link[1].invite) && (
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
