import { useState } from "preact/hooks";
import { NameFields, signedIn } from "../account/registering";
import { api, ok } from "../api/client";
import { randomFor } from "../api/intentions";
import { readCardSet } from "../api/tables";
import { type Game, type Schemas, TITLES } from "../api/types";
import { DeckChoice } from "../mei/DeckChoice";
import { type Fields, submit } from "../ui/actions";
import { Field, Title } from "../ui/parts";
import { go } from "../ui/route";
import { useLoaded } from "../ui/work";
import { inWords, termsOf, usePools } from "./pools";

export function FindPage() {
  const [game, setGame] = useState<Game>("mediatore");
  const starter = useLoaded(() => readCardSet("starter"), []).value;
  const pools = usePools();
  const ofThisGame = pools.filter((pool) => pool.game === game);

  async function seek(field: Fields) {
    await signedIn(field);
    const terms = field("pool") ? JSON.parse(field("pool")) : { game, rated: !!field("rated") };
    const deck = field("deck") || undefined;
    const body: Schemas["NewSeek"] = { ...terms, deck, entropy: randomFor("entropy of a seek") };
    const { id, table } = await ok(api.POST("/v1/seeks", { body }));
    if (table) go(`tables/${table}`);
    else go(`find/${id}`, { deck });
  }

  return (
    <form class="panel narrow" onSubmit={submit(seek)}>
      <Title>Find players</Title>
      <div class="fields">
        <NameFields />
        <Field label="Game">
          <select value={game} onChange={(event) => setGame(event.currentTarget.value as Game)}>
            {Object.entries(TITLES).map(([id, title]) => {
              const waiting = pools.reduce((sum, pool) => sum + (pool.game === id ? pool.waiting : 0), 0);
              return (
                <option key={id} value={id}>
                  {waiting ? `${title} (${waiting} waiting)` : title}
                </option>
              );
            })}
          </select>
        </Field>
        {game === "mei" && starter && <DeckChoice set={starter} />}
      </div>
      <label class="check">
        <input type="checkbox" name="rated" /> Rated: the result changes my rating
      </label>
      <p class="soft">
        {game === "mei" ? "One duel" : "Four deals"}, with a minute for each move, and no stakes. The game starts as
        soon as there are enough players.
      </p>
      <p>
        <button type="submit" class="primary" disabled={game === "mei" && !starter}>
          Find a game
        </button>
      </p>
      <h2>Waiting now</h2>
      {!ofThisGame.length && <p class="soft">Nobody is waiting for {TITLES[game]}. Be the first.</p>}
      <ul class="list">
        {ofThisGame.map((pool) => (
          <li key={JSON.stringify(termsOf(pool))} class="row spread">
            <span>
              <strong>{pool.waiting} waiting</strong>
              <small>{inWords(pool)}</small>
            </span>
            <button
              type="submit"
              name="pool"
              value={JSON.stringify(termsOf(pool))}
              aria-label={`Join: ${inWords(pool)}`}
            >
              Join
            </button>
          </li>
        ))}
      </ul>
    </form>
  );
}
