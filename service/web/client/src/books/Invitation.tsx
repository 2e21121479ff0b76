import type { ComponentChildren } from "preact";
import { NameFields, signedIn } from "../account/registering";
import { WaysBack } from "../account/SignIn";
import { api, ok } from "../api/client";
import { refusedAs } from "../api/refusals";
import { session } from "../api/session";
import { type Fields, submit } from "../ui/actions";
import { say } from "../ui/language";
import { unit } from "../ui/money";
import { isolated } from "../ui/names";
import { Loading, Title } from "../ui/parts";
import { useLoaded } from "../ui/work";
import { consentRule, inBook, signatureRule, stakeRule } from "./ledger";

function unlessReplaced(error: unknown): never {
  throw refusedAs(error, "not_found") ? new Error(say("that_invite_link_does_not_work")) : error;
}

/** `otherwise` is shown if the invite no longer works. */
type Props = { id: string; invite: string; joined?: () => void; otherwise?: ComponentChildren };

export function Invitation({ id, invite, joined, otherwise }: Props) {
  const params = { ...inBook({ id }), header: { Invite: invite } };
  const { value: book, error } = useLoaded(
    () => ok(api.GET("/v1/books/{book}/invitation", { params })).catch(unlessReplaced),
    [invite],
  );
  async function join(field: Fields) {
    await signedIn(field);
    await ok(api.POST("/v1/books/{book}/members", { params: inBook({ id }), body: { invite } })).catch(unlessReplaced);
    joined?.();
  }
  if (error && otherwise) return otherwise;
  if (!book) return <Loading error={error} />;
  const facts = { count: book.members, currency: unit(book.currency), treasurer: isolated(book.treasurer_name) };
  return (
    <section class="panel narrow">
      <Title>{say("invitation_to_a_book", { name: isolated(book.name) })}</Title>
      <p>
        {say("facts_of_a_book", facts)} {stakeRule(book)} {consentRule(book.needs_consent)}
      </p>
      <p>{signatureRule(book.needs_signatures)}</p>
      <p class="soft">{say("what_a_book_is")}</p>
      <form class="row end" onSubmit={submit(join)}>
        <NameFields />
        <button type="submit" class="primary">
          {say("join_the_book")}
        </button>
      </form>
      {!session.get() && (
        <>
          <h2>{say("played_here_before")}</h2>
          <WaysBack />
        </>
      )}
    </section>
  );
}
