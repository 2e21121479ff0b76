import { api, ok } from "../api/client";
import { session } from "../api/session";
import { type Proposal, TITLES } from "../api/types";
import { act, ask } from "../ui/actions";
import { say } from "../ui/language";
import { inMajorUnits } from "../ui/money";
import { day, More, Trouble, when } from "../ui/parts";
import { usePages } from "../ui/work";
import { amountsOf, inBook, type Ledger, namesDeleted, referenceTo, titled, waitingFor } from "./ledger";

function inWords(proposal: Proposal, ledger: Ledger): string {
  const { disputed_line: line, display_names } = proposal;
  if (!line) return amountsOf(proposal, display_names, ledger);
  return say("to_undo_line", { line: referenceTo(line), amounts: amountsOf(line, display_names, ledger) });
}

function Described({ proposal, ledger, state }: { proposal: Proposal; ledger: Ledger; state: string }) {
  const { kind, game, played_at, reason, note, display_names, proposed_by, at } = proposal;
  return (
    <div>
      <strong>{titled(kind === "reversal" ? "dispute" : kind, reason ?? note)}</strong>
      <small>
        {[
          game && TITLES[game],
          played_at && `Played on ${day(played_at)}`,
          `From ${display_names[proposed_by]}, ${when(at)}`,
          state,
        ]
          .filter(Boolean)
          .join(" · ")}
      </small>
      {inWords(proposal, ledger)}
    </div>
  );
}

export function OpenProposals({ ledger }: { ledger: Ledger }) {
  const me = session.use()?.id ?? "";
  const forMe = (proposal: Proposal) => Number(proposal.waiting_for.includes(me));
  const params = ({ id }: Proposal) => ({ path: { book: ledger.id, proposal: id } });
  async function approve(proposal: Proposal) {
    const cost = inMajorUnits(-(proposal.amounts[me] ?? 0), ledger);
    const effect = proposal.kind === "payment" ? `You confirm that you got ${cost}` : `It costs you ${cost}`;
    if (!(await ask("Approve this?", `${inWords(proposal, ledger)}. ${effect}.`, "Approve it"))) return;
    const now = await ok(api.POST("/v1/books/{book}/proposals/{proposal}/approval", { params: params(proposal) }));
    ledger.reload();
    return now.status === "open" ? `Approved. It still waits for ${waitingFor(now)}.` : "It is entered in the book.";
  }
  async function reject(proposal: Proposal) {
    const own = proposal.proposed_by === me;
    const text = `${inWords(proposal, ledger)}. ${"It will not be entered."}`;
    const answer = say("withdraw_or_reject_it", { own });
    if (!(await ask(say("withdraw_or_reject_this", { own }), text, answer))) return;
    await ok(api.POST("/v1/books/{book}/proposals/{proposal}/rejection", { params: params(proposal) }));
    ledger.reload();
    return "It will not be entered.";
  }
  if (!ledger.proposals.length) return null;
  return (
    <section class="panel offer">
      <h2>{ledger.proposals.some(forMe) ? "Waiting for you" : "Waiting for approval"}</h2>
      <ul class="list">
        {ledger.proposals
          .toSorted((a, b) => forMe(b) - forMe(a))
          .map((proposal) => {
            const verb = proposal.proposed_by === me ? "Withdraw" : (proposal.amounts[me] ?? 0) < 0 && "Reject";
            const blocked = namesDeleted(proposal, ledger) || ledger.deleted.includes(proposal.proposed_by);
            const state = blocked
              ? "Cannot be entered: it names a deleted account"
              : `Waits for ${waitingFor(proposal)}`;
            return (
              <li key={proposal.id}>
                <Described proposal={proposal} ledger={ledger} state={state} />
                <div class="row">
                  {!!forMe(proposal) && !blocked && (
                    <button type="button" class="primary" onClick={() => act(() => approve(proposal))}>
                      Approve
                    </button>
                  )}
                  {verb && (
                    <button type="button" onClick={() => act(() => reject(proposal))}>
                      {verb}
                    </button>
                  )}
                </div>
              </li>
            );
          })}
      </ul>
    </section>
  );
}

function ending({ rejected_by, proposed_by, display_names }: Proposal): string {
  if (!rejected_by) return "Entered in another way, or a player in it deleted their account";
  return rejected_by === proposed_by ? "Withdrawn" : `Rejected by ${display_names[rejected_by]}`;
}

/** Lists rejected proposals. Entered ones are shown in the statement. */
export function RejectedProposals({ ledger }: { ledger: Ledger }) {
  const page = (cursor?: string) =>
    ok(
      api.GET("/v1/books/{book}/proposals", {
        params: { ...inBook(ledger), query: { status: "rejected", limit: 3, cursor } },
      }),
    );
  const { items, more, error } = usePages<Proposal>("rejected proposals", page, [ledger.proposals.length]);
  if (!items?.length) return <Trouble error={error} />;
  return (
    <section class="panel">
      <h2>Not entered</h2>
      <ul class="list">
        {items.map((proposal) => (
          <li key={proposal.id}>
            <Described proposal={proposal} ledger={ledger} state={ending(proposal)} />
          </li>
        ))}
      </ul>
      <More more={more}>Show earlier proposals</More>
    </section>
  );
}
