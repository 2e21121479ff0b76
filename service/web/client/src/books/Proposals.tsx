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
          played_at && say("played_on_date", { date: day(played_at) }),
          say("proposed_by", { name: display_names[proposed_by], time: when(at) }),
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
    const effect =
      proposal.kind === "payment" ? say("you_confirm_that_you_got_cost", { cost }) : say("it_costs_you_cost", { cost });
    if (!(await ask(say("approve_this"), `${inWords(proposal, ledger)}. ${effect}.`, say("approve_it")))) return;
    const now = await ok(api.POST("/v1/books/{book}/proposals/{proposal}/approval", { params: params(proposal) }));
    ledger.reload();
    return now.status === "open" ? say("approved", { names: waitingFor(now) }) : say("it_is_entered_in_the_book");
  }
  async function reject(proposal: Proposal) {
    const own = proposal.proposed_by === me;
    const text = `${inWords(proposal, ledger)}. ${say("it_will_not_be_entered")}`;
    const answer = say("withdraw_or_reject_it", { own });
    if (!(await ask(say("withdraw_or_reject_this", { own }), text, answer))) return;
    await ok(api.POST("/v1/books/{book}/proposals/{proposal}/rejection", { params: params(proposal) }));
    ledger.reload();
    return say("it_will_not_be_entered");
  }
  if (!ledger.proposals.length) return null;
  return (
    <section class="panel offer">
      <h2>{ledger.proposals.some(forMe) ? say("waiting_for_you") : say("waiting_for_approval")}</h2>
      <ul class="list">
        {ledger.proposals
          .toSorted((a, b) => forMe(b) - forMe(a))
          .map((proposal) => {
            const verb =
              proposal.proposed_by === me ? say("withdraw") : (proposal.amounts[me] ?? 0) < 0 && say("reject");
            const blocked = namesDeleted(proposal, ledger) || ledger.deleted.includes(proposal.proposed_by);
            const state = blocked
              ? say("cannot_be_entered")
              : forMe(proposal) && proposal.waiting_for.length === 1
                ? say("waiting_for_you")
                : say("waits_for_names", { names: waitingFor(proposal) });
            return (
              <li key={proposal.id}>
                <Described proposal={proposal} ledger={ledger} state={state} />
                <div class="row">
                  {!!forMe(proposal) && !blocked && (
                    <button type="button" class="primary" onClick={() => act(() => approve(proposal))}>
                      {say("approve")}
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
  if (!rejected_by) return say("entered_in_another_way");
  return rejected_by === proposed_by ? say("withdrawn") : say("rejected_by_name", { name: display_names[rejected_by] });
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
      <h2>{say("not_entered")}</h2>
      <ul class="list">
        {items.map((proposal) => (
          <li key={proposal.id}>
            <Described proposal={proposal} ledger={ledger} state={ending(proposal)} />
          </li>
        ))}
      </ul>
      <More more={more}>{say("show_earlier_proposals")}</More>
    </section>
  );
}
