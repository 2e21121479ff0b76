import { api, ok } from "../api/client";
import { session } from "../api/session";
import type { Book, Schemas } from "../api/types";
import { act, ask } from "../ui/actions";
import { say } from "../ui/language";
import { standing } from "../ui/money";
import { Copyable } from "../ui/parts";
import { go, linkTo } from "../ui/route";
import { consentRule, goneAs, inBook, present, signatureRule, stakeRule } from "./ledger";
import { Settings } from "./Settings";

type Props = { book: Book; reload: () => void };
type Member = Schemas["MemberBalance"];

export const InviteLink = ({ book: { id, invite } }: { book: Book }) =>
  invite ? <Copyable label={say("invite_link")} text={linkTo(`books/${id}`, { invite })} /> : null;

/** A button that asks for confirmation, does the work, and then reports that it is done. */
function Asking(given: { label: string; of?: string; text: string; work: () => Promise<unknown>; done: string }) {
  const { label, of, text, work, done } = given;
  const title = of ? `${label}: ${of}` : label;
  const press = async () => (await ask(title, text, label)) && work().then(() => done);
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
      <h2>{say("this_book_needs_a_treasurer")}</h2>
      <p>{say("its_treasurer_has_deleted_their_account")}</p>
      <Asking
        label={say("become_the_treasurer")}
        text={say("you_then_run_the_book")}
        work={() => ok(api.PATCH("/v1/books/{book}", { params: inBook(book), body })).then(reload)}
        done={say("you_are_the_treasurer")}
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
          label={say("make_treasurer")}
          of={display_name}
          text={say("they_then_run_the_book")}
          work={() => ok(api.PATCH("/v1/books/{book}", { params, body: { treasurer: player } })).then(reload)}
          done={say("name_is_the_treasurer", { name: display_name })}
        />
      )}
      <Asking
        label={say("remove")}
        of={display_name}
        text={say("they_lose_the_book", { balance: standing(outstanding, book) })}
        work={() => remove(player).then(reload)}
        done={say("name_is_removed", { name: display_name })}
      />
    </div>
  );
  return (
    <div class="columns">
      <section class="panel">
        <h2>{say("members")}</h2>
        <ul class="list">
          {book.balances.map((member) => (
            <li key={member.player}>
              <strong>{member.display_name}</strong>{" "}
              {member.player === me && <span class="tag">{say("tag_for_you")}</span>}{" "}
              {member.player === book.treasurer && !member.deleted && <span class="tag gold">{say("treasurer")}</span>}
              {(member.former || member.deleted) && <span class="tag">{goneAs(member)}</span>}
              {isTreasurer && member.player !== me && !member.former && managing(member)}
            </li>
          ))}
        </ul>
        {isTreasurer && present(book).length === 1 ? (
          <Asking
            label={say("close_this_book")}
            text={say("everybody_must_be_square")}
            work={() => ok(api.DELETE("/v1/books/{book}", { params })).then(() => go("books"))}
            done={say("the_book_is_closed")}
          />
        ) : (
          <Asking
            label={say("leave_this_book")}
            text={say("you_must_be_square")}
            work={() => remove("me").then(() => go("books"))}
            done={say("you_have_left_the_book")}
          />
        )}
      </section>
      <section class="panel">
        <h2>{say("newcomers")}</h2>
        <p>{book.closed ? say("the_book_is_closed_to_newcomers") : say("anybody_who_has_the_invite")}</p>
        <InviteLink book={book} />
        {isTreasurer && (
          <div class="row">
            <Asking
              label={say("get_a_new_link")}
              text={say("any_earlier_link_stops_working")}
              work={() => ok(api.POST("/v1/books/{book}/invite", { params })).then(reload)}
              done={say("there_is_a_new_invite_link")}
            />
            {!book.closed && (
              <Asking
                label={say("close_to_newcomers")}
                text={say("nobody_can_join_until")}
                work={() => ok(api.DELETE("/v1/books/{book}/invite", { params })).then(reload)}
                done={say("closed_to_newcomers")}
              />
            )}
          </div>
        )}
        <h2 class="later">{say("settings")}</h2>
        <p>
          {stakeRule(book)} {book.treasurer && consentRule(book.needs_consent)}
        </p>
        <p>{signatureRule(book.needs_signatures)}</p>
        {isTreasurer && <Settings book={book} reload={reload} />}
      </section>
    </div>
  );
}
