import { api, ok } from "../api/client";
import { LOCALE, say } from "./language";
import { isolated } from "./names";
import { Field } from "./parts";
import { useLoaded } from "./work";

export type Currency = { currency: string; decimals: number };

let currencies: Promise<Map<string, number>> | undefined;

/** Decimals by code, as the server counts them: a browser's own list differs for some currencies. */
export function useCurrencies(): Map<string, number> | undefined {
  return useLoaded(() => {
    currencies ??= ok(api.GET("/v1/currencies")).then(({ items }) => new Map(items.map((c) => [c.code, c.decimals])));
    currencies.catch(() => {
      currencies = undefined; // so that the next page asks again
    });
    return currencies;
  }, []).value;
}

const POINTS = "XXX";

export const unit = (currency: string, count = 2) => (currency === POINTS ? say("points", { count }) : currency);

const figure = (value: number | bigint | string, options?: Intl.NumberFormatOptions) =>
  new Intl.NumberFormat(LOCALE, options).format(value as number);

export function inMajorUnits(amount: number, { currency, decimals }: Currency, sign = false): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  // As text with an exponent, because dividing would lose the last digit of a large amount.
  const shown = figure(`${amount}e-${decimals}`, { ...digits, signDisplay: sign ? "exceptZero" : "auto" });
  return isolated(`${shown.replace("-", "−")}\u00a0${unit(currency, Math.abs(amount))}`);
}

/** Puts a balance in words, such as "owes" or "is owed", since a bare sign is ambiguous. */
export function standing(amount: number, of: Currency, mine = false): string {
  const values = {
    side: amount ? (amount < 0 ? "debt" : "credit") : "square",
    amount: inMajorUnits(Math.abs(amount), of),
  };
  return mine ? say("my_balance", values) : say("a_balance", values);
}

/** Normalises typed text to ASCII digits, one kind of space and one kind of apostrophe. */
function plainly(text: string): string {
  const digits = [...figure(9876543210, { useGrouping: false })].reverse();
  const ascii = [...text].map((each) => (digits.includes(each) ? digits.indexOf(each) : each)).join("");
  return ascii.trim().replace(/\s/g, " ").replace(/’/g, "'");
}

function isWhole(text: string): boolean {
  const digits = text.replace(/\D/g, "");
  return text === digits || text === plainly(figure(BigInt(digits), { useGrouping: "always" }));
}

/**
 * Parses an amount in the visitor's locale. A phone's keypad may offer the other decimal mark, so both are accepted.
 */
export function inMinorUnits(typed: string, { currency, decimals }: Currency): number {
  const text = plainly(typed);
  const [, whole = "", fraction = ""] = isWhole(text) ? ["", text] : (text.match(/^(.*)[.,٫](\d*)$/) ?? []);
  const amount = Number(whole.replace(/\D/g, "") + fraction.padEnd(decimals, "0"));
  if (!isWhole(whole) || fraction.length > decimals || !amount || !Number.isSafeInteger(amount)) {
    const example = figure(1250.5, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
    throw new Error(say("not_an_amount", { unit: unit(currency), decimals, example }));
  }
  return amount;
}

export function Money({ amount, currency, sign }: { amount: number; currency: string; sign?: boolean }) {
  const decimals = useCurrencies()?.get(currency);
  return <>{decimals === undefined ? "…" : inMajorUnits(amount, { currency, decimals }, sign)}</>;
}

export function CurrencyField() {
  const codes = [...(useCurrencies()?.keys() ?? [])].filter((code) => code !== "EUR" && code !== POINTS);
  return (
    <Field label={say("currency")}>
      <select name="currency">
        {["EUR", POINTS, ...codes].map((code) => (
          <option key={code} value={code}>
            {code === POINTS ? say("points_no_money") : code}
          </option>
        ))}
      </select>
    </Field>
  );
}
