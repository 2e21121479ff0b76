import { NameFields, signedIn } from "../account/registering";
import { readCardSet } from "../api/tables";
import { TITLES } from "../api/types";
import { DeckChoice } from "../mei/DeckChoice";
import { termsInWords, termsOf } from "../table/terms";
import { act, type Fields, submit } from "../ui/actions";
import { say } from "../ui/language";
import { Field, Title, Trouble } from "../ui/parts";
import { go, href } from "../ui/route";
import { useLoaded } from "../ui/work";
import { usePools, waitingIn } from "./pools";
import { cancelSeek, seek } from "./seeking";

/** The choices are in the address, so that they are still there after a visit to the deck builder. */
export function FindPage({ query }: { query: URLSearchParams }) {
  const [game, rated] = [query.get("game") === "mei" ? "mei" : "mediatore", query.get("rated") === "true"];
  const choose = (game: string, rated: boolean) => location.replace(href("find", { game, rated: String(rated) }));
  const starter = useLoaded(() => readCardSet("starter"), []).value;
  const { pools, mine, error, reload } = usePools();
  const poolsOf = (id: string) => pools?.filter((pool) => pool.game === id);

  async function find(field: Fields) {
    await signedIn(field);
    const isRated = !!field("rated");
    const terms = field("pool") ? JSON.parse(field("pool")) : { game, rated: isRated, sealed: isRated };
    location.assign(await seek(terms, field("deck") || undefined));
  }
  async function stop(id: string) {
    const table = await cancelSeek(id);
    if (table) go(`tables/${table}`);
    reload();
  }

  return (
    <form class="panel narrow" onSubmit={submit(find)}>
      <Title>{say("find_players")}</Title>
      {mine?.map((each) => (
        <p key={each.id} class="notices">
          {say("you_are_looking", { game: TITLES[each.game] })}{" "}
          <button type="button" onClick={() => act(() => stop(each.id))}>
            {say("stop_that_search")}
          </button>
        </p>
      ))}
      <div class="fields">
        <NameFields />
        <Field label={say("game")}>
          <select value={game} onChange={(event) => choose(event.currentTarget.value, rated)}>
            {Object.entries(TITLES).map(([id, title]) => (
              <option key={id} value={id}>
                {say("game_with_seekers", { title, count: waitingIn(poolsOf(id)) })}
              </option>
            ))}
          </select>
        </Field>
        {game === "mei" && starter && <DeckChoice set={starter} />}
      </div>
      <label class="check">
        <input
          type="checkbox"
          name="rated"
          defaultChecked={rated}
          onChange={(event) => choose(game, event.currentTarget.checked)}
        />{" "}
        {say("rated_the")}
      </label>
      <p class="soft">
        {say("terms_of_a_seek", { game })} {rated && say("rated_games_are_sealed")}
      </p>
      <p>
        <button type="submit" class="primary" disabled={game === "mei" && !starter}>
          {say("find_a_game")}
        </button>
      </p>
      <h2>{say("waiting_now")}</h2>
      <Trouble error={error} />
      {poolsOf(game)?.length === 0 && (
        <p class="soft">{say("nobody_else_is_waiting_for_game", { game: TITLES[game] })}</p>
      )}
      <ul class="list">
        {poolsOf(game)?.map((pool) => (
          <li key={JSON.stringify(termsOf(pool))} class="row spread">
            <span>
              <strong>{say("count_waiting", { count: pool.waiting })}</strong>
              <small>{termsInWords(pool)}</small>
            </span>
            <button
              type="submit"
              name="pool"
              value={JSON.stringify(termsOf(pool))}
              aria-label={say("join_with_terms", { terms: termsInWords(pool) })}
            >
              {say("join")}
            </button>
          </li>
        ))}
      </ul>
    </form>
  );
}
