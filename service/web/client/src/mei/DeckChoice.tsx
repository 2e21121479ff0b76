import { api, everyPage, ok } from "../api/client";
import { session } from "../api/session";
import { readCardSet } from "../api/tables";
import type { CardSet } from "../api/types";
import { isolated } from "../ui/names";
import { Field } from "../ui/parts";
import { useLoaded } from "../ui/work";

export const myDecks = () => everyPage((cursor) => ok(api.GET("/v1/decks", { params: { query: { cursor } } })));

export const myCardSets = () => everyPage((cursor) => ok(api.GET("/v1/card-sets", { params: { query: { cursor } } })));

const Options = ({ of, chosen }: { of: { id: string; name: string }[]; chosen?: string }) => (
  <>
    {of.map(({ id, name }) => (
      <option key={id} value={id} selected={id === chosen || undefined}>
        {isolated(name)}
      </option>
    ))}
  </>
);

/** Lists the player's card sets, and also the chosen one, which may be someone else's set from a link. */
export function CardSetOptions({ chosen }: { chosen?: string }) {
  const read = () => Promise.all([readCardSet("starter"), myCardSets(), readCardSet(chosen || "starter")]);
  const [starter, mine = [], linked] = useLoaded(read, [chosen]).value ?? [];
  if (!starter || !linked) return <option value={chosen || "starter"}>Loading…</option>;
  const others = new Map([...mine, linked].filter(({ id }) => id !== starter.id).map((set) => [set.id, set]));
  return <Options of={[{ id: "starter", name: "Starter" }, ...others.values()]} chosen={chosen} />;
}

export function DeckChoice({ set }: { set: CardSet }) {
  const me = session.use();
  const saved = useLoaded(async () => (me ? myDecks() : []), [me?.id]).value ?? [];
  return (
    <>
      <Field label="Your deck">
        <select name="deck" required>
          <Options of={[...set.decks, ...saved.filter((deck) => deck.card_set === set.id)]} />
        </select>
      </Field>
      <a href={`#/decks?set=${set.id}`}>Build a deck</a>
    </>
  );
}
