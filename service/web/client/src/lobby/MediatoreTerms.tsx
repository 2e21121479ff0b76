import { useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { STANDARD_PAYOUTS } from "../mediatore/words";
import type { Fields } from "../ui/actions";
import { say } from "../ui/language";
import { Field } from "../ui/parts";

const FORFEITS = [1, 2, 3, 4, 5, 6];
const PROPOSED_FORFEIT = "2";

/** What the rest of the form says. Each of these decides which terms are offered. */
export type Context = { staked?: boolean; endless?: boolean; rated?: boolean };

export function MediatoreTerms({ staked, endless, rated }: Context) {
  const [forfeit, setForfeit] = useState<string>();
  return (
    <>
      {!endless && (
        <Field label={say("forfeit_for_leaving_to_each")}>
          <select
            name="forfeit"
            value={forfeit ?? (staked ? PROPOSED_FORFEIT : "")}
            onChange={(event) => setForfeit(event.currentTarget.value)}
          >
            <option value="">{say("no_forfeit")}</option>
            {FORFEITS.map((count) => (
              <option key={count} value={count}>
                {say("stakes_a_deal", { count })}
              </option>
            ))}
          </select>
        </Field>
      )}
      {!rated && (
        <>
          <label class="check">
            <input type="checkbox" name="substitutes" defaultChecked /> {say("allow_substitutes")}
          </label>
          <details class="house-rules">
            <summary>{say("house_rules_heading")}</summary>
            <div class="fields pairs">
              {Object.entries(STANDARD_PAYOUTS).map(([contract, stakes]) => (
                <Field key={contract} label={say("each_pays_for_contract", { contract })}>
                  <input name={contract} type="number" min={1} max={18} defaultValue={String(stakes)} required />
                </Field>
              ))}
            </div>
            <label class="check">
              <input type="checkbox" name="signals" defaultChecked /> {say("allow_signals")}
            </label>
          </details>
        </>
      )}
    </>
  );
}

export function mediatoreOptions(field: Fields): Schemas["MediatoreOptions"] {
  const usual = { deals: field("deals") ? Number(field("deals")) : null, cappotto: field("cappotto") as "double" };
  const payouts = Object.fromEntries(
    Object.keys(STANDARD_PAYOUTS).map((contract) => [contract, Number(field(contract))]),
  );
  return field("rated") ? usual : { ...usual, payouts, signals: !!field("signals") };
}
