import { RecoveryOffer } from "../account/Recovery";
import { NameFields, signedIn } from "../account/registering";
import { session } from "../api/session";
import { type Game, TITLES } from "../api/types";
import { BooksThatWait } from "../books/BooksPage";
import { CardFace } from "../mediatore/CardFace";
import { Art } from "../mei/Art";
import { usePools, waitingIn } from "../seeks/pools";
import { Rules } from "../table/Rules";
import { type Fields, submit } from "../ui/actions";
import { say } from "../ui/language";
import { isolated } from "../ui/names";
import { More, Title, Trouble } from "../ui/parts";
import { playBots } from "./playBots";
import { TableList, useTables } from "./TableList";

async function quickPlay(field: Fields) {
  await signedIn(field);
  await playBots(field("game") as Game);
}

export function Lobby() {
  const me = session.use();
  const playing = useTables(me && { player: "me", status: "playing", limit: 100 });
  const waiting = useTables(me && { player: "me", status: "waiting", limit: 100 });
  const finished = useTables(me && { player: "me", status: "finished", limit: 10 });
  const invited = useTables(me && { invited: "me", limit: 10 });
  const open = useTables({ status: "waiting", limit: 30 });
  const live = useTables({ status: "playing", limit: 15 });
  const seeking = waitingIn(usePools().pools);
  const myTurn = (table: { to_act: number[]; you: number | null }) => Number(table.to_act.includes(table.you ?? -1));
  const mine = playing.items
    ?.toSorted((a, b) => myTurn(b) - myTurn(a))
    .concat(waiting.items ?? [], finished.items ?? []);
  const others = open.items?.concat(live.items ?? []).filter(({ you, creator }) => you === null && creator !== me?.id);
  const error = [invited, playing, waiting, open, live, finished].find(({ error }) => error)?.error;

  return (
    <div class="lobby">
      {!!invited.items?.length && (
        <section class="panel">
          <h2>Invitations</h2>
          <TableList tables={invited.items} empty="" />
          <More more={invited.more}>Show more invitations</More>
        </section>
      )}
      {me && <BooksThatWait />}
      <form class="hero" onSubmit={submit(quickPlay)}>
        <Title tab={mine?.some(myTurn) ? `▶ ${say("your_turn")}` : "Lobby"}>
          {me ? `Welcome, ${isolated(me.name)}` : "Pull up a chair"}
        </Title>
        <p>Two card games, against friends or house bots. Every deal can be proved fair.</p>
        <NameFields />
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
        <a class="button primary" href="#/find">
          {say("game_with_seekers", { title: "Find players", count: seeking })}
        </a>
        <a class="button primary" href="#/new">
          New table with friends
        </a>
        <Rules game="mediatore" label="Mediatore rules" />
        <Rules game="mei" label="Mei rules" />
        <a class="button quiet" href="#/leaders">
          Leaderboards
        </a>
        <a class="button quiet" href="#/sets">
          Design cards
        </a>
      </div>
      <Trouble error={error} />
      {!!mine?.length && <RecoveryOffer />}
      <div class="columns" hidden={!!error && !mine && !others}>
        <section class="panel">
          <div class="row spread">
            <h2>My tables</h2>
            {me && <a href="#/games">All my games</a>}
          </div>
          <TableList tables={mine} empty="You have not sat down yet." />
          <More more={playing.more ?? waiting.more ?? finished.more}>Show more of my tables</More>
        </section>
        <section class="panel">
          <h2>Open tables</h2>
          <TableList tables={others} empty="Nobody else has a table open." />
          <div class="row">
            <More more={open.more}>Show more to join</More>
            <More more={live.more}>Show more to watch</More>
          </div>
        </section>
      </div>
    </div>
  );
}
