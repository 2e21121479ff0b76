import { useState } from "preact/hooks";
import { api, download, everyPage, ok } from "../api/client";
import { session } from "../api/session";
import type { Book, Schemas } from "../api/types";
import { act, ask } from "../ui/actions";
import { inMajorUnits } from "../ui/money";
import { isolated } from "../ui/names";
import { Field, More, Trouble, when } from "../ui/parts";
import { href } from "../ui/route";
import { useLoaded } from "../ui/work";
import { memberName } from "./members";

const AT_ONCE = 50;

type Line = Schemas["StatementLine"];
type Range = Record<string, string>;

export const StatementDownload = ({ url, label, range }: { url: string; label: string; range?: Range }) => (
  <button
    type="button"
    onClick={() => act(() => download(`${url}?${new URLSearchParams({ ...range, format: "csv" })}`))}
  >
    {label}
  </button>
);

export function Statement({ book, reload }: { book: Book; reload: () => void }) {
  const [dates, setDates] = useState({ from: "", to: "" });
  const range = Object.fromEntries(Object.entries(dates).filter(([, date]) => date));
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
      <Lines key={dates} book={book} range={range} reload={reload} />
    </section>
  );
}

/** Newest first. A line never changes, so a change to the book fetches only the lines that are new. */
function useLines(book: Book, range: Range) {
  const [lines, setLines] = useState<Line[]>([]);
  const [next, setNext] = useState<string | null>(null);
  const page = (query: object) =>
    ok(api.GET("/v1/books/{book}/statement", { params: { path: { book: book.id }, query: { ...range, ...query } } }));
  const keep = (found: Line[]) =>
    setLines((held) => {
      const byVersion = new Map([...held, ...found].map((line) => [line.version, line]));
      return [...byVersion.values()].sort((a, b) => b.version - a.version);
    });
  async function earlier(cursor?: string) {
    const found = await page({ order: "newest", limit: AT_ONCE, cursor });
    keep(found.items);
    setNext(found.next);
  }
  const newer = async (from: string) => keep(await everyPage((cursor) => page({ from, cursor })));
  const { error } = useLoaded(() => (lines[0] ? newer(lines[0].at) : earlier()), [book.version]);
  return { lines, error, more: next ? () => act(() => earlier(next)) : undefined };
}

function Lines({ book, range, reload }: { book: Book; range: Range; reload: () => void }) {
  const me = session.use()?.id;
  const { lines, more, error } = useLines(book, range);
  const reversed = new Set(lines.flatMap(({ type, payment }) => (type === "reversal" ? [payment] : [])));
  const amounts = (line: Line) =>
    line.amount
      ? `${memberName(book, line.from)} paid ${memberName(book, line.to)} ${inMajorUnits(line.amount, book)}`
      : line.entries
          .map(({ player, amount }) => `${memberName(book, player)} ${inMajorUnits(amount, book, true)}`)
          .join(" · ");
  async function reverse(line: Line) {
    if (!(await ask("Reverse this payment?", `${amounts(line)}. That will be owed again.`, "Reverse it"))) return;
    const path = { book: book.id, payment: line.id };
    await ok(api.POST("/v1/books/{book}/payments/{payment}/reversal", { params: { path } }));
    reload();
    return "The payment is reversed.";
  }

  return (
    <>
      <Trouble error={error} />
      <ul class="list">
        {lines.map((line) => (
          <li key={line.id} class="row spread">
            <div>
              <strong>
                <Why line={line} />
              </strong>
              <small>{when(line.at)}</small>
              {amounts(line)}
            </div>
            {line.type === "payment" &&
              !reversed.has(line.id) &&
              line.to !== me &&
              (line.from === me || book.treasurer === me) && (
                <button type="button" onClick={() => act(() => reverse(line))}>
                  Reverse
                </button>
              )}
          </li>
        ))}
      </ul>
      <More more={more}>Show earlier lines</More>
    </>
  );
}

function Why({ line: { table, round, type, reason } }: { line: Line }) {
  if (table) return <a href={href(`replays/${table}`, { round })}>Round {round} of a table</a>;
  return <>{{ payment: "Payment", reversal: "Payment reversed" }[type] ?? `Adjustment: ${isolated(reason ?? "")}`}</>;
}
