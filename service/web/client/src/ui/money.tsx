import { api, ok } from "../api/client";
import { Field } from "./parts";
import { useLoaded } from "./work";

export type Currency = { currency: string; decimals: number };

let currencies: Promise<Map<string, number>> | undefined;

/** Decimals by code, as the server counts them: a browser's own list differs for some currencies. */
export function useCurrencies(): Map<string, number> | undefined {
  return useLoaded(() => {
    currencies ??= ok(api.GET("/v1/currencies")).then(({ items }) => new Map(items.map((c) => [c.code, c.decimals])));
    return currencies;
  }, []).value;
}

export function inMajorUnits(amount: number, { currency, decimals }: Currency, sign = false): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals, useGrouping: false };
  const figure = (amount / 10 ** decimals).toLocaleString([], { ...digits, signDisplay: sign ? "exceptZero" : "auto" });
  return `${figure.replace("-", "−")}\u00a0${currency}`;
}

/** By its digits, never through a float. Thousands separators are refused, since 1,500 could mean two things. */
export function inMinorUnits(typed: string, { currency, decimals }: Currency): number {
  const [, whole, fraction = ""] = typed.trim().match(/^(\d{0,13})(?:[.,](\d+))?$/) ?? [];
  if (whole === undefined || !(whole || fraction) || fraction.length > decimals) {
    const form = decimals ? `with at most ${decimals} digits after a comma or a point` : "as a whole number";
    throw new Error(`Type an amount of ${currency} ${form}, and no thousands separator.`);
  }
  return Number(whole + fraction.padEnd(decimals, "0"));
}

export function Money({ amount, currency, sign }: { amount: number; currency: string; sign?: boolean }) {
  const decimals = useCurrencies()?.get(currency);
  return <>{decimals === undefined ? "…" : inMajorUnits(amount, { currency, decimals }, sign)}</>;
}

export function CurrencyField() {
  const codes = [...(useCurrencies()?.keys() ?? [])].filter((code) => code !== "EUR");
  return (
    <Field label="Currency">
      <select name="currency">
        {["EUR", ...codes].map((code) => (
          <option key={code}>{code}</option>
        ))}
      </select>
    </Field>
  );
}
