import { useEffect, useRef, useState } from "preact/hooks";
import { api, ok } from "../api/client";
import type { CardSet, Schemas } from "../api/types";
import { dismiss, submit } from "../ui/actions";
import { say } from "../ui/language";
import { Field } from "../ui/parts";
import { cardName } from "./cards";
import { type Draft, sameCards } from "./drafts";
import { Notices, placeInWords } from "./Notices";

const isInList = (place: string) => /^(line|card) /.test(place);

/** The server names a fault's place: `line 2`, `card 2` in XML, `cards.<card id>`, or the whole deck's `cards`. */
export function faultInWords([place, why]: [string, string[]], set: CardSet): string {
  const card = place.startsWith("cards.") && cardName(set, place.slice("cards.".length));
  const label = isInList(place) ? placeInWords(place) : card;
  return `${label ? `${label}: ` : ""}${why.join(" ")}`;
}

/** `take` puts a list's cards into the deck, and resolves to false if the visitor cancels. */
type Props = { set: CardSet; deck: Draft; take: (cards: Draft["cards"]) => Promise<boolean> };

export function PastedList({ set, deck, take }: Props) {
  const [list, setList] = useState("");
  const [read, setRead] = useState<Schemas["DeckList"] & { list: string }>();
  const findings = useRef<HTMLDivElement>(null);
  useEffect(() => void (read && findings.current?.scrollIntoView({ block: "nearest" })), [read]);

  async function paste() {
    const asText = { body: list, bodySerializer: String, headers: { "Content-Type": "text/plain" } };
    const found = await ok(api.POST("/v1/deck-lists", { params: { query: { card_set: set.id } }, ...asText }));
    if (Object.keys(found.cards).length && !(await take(found.cards))) return;
    setRead({ ...found, list });
    if (!Object.keys(found.errors).length) return say("the_list_is_read");
  }

  const empty = read && !Object.keys(read.cards).length;
  const faults = Object.entries(read?.errors ?? {});
  // A fault of the whole deck holds only until the deck changes. It then keeps its room, so that no button moves.
  const outdated = (place: string) =>
    !isInList(place) && !empty && !sameCards(deck, { ...deck, cards: read?.cards ?? {} });
  function summary() {
    if (read?.list !== list) return say("the_list_has_changed_since");
    if (empty) return say("no_card_in_that_list");
    return faults.some(([place]) => isInList(place)) ? say("only_part_of_the_list") : say("every_line_is_read_but");
  }
  return (
    <form onSubmit={submit(paste)}>
      <Field label={say("or_paste_a_list")}>
        <textarea
          rows={3}
          required
          placeholder={"3 Lovemei\nPaper Cut x2"}
          onInput={(event) => {
            setList(event.currentTarget.value);
            dismiss();
          }}
        />
      </Field>
      <button type="submit">{say("read_the_list")}</button>
      <div ref={findings} role="status" class="findings-of-a-list">
        {faults.length > 0 && (
          <div class={faults.every(([place]) => outdated(place)) ? "trouble outdated" : "trouble"}>
            <strong>{summary()}</strong>
            {faults.map((fault) => (
              <p key={fault[0]} class={outdated(fault[0]) ? "outdated" : ""}>
                {faultInWords(fault, set)}
              </p>
            ))}
            {!!read?.more_errors && <p>{say("and_count_more", { count: read.more_errors })}</p>}
          </div>
        )}
        <Notices of={read?.notices} />
      </div>
    </form>
  );
}
