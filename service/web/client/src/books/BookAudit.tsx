import { api, download, ok, patiently } from "../api/client";
import type { Book } from "../api/types";
import { Findings } from "../replay/Proof";
import { act } from "../ui/actions";
import { say, sayWith } from "../ui/language";
import { Trouble } from "../ui/parts";
import { useLoaded } from "../ui/work";
import { inBook } from "./ledger";

export function BookAudit({ book }: { book: Book }) {
  const { value: audit, error } = useLoaded(
    () => ok(api.GET("/v1/books/{book}/audit", { params: inBook(book), fetch: patiently })),
    [book.id],
  );
  const sound = audit?.ok && !audit.unchecked;
  return (
    <section class="panel narrow proof">
      <h2>{say("is_the_book_right")}</h2>
      {!audit && !error && <p role="status">{say("checking_every_line_and_every_table")}</p>}
      {audit && (
        <>
          <p class={sound ? "" : "trouble"}>{sound ? say("book_is_sound") : say("book_is_not_proved")}</p>
          <details open={!sound}>
            <summary>{say("the_checks")}</summary>
            <Findings of={audit.checks} />
          </details>
          {audit.notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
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
