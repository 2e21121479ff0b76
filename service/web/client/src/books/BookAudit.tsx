import { api, download, ok, patiently } from "../api/client";
import type { Book } from "../api/types";
import { FailuresOf, useFailures } from "../evidence/Alarms";
import { check } from "../evidence/checks";
import { Remarks, Sentences, UnknownKeys } from "../evidence/Remarks";
import { Findings } from "../replay/Proof";
import { act } from "../ui/actions";
import { say, sayWith } from "../ui/language";
import { Trouble } from "../ui/parts";
import { useLoaded } from "../ui/work";
import { KeyChanges } from "./KeyChanges";
import { inBook } from "./ledger";

export function BookAudit({ book }: { book: Book }) {
  const { value: audit, error } = useLoaded(
    () => ok(api.GET("/v1/books/{book}/audit", { params: inBook(book), fetch: patiently })),
    [book.id],
  );
  const own = useLoaded(() => check({ kind: "book", id: book.id }), [book.id]);
  const failed = useFailures(book.id, own.value).length > 0;
  const sound = audit?.ok && !audit.unchecked;
  return (
    <section class="panel narrow proof">
      <h2>{say("is_the_book_right")}</h2>
      <h3>{say("checked_by_this_browser")}</h3>
      <FailuresOf id={book.id} check={own.value} />
      {!own.value && !own.error && <p>{say("checking")}</p>}
      {own.value && (
        <>
          {!failed && <p>{say("the_book_agrees_with_this_browser")}</p>}
          <UnknownKeys check={own.value} />
          <Remarks check={own.value} />
        </>
      )}
      <Trouble error={own.error} />
      <h3>{say("the_servers_audit")}</h3>
      {!audit && !error && <p role="status">{say("checking_every_line_and_every_table")}</p>}
      {audit && (
        <>
          {!sound && <p class="trouble">{say("book_is_not_proved")}</p>}
          <Sentences of={audit.verdict} />
          <details open={!sound}>
            <summary>{say("the_checks")}</summary>
            <Findings of={audit.checks} />
          </details>
          {audit.notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
          <KeyChanges book={book} changes={audit.key_changes} />
        </>
      )}
      <Trouble error={error} />
      <p>{sayWith("how_to_verify_a_book", { command: <code>mazzo verify --complete</code> })}</p>
      <div class="row">
        <button type="button" onClick={() => act(() => download(`v1/books/${book.id}/bundle`))}>
          {say("download_the_bundle")}
        </button>
        <button type="button" onClick={() => act(() => download(`v1/books/${book.id}/receipt`))}>
          {say("download_a_receipt")}
        </button>
      </div>
    </section>
  );
}
