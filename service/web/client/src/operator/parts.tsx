import type { ComponentChildren } from "preact";
import { erased } from "../api/localNames";
import { say } from "../ui/language";
import { isolated } from "../ui/names";
import { Field, More, Trouble } from "../ui/parts";
import { href } from "../ui/route";

export const tag = (id: string) => `#${id.slice(0, 4)}`;

/** A name always has its tag here, so that the operator never takes one player for another. */
export const named = (id: string, name?: string | null) => `${isolated(erased(name ?? ""))} ${tag(id)}`.trim();

export const PlayerLink = ({ id, name }: { id: string; name?: string | null }) => (
  <a href={href(`operator/players/${id}`)}>{named(id, name)}</a>
);

export const TableLink = ({ id }: { id: string }) => (
  <a href={href(`operator/tables/${id}`)}>{say("table_with_tag", { tag: tag(id) })}</a>
);

export const BookLink = ({ id }: { id: string }) => (
  <a href={href(`operator/books/${id}`)}>{say("book_with_tag", { tag: tag(id) })}</a>
);

export const Tag = ({ when, urgent, children }: { when: unknown; urgent?: boolean; children: string }) =>
  when ? (
    <>
      {" "}
      <span class={urgent ? "tag urgent" : "tag"}>{children}</span>
    </>
  ) : null;

type Listed<T> = { items?: T[]; more?: () => void; error?: Error };

export function Rows<T>(props: { of: Listed<T>; empty: string; children: (item: T) => ComponentChildren }) {
  const { items, more, error } = props.of;
  return (
    <>
      <Trouble error={error} />
      {items?.length ? (
        <ul class="list">{items.map(props.children)}</ul>
      ) : (
        !error && <p class="soft">{items ? props.empty : say("loading")}</p>
      )}
      <More more={more}>{say("show_more")}</More>
    </>
  );
}

type Choosing<T> = { label: string; choices: Record<T & string, string>; value: T; set: (value: T) => void };

export const Menu = <T extends string>({ label, choices, value, set }: Choosing<T>) => (
  <Field label={label}>
    <select value={value} onChange={(event) => set(event.currentTarget.value as T)}>
      {Object.entries<string>(choices).map(([each, text]) => (
        <option key={each} value={each}>
          {text}
        </option>
      ))}
    </select>
  </Field>
);
