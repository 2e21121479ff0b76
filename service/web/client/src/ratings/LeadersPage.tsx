import { api, ok } from "../api/client";
import { session } from "../api/session";
import { TITLES } from "../api/types";
import { say } from "../ui/language";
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
      <Title>{say("leaderboards")}</Title>
      <nav class="tabs" aria-label={say("games")}>
        {Object.entries(TITLES).map(([id, title]) => (
          <a key={id} href={href(`leaders/${id}`, filter(provisional))} aria-current={id === game ? "page" : undefined}>
            {title}
          </a>
        ))}
      </nav>
      <section class="panel">
        <label class="check">
          <input type="checkbox" checked={provisional} onChange={() => go(`leaders/${game}`, filter(!provisional))} />
          {say("show_provisional_ratings")}
        </label>
        <p class="soft">{say("a_rating_is_provisional")}</p>
        <Trouble error={error} />
        {items?.length === 0 && (
          <p class="soft">
            {provisional
              ? say("nobody_has_finished_a_rated", { game: TITLES[game] })
              : say("nobody_has_an_established_rating", { game: TITLES[game] })}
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
                  {leader.player === me?.id && <span class="tag gold">{say("you")}</span>}
                  <small>{gamesOf(leader)}</small>
                </span>
                <Figure {...leader} />
              </a>
            </li>
          ))}
        </ol>
        <div class="row">
          <More more={more}>{say("show_more_players")}</More>
          <a class="button primary" href="#/find">
            {say("find_players")}
          </a>
          {me && (
            <a class="button" href={href(`players/${me.id}`)}>
              {say("my_profile")}
            </a>
          )}
        </div>
      </section>
    </div>
  );
}
