import { RecoveryOffer } from "../account/Recovery";
import { api, ok } from "../api/client";
import { session } from "../api/session";
import type { Book, Schemas } from "../api/types";
import { TableList, useTables } from "../lobby/TableList";
import { act, ask, type Fields, submit } from "../ui/actions";
import { inMajorUnits, inMinorUnits, standing } from "../ui/money";
import { isolated } from "../ui/names";
import { Copyable, Field, Loading, More, Scrolling, Title, when } from "../ui/parts";
import { href, linkTo } from "../ui/route";
import { useLoaded } from "../ui/work";
import { memberName } from "./members";
import { Statement } from "./Statement";

const REFRESH_MS = 2000;

export function BookPage({ id, invite }: { id: string; invite?: string }) {
  const params = { path: { book: id } };
  const { value, error, reload } = useLoaded(() => ok(api.GET("/v1/books/{book}", { params })), [id], REFRESH_MS);
  if (value) return <Accounts book={value} reload={reload} />;
  if (!error || !invite) return <Loading error={error} />;
  const join = () => ok(api.POST("/v1/books/{book}/members", { params, body: { invite } })).then(reload);
  return (
    <section class="panel narrow">
      <Title>You are invited to a book</Title>
      <p>A book is a group's running account of stakes. Its members see each other's names and balances.</p>
      <button type="button" class="primary" onClick={() => act(join)}>
        Join the book
      </button>
    </section>
  );
}

function Accounts({ book, reload }: { book: Book; reload: () => void }) {
  const me = session.use()?.id;
  const tables = useTables({ book: book.id, limit: 10 });
  const name = (id: string) => memberName(book, id);
  async function pay(body: Schemas["NewPayment"]) {
    const what = `${name(body.from)} paid ${name(body.to)} ${inMajorUnits(body.amount, book)}`;
    if (!(await ask("Record this payment?", `${what}.`, "Record it"))) return;
    const line = await ok(api.POST("/v1/books/{book}/payments", { params: { path: { book: book.id } }, body }));
    reload();
    return `Recorded on ${when(line.at)}: ${what}.`;
  }
  async function payTyped(field: Fields, form: HTMLFormElement) {
    const recorded = await pay({ from: field("from"), to: field("to"), amount: inMinorUnits(field("amount"), book) });
    if (recorded) form.reset();
    return recorded;
  }
  const members = (field: string, label: string, chosen?: string) => (
    <Field label={label}>
      <select name={field}>
        {book.balances
          .toSorted((a, b) => Number(b.player === chosen) - Number(a.player === chosen))
          .map(({ player, display_name }) => (
            <option key={player} value={player}>
              {display_name}
            </option>
          ))}
      </select>
    </Field>
  );

  return (
    <>
      <div class="bar">
        <Title>{isolated(book.name)}</Title>
        <span class="gap" />
        <a class="button primary" href={href("new", { book: book.id })}>
          New table in this book
        </a>
      </div>
      <div class="columns">
        <section class="panel" hidden={book.balances.length < 2}>
          <h2>Who should pay whom</h2>
          {book.settled && <p role="status">Everybody is square.</p>}
          <ul class="list">
            {book.transfers.map((transfer) => (
              <li key={transfer.from + transfer.to} class="row spread">
                <span>
                  {name(transfer.from)} pays {name(transfer.to)} <strong>{inMajorUnits(transfer.amount, book)}</strong>
                </span>
                {transfer.from !== me && (transfer.to === me || book.treasurer === me) && (
                  <button type="button" class="primary" onClick={() => act(() => pay(transfer))}>
                    Mark as paid
                  </button>
                )}
              </li>
            ))}
          </ul>
          <h3>Record another amount</h3>
          <p class="soft">A payment is recorded by the one who was paid, or by the treasurer.</p>
          <form onSubmit={submit(payTyped)}>
            <div class="fields">
              {members("from", "Paid by", book.balances.find(({ player }) => player !== me)?.player)}
              {members("to", "Paid to", me)}
              <Field label={`Amount in ${book.currency}`}>
                <input name="amount" inputMode="decimal" required />
              </Field>
            </div>
            <button type="submit">Record payment</button>
          </form>
        </section>
        <section class="panel">
          <h2>Balances</h2>
          <Scrolling label="Each member's balance">
            <table class="figures">
              <thead>
                <tr>
                  <th scope="col">Player</th>
                  <th scope="col">Won</th>
                  <th scope="col">Balance</th>
                </tr>
              </thead>
              <tbody>
                {book.balances.map(({ player, display_name, won, outstanding }) => (
                  <tr key={player}>
                    <th scope="row">
                      {display_name} {player === me && <small>you </small>}
                      {player === book.treasurer && <small>treasurer</small>}
                    </th>
                    <td>{inMajorUnits(won, book, true)}</td>
                    <td>{standing(outstanding, book)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </Scrolling>
          {book.invite && <Copyable label="Invite link" text={linkTo(`books/${book.id}`, { invite: book.invite })} />}
          <h3>Tables</h3>
          <TableList tables={tables.items} empty="None yet." />
          <More more={tables.more}>Show earlier tables</More>
        </section>
      </div>
      <RecoveryOffer />
      <Statement book={book} reload={reload} />
    </>
  );
}
