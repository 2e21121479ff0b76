import { NameFields, signedIn } from "../account/AccountPage";
import { session } from "../api/session";
import { sit } from "../api/tables";
import type { CardSet, Table } from "../api/types";
import { DeckChoice } from "../mei/DeckChoice";
import { act, type Fields, submit } from "../ui/actions";
import { Money } from "../ui/money";
import { Copyable } from "../ui/parts";
import { href, linkTo } from "../ui/route";

type Props = { table: Table; invite?: string; set?: CardSet; leave: () => Promise<unknown> };

export function Waiting({ table, invite, set, leave }: Props) {
  const mayAddBots = session.use()?.id === table.creator && !table.book;
  const link = [`tables/${table.id}`, { invite: table.invite ?? invite }] as const;
  async function take(field: Fields) {
    await signedIn(field);
    await sit(table.id, { deck: field("deck") || undefined }, invite);
  }
  function standUp() {
    location.replace(href(...link)); // with no seat, only the invite shows a private table
    act(leave);
  }
  return (
    <section class="panel narrow">
      <h2>Waiting for players</h2>
      {table.stake && (
        <p>
          This table is for money: one stake is worth <Money {...table.stake} />. Nothing is dealt until everybody says
          that they are ready.
        </p>
      )}
      <ol class="list">
        {[...table.seats.entries()].map(([seat, occupant]) => (
          <li key={seat} class="row spread">
            {occupant ? <strong>{occupant.display_name}</strong> : <span class="soft">Free seat</span>}
            {seat === table.you && (
              <button type="button" onClick={standUp}>
                Stand up
              </button>
            )}
            {!occupant && mayAddBots && (
              <button type="button" onClick={() => act(() => sit(table.id, { seat, bot: "strong" }))}>
                Seat a bot
              </button>
            )}
          </li>
        ))}
      </ol>
      {table.you === null && (
        <form class="row end" onSubmit={submit(take)}>
          <NameFields />
          {set && <DeckChoice set={set} />}
          <button type="submit" class="primary">
            Sit down
          </button>
        </form>
      )}
      <Copyable label="Invite link" text={linkTo(...link)} />
    </section>
  );
}
