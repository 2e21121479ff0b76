import { api, everyPage, ok } from "../api/client";
import type { Schemas } from "../api/types";
import { type Fields, submit } from "../ui/actions";
import { CurrencyField, Money, standing } from "../ui/money";
import { isolated } from "../ui/names";
import { Field, Title, Trouble } from "../ui/parts";
import { go, href } from "../ui/route";
import { useLoaded } from "../ui/work";
import { StatementDownloads } from "./Statement";

export const myBooks = () =>
  everyPage((cursor) => ok(api.GET("/v1/books", { params: { query: { cursor, limit: 100 } } })));

export const myBalances = () => ok(api.GET("/v1/players/me/balances"));

const REFRESH_MS = 10_000;

const BookList = ({ books }: { books: Schemas["BookBalance"][] }) => (
  <ul class="list">
    {books.map((book) => (
      <li key={book.book}>
        <a href={href(`books/${book.book}`)}>
          <span>
            <strong>{isolated(book.name)}</strong>
            <small>
              {book.former && "No longer a member · "}
              {standing(book.outstanding, book, ["You owe", "You are owed", "You are square"])}
            </small>
          </span>
          {book.proposals_waiting > 0 && <span class="tag urgent">{book.proposals_waiting} to approve</span>}
        </a>
      </li>
    ))}
  </ul>
);

/** For the lobby. */
export function BooksThatWait() {
  const books = useLoaded(myBalances, [], REFRESH_MS).value?.books.filter((each) => each.proposals_waiting);
  if (!books?.length) return null;
  return (
    <section class="panel">
      <h2>Waiting for your approval</h2>
      <BookList books={books} />
    </section>
  );
}

export function BooksPage() {
  const { value: mine, error } = useLoaded(myBalances, [], REFRESH_MS);
  const totals = mine?.balances;
  async function open(field: Fields) {
    go(`books/${(await ok(api.POST("/v1/books", { body: { name: field("name"), currency: field("currency") } }))).id}`);
  }
  return (
    <div class="columns">
      <section class="panel">
        <Title>My books</Title>
        <p class="soft">A book is a group's running account. Mazzo keeps accounts and moves no money.</p>
        <Trouble error={error} />
        {totals
          ?.filter(({ outstanding }) => outstanding)
          .map(({ currency, outstanding }) => (
            <p key={currency}>
              In all, {outstanding < 0 ? "you owe" : "you are owed"}{" "}
              <strong>
                <Money amount={Math.abs(outstanding)} currency={currency} />
              </strong>
              .
            </p>
          ))}
        <BookList
          books={mine?.books.filter((each) => !each.former || each.outstanding || each.proposals_waiting) ?? []}
        />
        {!!mine?.books.length && (
          <>
            <h2>My lines in all my books</h2>
            <StatementDownloads url="v1/players/me/statement" />
          </>
        )}
      </section>
      <form class="panel" onSubmit={submit(open)}>
        <h2>Open a book</h2>
        <div class="fields">
          <Field label="Name">
            <input name="name" dir="auto" required maxLength={80} placeholder="Thursday club" />
          </Field>
          <CurrencyField />
        </div>
        <button type="submit" class="primary">
          Open book
        </button>
      </form>
    </div>
  );
}
