import { api, ok } from "../api/client";
import { session } from "../api/session";
import type { Book, Schemas } from "../api/types";
import { act, ask } from "../ui/actions";
import { standing } from "../ui/money";
import { Copyable } from "../ui/parts";
import { go, linkTo } from "../ui/route";
import { consentRule, goneAs, inBook, present, stakeRule } from "./ledger";
import { Settings } from "./Settings";

type Props = { book: Book; reload: () => void };
type Member = Schemas["MemberBalance"];

export const InviteLink = ({ book: { id, invite } }: { book: Book }) =>
  invite ? <Copyable label="Invite link" text={linkTo(`books/${id}`, { invite })} /> : null;

/** A button that asks for confirmation, does the work, and then reports that it is done. */
function Asking(given: { label: string; of?: string; text: string; work: () => Promise<unknown>; done: string }) {
  const { label, of, text, work, done } = given;
  const title = of ? `${label}: ${of}` : label;
  const press = async () => (await ask(`${title}?`, text, label)) && work().then(() => done);
  return (
    <button type="button" aria-label={title} onClick={() => act(async () => (await press()) || null)}>
      {label}
    </button>
  );
}

export function TakeOver({ book, reload }: Props) {
  const body = { treasurer: session.use()?.id };
  return (
    <section class="panel offer">
      <h2>This book needs a treasurer</h2>
      <p>Its treasurer has deleted their account. Any member can take over, and nobody can join until one does.</p>
      <Asking
        label="Become the treasurer"
        text="You then run the book: its settings, its members and its invite link. Agree on it with the others first."
        work={() => ok(api.PATCH("/v1/books/{book}", { params: inBook(book), body })).then(reload)}
        done="You are the treasurer."
      />
    </section>
  );
}

export function Members({ book, reload }: Props) {
  const me = session.use()?.id;
  const [params, isTreasurer] = [inBook(book), book.treasurer === me];
  const remove = (player: string) =>
    ok(api.DELETE("/v1/books/{book}/members/{player}", { params: { path: { book: book.id, player } } }));
  const managing = ({ player, display_name, outstanding, deleted }: Member) => (
    <div class="row">
      {!deleted && (
        <Asking
          label="Make treasurer"
          of={display_name}
          text="They then run the book, and only they can hand it back."
          work={() => ok(api.PATCH("/v1/books/{book}", { params, body: { treasurer: player } })).then(reload)}
          done={`${display_name} is the treasurer.`}
        />
      )}
      <Asking
        label="Remove"
        of={display_name}
        text={`They lose the book and its tables, and the invite link is replaced. Their balance stays: ${standing(outstanding, book)}.`}
        work={() => remove(player).then(reload)}
        done={`${display_name} is removed.`}
      />
    </div>
  );
  return (
    <div class="columns">
      <section class="panel">
        <h2>Members</h2>
        <ul class="list">
          {book.balances.map((member) => (
            <li key={member.player}>
              <strong>{member.display_name}</strong> {member.player === me && <span class="tag">you</span>}{" "}
              {member.player === book.treasurer && !member.deleted && <span class="tag gold">treasurer</span>}
              {(member.former || member.deleted) && <span class="tag">{goneAs(member)}</span>}
              {isTreasurer && member.player !== me && !member.former && managing(member)}
            </li>
          ))}
        </ul>
        {isTreasurer && present(book).length === 1 ? (
          <Asking
            label="Close this book"
            text="Everybody must be square. You leave it, and nobody can join it again. You keep your own lines, so download the whole statement first if you want it."
            work={() => ok(api.DELETE("/v1/books/{book}", { params })).then(() => go("books"))}
            done="The book is closed."
          />
        ) : (
          <Asking
            label="Leave this book"
            text="You must be square. You keep your own lines, and need an invite to come back."
            work={() => remove("me").then(() => go("books"))}
            done="You have left the book."
          />
        )}
      </section>
      <section class="panel">
        <h2>Newcomers</h2>
        <p>{book.closed ? "The book is closed to newcomers." : "Anybody who has the invite link can join."}</p>
        <InviteLink book={book} />
        {isTreasurer && (
          <div class="row">
            <Asking
              label="Get a new link"
              text="Any earlier link stops working."
              work={() => ok(api.POST("/v1/books/{book}/invite", { params })).then(reload)}
              done="There is a new invite link."
            />
            {!book.closed && (
              <Asking
                label="Close to newcomers"
                text="Nobody can join until you get a new link. Its members go on as before."
                work={() => ok(api.DELETE("/v1/books/{book}/invite", { params })).then(reload)}
                done="Closed to newcomers."
              />
            )}
          </div>
        )}
        <h2 class="later">Settings</h2>
        <p>
          {stakeRule(book)} {book.treasurer && consentRule(book.needs_consent)}
        </p>
        {isTreasurer && <Settings book={book} reload={reload} />}
      </section>
    </div>
  );
}
