import { api, ok } from "../api/client";
import { session } from "../api/session";
import type { Schemas } from "../api/types";
import { act, ask, type Fields, submit } from "../ui/actions";
import { inMajorUnits, inMinorUnits, unit } from "../ui/money";
import { Field, when } from "../ui/parts";
import { amountsOf, inBook, type Ledger, propose } from "./ledger";

async function pay(ledger: Ledger, body: Schemas["NewPayment"]) {
  const what = amountsOf({ ...body, amounts: {} }, ledger.names, ledger);
  if (!ledger.mayEnter(body.to, body.from)) {
    const text = `${what}. It counts once ${ledger.names[body.to]} confirms it.`;
    return (await ask("Ask for this to be confirmed?", text, "Ask"))
      ? propose(ledger, { kind: "payment", ...body })
      : null;
  }
  if (!(await ask("Record this payment?", `${what}.`, "Record it"))) return;
  const line = await ok(api.POST("/v1/books/{book}/payments", { params: inBook(ledger), body }));
  ledger.reload();
  return `Recorded on ${when(line.at)}: ${what}.`;
}

async function writeOff(ledger: Ledger, body: Schemas["Transfer"]) {
  const { names } = ledger;
  const debt = `${names[body.from]} owes ${names[body.to]} ${inMajorUnits(body.amount, ledger)}`;
  const text = `${debt}. A deleted account can neither pay nor be paid here, so this cancels the debt. It cannot be undone.`;
  if (!(await ask("Write off this debt?", text, "Write it off"))) return;
  await ok(api.POST("/v1/books/{book}/write-offs", { params: inBook(ledger), body }));
  ledger.reload();
  return "The debt is written off.";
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
  function action(transfer: Schemas["Transfer"]) {
    const { from, to } = transfer;
    if (deleted.includes(from) || deleted.includes(to)) {
      const mayWriteOff = deleted.includes(to) ? from === me || ledger.isTreasurer : ledger.mayEnter(to, from);
      return mayWriteOff ? (
        <button type="button" onClick={() => act(() => writeOff(ledger, transfer))}>
          Write off
        </button>
      ) : (
        <span class="tag">Deleted account</span>
      );
    }
    if (ledger.proposals.some((each) => each.kind === "payment" && each.from === from && each.to === to)) {
      return <span class="tag">To be confirmed</span>;
    }
    return (
      (from === me || ledger.mayEnter(to, from)) && (
        <button type="button" class="primary" onClick={() => act(() => pay(ledger, transfer))}>
          {from === me ? "I have paid" : "Mark as paid"}
        </button>
      )
    );
  }

  return (
    <section class="panel">
      <h2>Who should pay whom</h2>
      {!transfers.length && <p role="status">Everybody is square.</p>}
      <ul class="list">
        {transfers.map((transfer) => (
          <li key={transfer.from + transfer.to} class="row spread">
            <span>
              {names[transfer.from]} pays {names[transfer.to]} <strong>{inMajorUnits(transfer.amount, ledger)}</strong>
            </span>
            {action(transfer)}
          </li>
        ))}
      </ul>
      {payers.length > 1 && (
        <>
          <h3>Record another amount</h3>
          <form onSubmit={submit(payTyped)}>
            <div class="fields pairs">
              {members("from", "Paid by", own?.from ?? payers.find((player) => player !== me))}
              {members("to", "Paid to", own?.to ?? me)}
              <Field label={`Amount in ${unit(ledger.currency)}`}>
                <input name="amount" inputMode="decimal" required />
              </Field>
              <Field label="Note">
                <input name="note" dir="auto" maxLength={200} placeholder="Optional" />
              </Field>
            </div>
            <button type="submit">Record payment</button>
          </form>
        </>
      )}
    </section>
  );
}
