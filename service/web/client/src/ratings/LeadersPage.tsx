import { api, ok } from "../api/client";
import { session } from "../api/session";
import { TITLES } from "../api/types";
import { More, Title, Trouble } from "../ui/parts";
import { go, href, useRoute } from "../ui/route";
import { usePages } from "../ui/work";
import { Figure, gamesOf } from "./Figure";

const filter = (provisional: boolean) => (provisional ? {} : { provisional: "false" });

export function LeadersPage({ game }: { game: string }) {
  const me = session.use();
  const provisional = useRoute().query.get("provisional") !== "false";
  const page = (cursor?: string) =>
    ok(api.GET("/v1/leaderboards/{game}", { params: { path: { game }, query: { cursor, limit: 50, provisional } } }));
  const { items, more, error } = usePages("leaders", page, [game, provisional]);
  return (
    <div class="narrow">
      <Title>Leaderboards</Title>
      <nav class="tabs" aria-label="Games">
        {Object.entries(TITLES).map(([id, title]) => (
          <a key={id} href={href(`leaders/${id}`, filter(provisional))} aria-current={id === game ? "page" : undefined}>
            {title}
          </a>
        ))}
      </nav>
      <section class="panel">
        <label class="check">
          <input type="checkbox" checked={provisional} onChange={() => go(`leaders/${game}`, filter(!provisional))} />
          Show provisional ratings
        </label>
        <p class="soft">A rating is provisional, and has a ?, until enough games have settled it.</p>
        <Trouble error={error} />
        {items?.length === 0 && (
          <p class="soft">
            {provisional
              ? `Nobody has finished a rated game of ${TITLES[game]} yet.`
              : `Nobody has an established rating at ${TITLES[game]} yet.`}
          </p>
        )}
        <ol class="list">
          {items?.map((leader, place) => (
            <li key={leader.player}>
              <a href={href(`players/${leader.player}`)}>
                <span>
                  <strong>
                    {place + 1}. {leader.display_name}
                  </strong>{" "}
                  {leader.player === me?.id && <span class="tag gold">You</span>}
                  <small>{gamesOf(leader)}</small>
                </span>
                <Figure {...leader} />
              </a>
            </li>
          ))}
        </ol>
        <div class="row">
          <More more={more}>Show more players</More>
          <a class="button primary" href="#/find">
            Find players
          </a>
          {me && (
            <a class="button" href={href(`players/${me.id}`)}>
              My profile
            </a>
          )}
        </div>
      </section>
    </div>
  );
}
