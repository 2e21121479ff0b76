import { useRef } from "preact/hooks";
import { api, everyPage, ok } from "../api/client";
import type { Schemas } from "../api/types";
import { type Fields, submit } from "../ui/actions";
import { say, sayWith } from "../ui/language";
import { CurrencyField, Money, standing } from "../ui/money";
import { isolated } from "../ui/names";
import { Field, More, Title, Trouble } from "../ui/parts";
import { go, href } from "../ui/route";
import { usePages } from "../ui/work";
import { ConsentField } from "./Settings";
import { StatementDownloads } from "./Statement";

export const myBooks = () =>
  everyPage((cursor) => ok(api.GET("/v1/books", { params: { query: { cursor, limit: 100 } } })));

const REFRESH_MS = 10_000;
const AT_ONCE = 20;

export const myBalances = (query: { cursor?: string; waiting?: boolean; book?: string }) =>
  ok(api.GET("/v1/players/me/balances", { params: { query: { ...query, limit: AT_ONCE } } }));

/** Loads the player's books in pages. Every page has the totals, and the last page's are used. */
function useBalances(waiting?: true) {
  const totals = useRef<Schemas["CurrencyBalance"][]>([]);
  async function page(cursor?: string) {
    const { balances, books, next } = await myBalances({ cursor, waiting });
    totals.current = balances;
    return { items: books, next: next ?? null };
  }
  return { ...usePages("books", page, [], REFRESH_MS), totals: totals.current };
}

const BookList = ({ books }: { books: Schemas["BookBalance"][] }) => (
  <ul class="list">
    {books.map((book) => (
      <li key={book.book}>
        <a href={href(`books/${book.book}`)}>
          <span>
            <strong>{isolated(book.name)}</strong>
            <small>
              {book.former && `${book.has_members ? say("no_longer_a_member") : say("closed")} · `}
              {standing(book.outstanding, book, true)}
            </small>
          </span>
          {book.proposals_waiting > 0 && (
            <span class="tag urgent">
              {say("proposals_waiting_to_approve", { proposals_waiting: book.proposals_waiting })}
            </span>
          )}
        </a>
      </li>
    ))}
  </ul>
);

/** The lobby's list of books in which a proposal waits for the player. */
export function BooksThatWait() {
  const { items: books, more } = useBalances(true);
  if (!books?.length) return null;
  return (
    <section class="panel">
      <h2>{say("waiting_for_your_approval")}</h2>
      <BookList books={books} />
      <More more={more}>{say("older_books")}</More>
    </section>
  );
}

const total = (amount: number, currency: string) => (
  <strong>
    <Money amount={Math.abs(amount)} currency={currency} />
  </strong>
);

export function BooksPage() {
  const { items: books = [], totals, more, error } = useBalances();
  async function open(field: Fields) {
    const body = {
      name: field("name"),
      currency: field("currency"),
      needs_consent: !!field("needs_consent"),
      needs_signatures: !!field("needs_signatures"),
    };
    go(`books/${(await ok(api.POST("/v1/books", { body }))).id}`);
  }
  return (
    <div class="columns">
      <section class="panel">
        <Title>{say("my_books")}</Title>
        <p class="soft">{say("a_book_is_a_groups")}</p>
        <Trouble error={error} />
        {totals
          .filter(({ outstanding }) => outstanding)
          .map(({ currency, outstanding }) => (
            <p key={currency}>
              {outstanding < 0
                ? sayWith("in_all_you_owe_amount", { amount: total(outstanding, currency) })
                : sayWith("in_all_you_are_owed_amount", { amount: total(outstanding, currency) })}
            </p>
          ))}
        <BookList books={books.filter((each) => !each.former || each.outstanding || each.proposals_waiting)} />
        {more && (
          <p>
            <More more={more}>{say("older_books")}</More>
          </p>
        )}
        {books.length > 0 && (
          <>
            <h2>{say("my_lines_in_all_my_books")}</h2>
            <StatementDownloads url="v1/players/me/statement" />
          </>
        )}
      </section>
      <form class="panel" onSubmit={submit(open)}>
        <h2>{say("open_a_book")}</h2>
        <div class="fields">
          <Field label={say("name")}>
            <input name="name" dir="auto" required maxLength={80} placeholder={say("thursday_club")} />
          </Field>
          <CurrencyField />
        </div>
        <ConsentField on />
        <p class="soft">{say("about_consent")}</p>
        <label class="check">
          <input type="checkbox" name="needs_signatures" /> {say("need_signatures")}
        </label>
        <p class="soft">{say("about_needing_signatures")}</p>
        <button type="submit" class="primary">
          {say("open_book")}
        </button>
      </form>
    </div>
  );
}
