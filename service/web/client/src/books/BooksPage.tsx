import { api, everyPage, ok } from "../api/client";
import { session } from "../api/session";
import { type Fields, submit } from "../ui/actions";
import { CurrencyField, Money, standing } from "../ui/money";
import { isolated } from "../ui/names";
import { Field, Title, Trouble } from "../ui/parts";
import { go, href } from "../ui/route";
import { useLoaded } from "../ui/work";
import { StatementDownload } from "./Statement";

export const myBooks = () =>
  everyPage((cursor) => ok(api.GET("/v1/books", { params: { query: { cursor, limit: 100 } } })));

export function BooksPage() {
  const me = session.use();
  const books = useLoaded(myBooks, []);
  const totals = useLoaded(() => ok(api.GET("/v1/players/me/balances")), []).value?.balances;
  async function open(field: Fields) {
    go(`books/${(await ok(api.POST("/v1/books", { body: { name: field("name"), currency: field("currency") } }))).id}`);
  }
  return (
    <div class="columns">
      <section class="panel">
        <Title>My books</Title>
        <p class="soft">A book is a group's running account. Mazzo keeps accounts and moves no money.</p>
        <Trouble error={books.error} />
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
        <ul class="list">
          {books.value?.map((book) => {
            const mine = book.balances.find(({ player }) => player === me?.id)?.outstanding ?? 0;
            return (
              <li key={book.id}>
                <a href={href(`books/${book.id}`)}>
                  <span>
                    <strong>{isolated(book.name)}</strong>
                    <small>{book.balances.map(({ display_name }) => display_name).join(", ")}</small>
                  </span>
                  <span class="tag">{standing(mine, book, ["you owe", "you are owed"])}</span>
                </a>
              </li>
            );
          })}
        </ul>
        {!!books.value?.length && <StatementDownload url="v1/players/me/statement" label="Download my statement" />}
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
