import { api, ok } from "../api/client";
import { session } from "../api/session";
import type { Book, Schemas } from "../api/types";
import { TableList } from "../lobby/TableList";
import { inMajorUnits, inMinorUnits } from "../ui/money";
import { Copyable, Field, Loading, Scrolling, Title, Trouble } from "../ui/parts";
import { href, linkTo } from "../ui/route";
import { useAction, useLoaded } from "../ui/work";
import { Statement } from "./Statement";

const REFRESH_MS = 2000;

export function BookPage({ id, invite }: { id: string; invite?: string }) {
  const params = { path: { book: id } };
  const { value, error, reload } = useLoaded(() => ok(api.GET("/v1/books/{book}", { params })), [id], REFRESH_MS);
  const action = useAction();
  if (value) return <Accounts book={value} reload={reload} />;
  if (!error || !invite) return <Loading error={error} />;
  const join = () => ok(api.POST("/v1/books/{book}/members", { params, body: { invite } })).then(reload);
  return (
    <section class="panel narrow">
      <Title>You are invited to a book</Title>
      <p>A book is a group's running account of stakes. Its members see each other's names and balances.</p>
      <Trouble error={action.error} />
      <button type="button" class="primary" onClick={() => action.run(join)}>
        Join the book
      </button>
    </section>
  );
}

function Accounts({ book, reload }: { book: Book; reload: () => void }) {
  const me = session.use()?.id;
  const action = useAction();
  const tables = useLoaded(
    () => ok(api.GET("/v1/tables", { params: { query: { book: book.id, limit: 10 } } })),
    [],
    REFRESH_MS * 2,
  );
  const name = (id: string) => book.balances.find(({ player }) => player === id)?.name;
  const pay = (body: Schemas["NewPayment"]) =>
    ok(api.POST("/v1/books/{book}/payments", { params: { path: { book: book.id } }, body })).then(reload);
  const members = (field: string, label: string, chosen?: string) => (
    <Field label={label}>
      <select name={field}>
        {book.balances
          .toSorted((a, b) => Number(b.player === chosen) - Number(a.player === chosen))
          .map(({ player, name }) => (
            <option key={player} value={player}>
              {name}
            </option>
          ))}
      </select>
    </Field>
  );

  return (
    <>
      <div class="bar">
        <Title>{book.name}</Title>
        <span class="gap" />
        <a class="button primary" href={href("new", { book: book.id })}>
          New table in this book
        </a>
      </div>
      <div class="columns">
        <section class="panel">
          <h2>Who should pay whom</h2>
          {book.settled && <p role="status">Everybody is square.</p>}
          <ul class="list">
            {book.transfers.map((transfer) => (
              <li key={transfer.from + transfer.to} class="row spread">
                <span>
                  <bdi>{name(transfer.from)}</bdi> pays <bdi>{name(transfer.to)}</bdi>{" "}
                  <strong>{inMajorUnits(transfer.amount, book)}</strong>
                </span>
                {transfer.from !== me && (transfer.to === me || book.treasurer === me) && (
                  <button type="button" class="primary" onClick={() => action.run(() => pay(transfer))}>
                    Mark as paid
                  </button>
                )}
              </li>
            ))}
          </ul>
          <h3>Record another amount</h3>
          <p class="soft">A payment is recorded by the one who was paid, or by the treasurer.</p>
          <form
            onSubmit={action.submit((field) =>
              pay({ from: field("from"), to: field("to"), amount: inMinorUnits(field("amount"), book) }),
            )}
          >
            <div class="fields">
              {members("from", "Paid by", book.balances.find(({ player }) => player !== me)?.player)}
              {members("to", "Paid to", me)}
              <Field label={`Amount in ${book.currency}`}>
                <input name="amount" inputMode="decimal" required />
              </Field>
            </div>
            <button type="submit">Record payment</button>
          </form>
          <Trouble error={action.error} />
        </section>
        <section class="panel">
          <h2>Balances</h2>
          <Scrolling label="Each member's balance">
            <table class="figures">
              <thead>
                <tr>
                  <th scope="col">Player</th>
                  <th scope="col">Won</th>
                  <th scope="col">Still owed</th>
                </tr>
              </thead>
              <tbody>
                {book.balances.map(({ player, name, won, outstanding }) => (
                  <tr key={player}>
                    <th scope="row">
                      {name} {player === book.treasurer && <small>treasurer</small>}
                    </th>
                    <td>{inMajorUnits(won, book, true)}</td>
                    <td>{inMajorUnits(outstanding, book, true)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </Scrolling>
          {book.invite && <Copyable label="Invite link" text={linkTo(`books/${book.id}`, { invite: book.invite })} />}
          <h3>Tables</h3>
          <TableList tables={tables.value?.items} empty="None yet." />
        </section>
      </div>
      <Statement book={book} reload={reload} />
    </>
  );
}
