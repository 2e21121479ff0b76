import { api, ok } from "../api/client";
import { session } from "../api/session";
import type { Schemas } from "../api/types";
import { act, ask, type Fields, submit } from "../ui/actions";
import { say, sayWith } from "../ui/language";
import { inMajorUnits, inMinorUnits, unit } from "../ui/money";
import { Field, when } from "../ui/parts";
import { amountsOf, inBook, type Ledger, propose } from "./ledger";
import { warningOfRepeat } from "./repeats";

async function pay(ledger: Ledger, body: Schemas["NewPayment"]) {
  const what = amountsOf({ ...body, amounts: {} }, ledger.names, ledger);
  const warning = await warningOfRepeat(ledger, { [body.from]: body.amount, [body.to]: -body.amount });
  const warned = (text: string) => (
    <>
      {warning}
      <p>{text}</p>
    </>
  );
  if (!ledger.mayEnter(body.to, body.from)) {
    const text = say("counts_once_confirmed", { what, name: ledger.names[body.to] });
    return (await ask(say("ask_for_this_to_be_confirmed"), warned(text), say("ask")))
      ? propose(ledger, { kind: "payment", ...body })
      : null;
  }
  if (!(await ask(say("record_this_payment"), warned(`${what}.`), say("record_it")))) return;
  const line = await ok(api.POST("/v1/books/{book}/payments", { params: inBook(ledger), body }));
  ledger.reload();
  return say("recorded_on_time", { time: when(line.at), what });
}

async function writeOff(ledger: Ledger, body: Schemas["Transfer"]) {
  const { names } = ledger;
  const debt = { from: names[body.from], to: names[body.to], amount: inMajorUnits(body.amount, ledger) };
  const text = say("about_a_write_off", debt);
  if (!(await ask(say("write_off_this_debt"), text, say("write_it_off")))) return;
  await ok(api.POST("/v1/books/{book}/write-offs", { params: inBook(ledger), body }));
  ledger.reload();
  return say("the_debt_is_written_off");
}

export function Payments({ ledger }: { ledger: Ledger }) {
  const me = session.use()?.id;
  const { names, transfers, deleted } = ledger;
  const payers = Object.keys(names).filter((player) => !deleted.includes(player));
  const own = transfers.find(
    ({ from, to }) => (from === me || to === me) && payers.includes(from) && payers.includes(to),
  );
  async function payTyped(field: Fields, form: HTMLFormElement) {
    const amount = inMinorUnits(field("amount"), ledger);
    const said = await pay(ledger, { from: field("from"), to: field("to"), amount, note: field("note") || undefined });
    if (said) form.reset();
    return said;
  }
  const members = (field: string, label: string, chosen?: string) => (
    <Field label={label}>
      <select name={field}>
        {payers
          .toSorted((a, b) => Number(b === chosen) - Number(a === chosen))
          .map((player) => (
            <option key={player} value={player}>
              {names[player]}
            </option>
          ))}
      </select>
    </Field>
  );
  const claimed = ({ from, to }: Schemas["Transfer"]) =>
    ledger.proposals.reduce(
      (sum, each) => sum + (each.kind === "payment" && each.from === from && each.to === to ? (each.amount ?? 0) : 0),
      0,
    );
  function action(transfer: Schemas["Transfer"]) {
    const { from, to } = transfer;
    if (deleted.includes(from) || deleted.includes(to)) {
      const mayWriteOff = deleted.includes(to) ? from === me || ledger.isTreasurer : ledger.mayEnter(to, from);
      return mayWriteOff ? (
        <button type="button" onClick={() => act(() => writeOff(ledger, transfer))}>
          {say("write_off")}
        </button>
      ) : (
        <span class="tag">{say("deleted_account")}</span>
      );
    }
    const rest = { ...transfer, amount: transfer.amount - claimed(transfer) };
    if (rest.amount <= 0) return <span class="tag">{say("to_be_confirmed")}</span>;
    return (
      (from === me || ledger.mayEnter(to, from)) && (
        <button type="button" class="primary" onClick={() => act(() => pay(ledger, rest))}>
          {from === me ? say("i_have_paid") : say("mark_as_paid")}
        </button>
      )
    );
  }

  return (
    <section class="panel">
      <h2>{say("who_should_pay_whom")}</h2>
      {!transfers.length && <p role="status">{say("everybody_is_square")}</p>}
      <ul class="list">
        {transfers.map((transfer) => (
          <li key={transfer.from + transfer.to} class="row spread">
            <span>
              {sayWith("from_pays_to_amount", {
                from: names[transfer.from],
                to: names[transfer.to],
                amount: <strong>{inMajorUnits(transfer.amount, ledger)}</strong>,
              })}
              {claimed(transfer) > 0 && claimed(transfer) < transfer.amount && (
                <small>{say("part_to_be_confirmed", { amount: inMajorUnits(claimed(transfer), ledger) })}</small>
              )}
            </span>
            {action(transfer)}
          </li>
        ))}
      </ul>
      {payers.length > 1 && (
        <>
          <h3>{say("record_another_amount")}</h3>
          <form onSubmit={submit(payTyped)}>
            <div class="fields pairs">
              {members("from", say("paid_by"), own?.from ?? payers.find((player) => player !== me))}
              {members("to", say("paid_to"), own?.to ?? me)}
              <Field label={say("amount_in_unit", { unit: unit(ledger.currency) })}>
                <input name="amount" inputMode="decimal" required />
              </Field>
              <Field label={say("note")}>
                <input name="note" dir="auto" maxLength={200} placeholder={say("optional")} />
              </Field>
            </div>
            <button type="submit">{say("record_payment")}</button>
          </form>
        </>
      )}
    </section>
  );
}
