import { api, everyPage, ok } from "../api/client";
import { ignoring } from "../api/refusals";
import { session } from "../api/session";
import { readCardSet } from "../api/tables";
import type { CardSet } from "../api/types";
import { say } from "../ui/language";
import { isolated } from "../ui/names";
import { Field } from "../ui/parts";
import { href } from "../ui/route";
import { useLoaded } from "../ui/work";
import { allDrafts, draftFor } from "./drafts";

export const myDecks = () => everyPage((cursor) => ok(api.GET("/v1/decks", { params: { query: { cursor } } })));

export const myCardSets = () => everyPage((cursor) => ok(api.GET("/v1/card-sets", { params: { query: { cursor } } })));

export const Options = ({ of, chosen }: { of: { id: string; name: string }[]; chosen?: string }) => (
  <>
    {of.map(({ id, name }) => (
      <option key={id} value={id} selected={id === chosen || undefined}>
        {isolated(name)}
      </option>
    ))}
  </>
);

/** The sets that the player has uploaded or has a deck or draft of, and the chosen one, which may come from a link. */
export function CardSetOptions({ chosen }: { chosen?: string }) {
  async function read() {
    const [starter, own, decks] = await Promise.all([readCardSet("starter"), myCardSets(), myDecks()]);
    const used = new Set([chosen || "starter", ...[...decks, ...allDrafts()].map(({ card_set }) => card_set)]);
    const unnamed = [...used].filter((id) => ![{ id: "starter" }, starter, ...own].some((set) => set.id === id));
    const borrowed = await Promise.all(unnamed.map((id) => readCardSet(id).catch(ignoring("not_found"))));
    return [...own, ...borrowed.flatMap((set) => set ?? [])].filter(({ id }) => id !== starter.id);
  }
  const sets = useLoaded(read, [chosen]).value;
  if (!sets) return <option value={chosen || "starter"}>{say("loading")}</option>;
  return <Options of={[{ id: "starter", name: say("starter") }, ...sets]} chosen={chosen} />;
}

export function DeckChoice({ set }: { set: CardSet }) {
  const me = session.use();
  const saved = useLoaded(async () => (me ? myDecks() : []), [me?.id]).value ?? [];
  return (
    <>
      <Field label={say("your_deck")}>
        <select name="deck" required>
          <Options
            of={[...set.decks, ...saved.filter((deck) => deck.card_set === set.id)]}
            chosen={draftFor(set.id)?.id}
          />
        </select>
      </Field>
      <a href={href("decks", { set: set.id, back: location.hash.slice(2) })}>{say("build_a_deck")}</a>
    </>
  );
}
