import { useState } from "preact/hooks";
import { api, ok } from "../api/client";
import type { Book, Schemas } from "../api/types";
import { ask, type Fields, submit } from "../ui/actions";
import { LOCALE, say } from "../ui/language";
import { inMinorUnits, unit } from "../ui/money";
import { isolated } from "../ui/names";
import { Field } from "../ui/parts";
import { consentRule, inBook, stakeRule } from "./ledger";

type Setting = "name" | "max_stake";

/** What was typed into each field, and the book as it was when the typing began. */
type Edits = Partial<Record<Setting, { typed: string; from: Book }>>;

function shown(book: Book, setting: Setting): string {
  if (setting === "name") return book.name;
  const style = { maximumFractionDigits: 4, useGrouping: false };
  return book.max_stake ? (book.max_stake / 10 ** book.decimals).toLocaleString(LOCALE, style) : "";
}

/** It sends only what was typed here, so that a change from another device stays. */
export function Settings({ book, reload }: { book: Book; reload: () => void }) {
  const [edits, setEdits] = useState<Edits>({});
  const control = (setting: Setting) => ({
    name: setting,
    value: edits[setting]?.typed ?? shown(book, setting),
    onInput: (event: { currentTarget: HTMLInputElement }) =>
      setEdits({ ...edits, [setting]: { from: book, ...edits[setting], typed: event.currentTarget.value } }),
  });
  async function save(field: Fields) {
    const body: Schemas["BookChange"] = {};
    if (edits.name) body.name = field("name");
    if (edits.max_stake) body.max_stake = field("max_stake") ? inMinorUnits(field("max_stake"), book) : null;
    const now = await ok(api.GET("/v1/books/{book}", { params: inBook(book) }));
    const clashes = (setting: Setting) =>
      edits[setting] && ![edits[setting].from[setting], body[setting]].includes(now[setting]);
    const theirs = [
      clashes("name") && say("the_book_is_now_called_name", { name: isolated(now.name) }),
      clashes("max_stake") && stakeRule(now),
    ]
      .filter(Boolean)
      .join(" ");
    if (theirs && !(await ask(say("another_device_has_changed_this"), theirs, say("replace_that_with_mine")))) return;
    if (field("needs_consent")) {
      if (
        !(await ask(
          say("always_need_consent"),
          `${consentRule(true)} ${say("this_cannot_be_undone")}`,
          say("turn_it_on"),
        ))
      )
        return;
      body.needs_consent = true;
    }
    await ok(api.PATCH("/v1/books/{book}", { params: inBook(book), body }));
    setEdits({});
    reload();
    return say("saved");
  }
  return (
    <form onSubmit={submit(save)}>
      <div class="fields">
        <Field label={say("name")}>
          <input dir="auto" required maxLength={80} {...control("name")} />
        </Field>
        <Field label={say("highest_stake_in_unit", { unit: unit(book.currency) })}>
          <input inputMode="decimal" placeholder={say("no_limit")} {...control("max_stake")} />
        </Field>
        {!book.needs_consent && <ConsentField />}
      </div>
      <button type="submit">{say("save")}</button>
    </form>
  );
}

export const ConsentField = ({ on }: { on?: boolean }) => (
  <label class="check">
    <input type="checkbox" name="needs_consent" defaultChecked={on} /> {say("always_need_the_consent")}
  </label>
);
