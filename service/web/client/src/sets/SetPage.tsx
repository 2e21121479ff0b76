import { NameFields, signedIn } from "../account/registering";
import { download } from "../api/client";
import { readCardSet } from "../api/tables";
import { duelABot } from "../mei/duel";
import { act, submit } from "../ui/actions";
import { say } from "../ui/language";
import { isolated } from "../ui/names";
import { Copyable, Loading, Title } from "../ui/parts";
import { href, linkTo } from "../ui/route";
import { useLoaded } from "../ui/work";
import { Cards } from "./Preview";

/** Anybody who has its link can see a set and play with it. */
export function SetPage({ id }: { id: string }) {
  const { value: set, error } = useLoaded(() => readCardSet(id), [id]);
  if (!set) return <Loading error={error} />;
  return (
    <>
      <section class="panel">
        <Title>{isolated(set.name)}</Title>
        <form class="row end" onSubmit={submit((field) => signedIn(field).then(() => duelABot(set.id)))}>
          <a class="button primary" href={href("decks", { set: set.id })}>
            {say("build_a_deck")}
          </a>
          <a class="button" href={href("new", { set: set.id })}>
            {say("duel_a_friend")}
          </a>
          {set.decks.length > 0 && (
            <>
              <NameFields />
              <button type="submit">{say("duel_a_bot")}</button>
            </>
          )}
          <button type="button" onClick={() => act(() => download(`v1/card-sets/${set.id}?format=xlsx`))}>
            {say("download")}
          </button>
        </form>
        <Copyable label={say("link_to_share")} text={linkTo(`sets/${set.id}`)} />
      </section>
      <Cards of={set.cards} />
    </>
  );
}
