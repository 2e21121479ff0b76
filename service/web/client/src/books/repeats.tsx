import { isUnanswered } from "../api/intentions";
import { say } from "../ui/language";
import { when } from "../ui/parts";
import { type Ledger, openProposals, statementPage } from "./ledger";

const LINES_COMPARED = 50;

/**
 * A warning if the same amounts already wait for approval or are among the latest lines. It reads the book afresh,
 * since another member may just have entered them.
 */
export async function warningOfRepeat(ledger: Ledger, amounts: Record<string, number>) {
  const same = (other: { amounts: typeof amounts }) =>
    Object.keys({ ...amounts, ...other.amounts }).every((player) => amounts[player] === other.amounts[player]);
  const [proposals, { items }] = await Promise.all([
    openProposals(ledger),
    statementPage(ledger, { order: "newest", limit: LINES_COMPARED }),
  ]);
  const line = items.find((each) => same(each) && each.type !== "reversal" && !each.reversed);
  const text = proposals.some(same)
    ? say("the_same_is_already_waiting")
    : line && say("the_same_was_entered_on_time", { time: when(line.at) });
  const effect = isUnanswered(`/books/${ledger.id}/`) ? say("repeat_of_an_attempt") : say("counts_twice");
  return (
    text && (
      <p class="trouble">
        {text} {effect}
      </p>
    )
  );
}
