import { useState } from "preact/hooks";
import { api, download, everyPage, ok } from "../api/client";
import { session } from "../api/session";
import type { Book, Schemas } from "../api/types";
import { inMajorUnits } from "../ui/money";
import { Field, Trouble, when } from "../ui/parts";
import { href } from "../ui/route";
import { useAction, useLoaded } from "../ui/work";

const AT_ONCE = 50;

export function StatementDownload({
  url,
  label,
  range = {},
}: {
  url: string;
  label: string;
  range?: Record<string, string>;
}) {
  const action = useAction();
  return (
    <>
      <button
        type="button"
        onClick={() => action.run(() => download(`${url}?${new URLSearchParams({ ...range, format: "csv" })}`))}
      >
        {label}
      </button>
      <Trouble error={action.error} />
    </>
  );
}

function Why({ line }: { line: Schemas["StatementLine"] }) {
  if (line.table) return <a href={href(`tables/${line.table}`)}>Round {line.round} of a table</a>;
  return <>{{ payment: "Payment", reversal: "Payment reversed" }[line.type] ?? `Adjustment: ${line.reason}`}</>;
}

export function Statement({ book, reload }: { book: Book; reload: () => void }) {
  const me = session.use()?.id;
  const [dates, setDates] = useState({ from: "", to: "" });
  const [shown, setShown] = useState(AT_ONCE);
  const range = Object.fromEntries(Object.entries(dates).filter(([, date]) => date));
  const path = { book: book.id };
  const { value: lines = [], error } = useLoaded(
    () =>
      everyPage((cursor) =>
        ok(api.GET("/v1/books/{book}/statement", { params: { path, query: { ...range, cursor, limit: 1000 } } })),
      ),
    [book.version, dates],
  );
  const action = useAction();
  const reversed = new Set(lines.flatMap(({ type, payment }) => (type === "reversal" ? [payment] : [])));
  const reverse = (payment: string) =>
    ok(api.POST("/v1/books/{book}/payments/{payment}/reversal", { params: { path: { ...path, payment } } })).then(
      reload,
    );

  return (
    <section class="panel statement">
      <h2>Statement</h2>
      <div class="row end">
        {(["from", "to"] as const).map((end) => (
          <Field key={end} label={end === "from" ? "From (UTC)" : "Until (UTC)"}>
            <input
              type="date"
              value={dates[end]}
              onChange={(event) => setDates({ ...dates, [end]: event.currentTarget.value })}
            />
          </Field>
        ))}
        <StatementDownload url={`v1/books/${book.id}/statement`} range={range} label="Download CSV" />
      </div>
      <Trouble error={action.error ?? error} />
      <ul class="list">
        {lines
          .toReversed()
          .slice(0, shown)
          .map((line) => (
            <li key={line.id} class="row spread">
              <div>
                <strong>
                  <Why line={line} />
                </strong>
                <small>{when(line.at)}</small>
                {line.entries.map(({ name, amount }) => `${name} ${inMajorUnits(amount, book, true)}`).join(" · ")}
              </div>
              {line.type === "payment" &&
                !reversed.has(line.id) &&
                line.to !== me &&
                (line.from === me || book.treasurer === me) && (
                  <button type="button" onClick={() => action.run(() => reverse(line.id))}>
                    Reverse
                  </button>
                )}
            </li>
          ))}
      </ul>
      {lines.length > shown && (
        <button type="button" onClick={() => setShown(shown + AT_ONCE)}>
          Show earlier lines
        </button>
      )}
    </section>
  );
}
