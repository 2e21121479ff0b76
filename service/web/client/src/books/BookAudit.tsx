import { api, download, ok, patiently } from "../api/client";
import type { Book } from "../api/types";
import { Findings } from "../replay/Proof";
import { act } from "../ui/actions";
import { sayWith } from "../ui/language";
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
      <h2>Is the book right?</h2>
      {!audit && !error && <p role="status">Checking every line and every table…</p>}
      {audit && (
        <>
          <p class={sound ? "" : "trouble"}>
            {sound
              ? "Yes, by the server's own check: every line keeps the book's rules, and every table was fair."
              : "Not proved: a check failed, or a table is missing."}
          </p>
          <details open={!sound}>
            <summary>The checks</summary>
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
          Download the bundle
        </button>
        <button type="button" onClick={() => act(() => download(`v1/books/${book.id}/receipt`))}>
          Download a receipt
        </button>
      </div>
    </section>
  );
}
