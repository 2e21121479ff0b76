import { api, ok } from "../api/client";
import type { Schemas } from "../api/types";
import { LOCALE, say } from "../ui/language";
import { Trouble } from "../ui/parts";
import { useLoaded } from "../ui/work";

const UNITS = ["B", "KiB", "MiB", "GiB", "TiB"];

export function size(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), UNITS.length - 1);
  return `${(bytes / 1024 ** power).toLocaleString(LOCALE, { maximumFractionDigits: 1 })}\u00a0${UNITS[power]}`;
}

export const share = (bytes: number, most: number | null) =>
  most === null ? size(bytes) : say("size_of_most", { size: size(bytes), most: size(most) });

export const Meter = ({ label, bytes, most }: { label: string; bytes: number; most: number | null }) =>
  most ? <meter aria-label={label} value={bytes} max={most} high={0.8 * most} optimum={0} /> : null;

/** Figures beside their labels. */
export const Facts = ({ rows }: { rows: [string, string][] }) => (
  <dl class="facts">
    {rows.map(([label, figure]) => (
      <div key={label}>
        <dt>{label}</dt>
        <dd>{figure}</dd>
      </div>
    ))}
  </dl>
);

export const Usage = ({ of }: { of: Schemas["Storage"] }) => (
  <>
    <Meter label={say("storage")} bytes={of.bytes} most={of.quota} />
    <Facts
      rows={[
        [say("total"), share(of.bytes, of.quota)],
        [say("added_today"), share(of.today, of.daily_quota)],
        [say("tables"), size(of.tables)],
        [say("books"), size(of.books)],
        [say("card_sets"), share(of.card_sets, of.card_sets_quota)],
        [say("account"), size(of.account)],
      ]}
    />
  </>
);

export function MyStorage() {
  const { value, error } = useLoaded(() => ok(api.GET("/v1/players/me/storage")), []);
  return (
    <section class="panel">
      <h2>{say("storage")}</h2>
      <Trouble error={error} />
      {value && <Usage of={value} />}
      {!!value?.quota && <p class="soft">{say("about_my_storage")}</p>}
    </section>
  );
}
