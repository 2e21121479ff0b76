import { useState } from "preact/hooks";
import { api, ok } from "../api/client";
import { session } from "../api/session";
import { sit } from "../api/tables";
import type { Game, Schemas } from "../api/types";
import { myBooks } from "../books/BooksPage";
import { present } from "../books/ledger";
import { CardSetOptions } from "../mei/DeckChoice";
import { duration } from "../table/terms";
import { type Fields, submit } from "../ui/actions";
import { say } from "../ui/language";
import { CurrencyField, inMajorUnits, inMinorUnits, unit, useCurrencies } from "../ui/money";
import { isolated } from "../ui/names";
import { Field, Title } from "../ui/parts";
import { go } from "../ui/route";
import { useLoaded } from "../ui/work";

export function NewTable(given: { book: string; set: string }) {
  const [game, setGame] = useState<Game>(given.set ? "mei" : "mediatore");
  const [bookId, setBookId] = useState(given.book);
  const books = useLoaded(myBooks, []).value;
  const book = books?.find(({ id }) => id === bookId);
  const me = session.use()?.id ?? null;
  const others = book ? present(book).filter(({ player }) => player !== me) : [];
  const currencies = useCurrencies();

  async function create(field: Fields) {
    const currency = book?.currency ?? field("currency");
    const decimals = currencies?.get(currency);
    if (decimals === undefined || !books) throw new Error("The page is still loading. Try again in a moment.");
    const options: Schemas["Options"] =
      game === "mei"
        ? { card_set: field("card_set"), max_turns: Number(field("max_turns")) }
        : { deals: field("deals") ? Number(field("deals")) : null, cappotto: field("cappotto") as "double" };
    const chosen = others.map(({ player }) => player).filter(field);
    if (chosen.length > (game === "mei" ? 1 : 3)) throw new Error("That is more players than the game has seats.");
    const amount = field("stake") ? inMinorUnits(field("stake"), { currency, decimals }) : 0;
    if (book?.max_stake && amount > book.max_stake) {
      throw new Error(`A stake in this book is at most ${inMajorUnits(book.max_stake, book)}.`);
    }
    if (field("rated") && (!(field("clock") || amount) || (game !== "mei" && !field("deals")))) {
      throw new Error(say("rated_table_needs", { game }));
    }
    const body = {
      rated: !!field("rated"),
      game,
      options,
      stake: amount ? { amount, currency } : null,
      book: book?.id,
      name: field("name") || undefined,
      reserved: chosen.length ? [me, ...chosen] : undefined,
      turn_seconds: field("clock") ? Number(field("clock")) : undefined,
      visibility: field("visibility") as "public",
    };
    const { id } = await ok(api.POST("/v1/tables", { body }));
    if (game !== "mei") await sit(id, {}); // a duellist first picks a deck
    go(`tables/${id}`);
  }

  return (
    <form class="panel narrow" onSubmit={submit(create)}>
      <Title>New table</Title>
      <div class="fields">
        <Field label="Game">
          <select value={game} onChange={(event) => setGame(event.currentTarget.value as Game)}>
            <option value="mediatore">Mediatore</option>
            <option value="mei">Mei</option>
          </select>
        </Field>
        <Field label="Who can find it">
          <select name="visibility">
            <option value="private">Only with the link</option>
            <option value="public">Anyone</option>
          </select>
        </Field>
        {game === "mei" ? <MeiOptions set={given.set} /> : <MediatoreOptions />}
        <Field label="Time for each move">
          <select name="clock">
            <option value="">None (2 minutes if staked)</option>
            {[30, 120, 600, 86400].map((seconds) => (
              <option key={seconds} value={seconds}>
                {duration(seconds)}
              </option>
            ))}
          </select>
        </Field>
        <Field label="Book">
          <select value={book?.id ?? ""} onChange={(event) => setBookId(event.currentTarget.value)}>
            <option value="">None (a new one if staked)</option>
            {books?.map(({ id, name, currency }) => (
              <option key={id} value={id}>
                {isolated(name)} ({unit(currency)})
              </option>
            ))}
          </select>
        </Field>
        <Field label={book ? `One stake is worth, in ${unit(book.currency)}` : "One stake is worth"}>
          <input name="stake" inputMode="decimal" placeholder="Nothing: score only" />
        </Field>
        {!book && <CurrencyField />}
        <Field label="Table name">
          <input name="name" dir="auto" maxLength={80} placeholder="Optional" />
        </Field>
        {others.length > 0 && (
          <fieldset>
            <legend>Keep seats for</legend>
            {others.map(({ player, display_name }) => (
              <label key={player} class="check">
                <input type="checkbox" name={player} /> {display_name}
              </label>
            ))}
          </fieldset>
        )}
      </div>
      <label class="check">
        <input type="checkbox" name="rated" /> Rated, with no house bots
      </label>
      <p class="soft">Mazzo keeps accounts and moves no money. House bots do not play for stakes.</p>
      <button type="submit" class="primary">
        Create table
      </button>
    </form>
  );
}

const MediatoreOptions = () => (
  <>
    <Field label="Deals">
      <input name="deals" type="number" min={1} max={500} defaultValue="4" placeholder="Until someone leaves" />
    </Field>
    <Field label="Taking all nine tricks">
      <select name="cappotto">
        <option value="plus_two">Adds two stakes</option>
        <option value="double">Doubles the stakes</option>
      </select>
    </Field>
  </>
);

const MeiOptions = ({ set }: { set: string }) => (
  <>
    <Field label="Card set">
      <select name="card_set">
        <CardSetOptions chosen={set} />
      </select>
    </Field>
    <Field label="Turn limit">
      <input name="max_turns" type="number" min={10} max={1000} defaultValue="200" required />
    </Field>
  </>
);
