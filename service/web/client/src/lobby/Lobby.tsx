import { useState } from "preact/hooks";
import { api, ok, Refusal } from "../api/client";
import { session } from "../api/session";
import { readCardSet, sit } from "../api/tables";
import { type Game, TITLES } from "../api/types";
import { CardFace } from "../mediatore/CardFace";
import { Art } from "../mei/Art";
import { Rules } from "../table/Rules";
import { Title, Trouble } from "../ui/parts";
import { go } from "../ui/route";
import { useAction, useLoaded } from "../ui/work";
import { NameFields, signedIn } from "./Account";
import { TableList } from "./TableList";

const REFRESH_MS = 4000;

async function quickPlay(field: (name: string) => string) {
  await signedIn(field);
  const game = field("game") as Game;
  const { id, seats } = await ok(
    api.POST("/v1/tables", { body: { game, visibility: "private", options: game === "mei" ? {} : { deals: 4 } } }),
  );
  const decks = game === "mei" ? (await readCardSet("starter")).decks : [];
  await sit(id, { deck: decks[Math.floor(Math.random() * decks.length)]?.id });
  for (const _ of seats.slice(1)) await sit(id, { bot: "strong" });
  go(`tables/${id}`);
}

export function Lobby() {
  const me = session.use();
  const action = useAction();
  const [limit, setLimit] = useState(10);
  const list = (query: { player?: "me"; status: "waiting" | "playing" | "finished"; limit: number }) =>
    ok(api.GET("/v1/tables", { params: { query } }));
  const lists = useLoaded(
    async () => {
      const mine = (status: "waiting" | "playing" | "finished", most = 100) =>
        me ? list({ player: "me", status, limit: most }) : { items: [], next: null };
      const [playing, waiting, finished, open, live] = await Promise.all([
        mine("playing"),
        mine("waiting"),
        mine("finished", limit),
        list({ status: "waiting", limit: 30 }),
        list({ status: "playing", limit: 15 }),
      ]);
      const myTurn = (table: (typeof open.items)[number]) => Number(table.to_act.includes(table.you ?? -1));
      const current = [...playing.items.toSorted((a, b) => myTurn(b) - myTurn(a)), ...waiting.items];
      const others = [...open.items, ...live.items].filter(({ id }) => !current.some((table) => table.id === id));
      return { mine: [...current, ...finished.items], more: finished.next && limit < 100, others };
    },
    [me?.id, limit],
    REFRESH_MS,
  );
  const signedOut = lists.error instanceof Refusal && lists.error.problem.code === "unauthenticated";

  return (
    <div class="lobby">
      <form class="hero" onSubmit={action.submit(quickPlay)}>
        <Title tab="Lobby">{me ? `Welcome, ${me.name}` : "Pull up a chair"}</Title>
        <p>Two card games, against friends or house bots. Every deal can be proved fair.</p>
        <NameFields error={action.error} />
        <Trouble error={action.error} />
        <div class="games">
          {(["mediatore", "mei"] as const).map((game) => (
            <button key={game} type="submit" name="game" value={game} class={`game ${game}`}>
              <span class="fan" aria-hidden="true">
                {game === "mei"
                  ? ["moneymei", "lovemei", "witchmei"].map((id) => <Art key={id} id={id} kind="mei" />)
                  : ["RC", "1D", "3S"].map((card) => <CardFace key={card} card={card} />)}
              </span>
              <strong>Play {TITLES[game]}</strong>
              <span>{game === "mei" ? "A trading card duel for two" : "Tricks and secret partners, for four"}</span>
            </button>
          ))}
        </div>
      </form>
      <div class="row centre">
        <a class="button primary" href="#/new">
          New table with friends
        </a>
        <Rules game="mediatore" label="Mediatore rules" />
        <Rules game="mei" label="Mei rules" />
      </div>
      <Trouble error={lists.error} />
      {signedOut && <a href="#/account">Sign out, and in again</a>}
      <div class="columns">
        <section class="panel">
          <h2>My tables</h2>
          <TableList tables={lists.value?.mine} empty="You have not sat down yet." />
          {lists.value?.more && (
            <button type="button" onClick={() => setLimit(100)}>
              Show more
            </button>
          )}
        </section>
        <section class="panel">
          <h2>Open tables</h2>
          <TableList tables={lists.value?.others} empty="Nobody else has a table open." />
        </section>
      </div>
    </div>
  );
}
