import { api, ok } from "../api/client";
import { type Schemas, TITLES } from "../api/types";
import { TableList, useTables } from "../lobby/TableList";
import { Defences } from "../moderation/Defences";
import { say, sayWith } from "../ui/language";
import { isolated } from "../ui/names";
import { day, Loading, More, signed, Title } from "../ui/parts";
import { href } from "../ui/route";
import { useLoaded } from "../ui/work";
import { Figure, gamesOf } from "./Figure";

const [LEFT, WIDTH, TOP, HEIGHT] = [42, 250, 10, 100];

export function ProfilePage({ player }: { player: string }) {
  const read = () => ok(api.GET("/v1/players/{player}/ratings", { params: { path: { player } } }));
  const { value: profile, error } = useLoaded(read, [player]);
  const recent = useTables({ player, status: "finished", limit: 10 });
  if (!profile) return <Loading error={error} />;
  return (
    <section class="panel narrow">
      <Title>{isolated(profile.name)}</Title>
      {!profile.ratings.length && <p class="soft">{say("no_rated_game_yet")}</p>}
      {profile.ratings.map((rating) => (
        <Rating key={rating.game} player={player} rating={rating} />
      ))}
      <h2>{say("recent_games")}</h2>
      <TableList tables={recent.items} empty={say("none_that_you_can_see")} />
      <div class="row">
        <More more={recent.more}>{say("show_more_games")}</More>
        <a class="button" href={href(`leaders/${profile.ratings[0]?.game ?? ""}`)}>
          {say("leaderboards")}
        </a>
        <Defences player={player} name={isolated(profile.name)} />
      </div>
    </section>
  );
}

function Rating({ player, rating }: { player: string; rating: Schemas["Rating"] }) {
  const params = { path: { player, game: rating.game }, query: { limit: 100 } };
  const newest = useLoaded(() => ok(api.GET("/v1/players/{player}/ratings/{game}", { params })), [player]).value;
  const undone = newest?.items.filter(({ undoing }) => undoing).length;
  return (
    <>
      <h2>{TITLES[rating.game]}</h2>
      <p>{sayWith("rating_from_games", { rating: <Figure {...rating} />, games: gamesOf(rating) })}</p>
      {newest && <Chart changes={newest.items.toReversed()} />}
      {!!undone && <p class="soft">{say("games_taken_out_of_a_rating", { count: undone })}</p>}
    </>
  );
}

function Chart({ changes }: { changes: Schemas["RatingChange"][] }) {
  const [first, last] = [changes[0], changes.at(-1)];
  if (!first || !last) return null;
  const start = first.rating - first.change;
  const ratings = [start, ...changes.map(({ rating }) => rating)];
  const [low, high] = [Math.min(...ratings) - 20, Math.max(...ratings) + 20];
  const x = (place: number) => LEFT + (WIDTH * place) / changes.length;
  const y = (rating: number) => TOP + (HEIGHT * (high - rating)) / (high - low);
  const label = say("the_rating_went_from_start", { start, rating: last.rating, change: signed(last.change) });
  return (
    <svg class="chart" viewBox="0 0 300 130" role="img" aria-label={label}>
      {[low, high].map((rating) => (
        <g key={rating}>
          <path d={`M${LEFT} ${y(rating)}h${WIDTH}`} stroke="#d9cdb4" />
          <text x={LEFT - 5} y={y(rating) + 4} text-anchor="end" font-size="11">
            {rating}
          </text>
        </g>
      ))}
      <polyline
        points={ratings.map((rating, place) => `${x(place)},${y(rating)}`).join(" ")}
        fill="none"
        stroke="#1d4f9c"
        stroke-width="2"
      />
      <text x={LEFT} y="126" font-size="11">
        {day(first.at)}
      </text>
      <text x={LEFT + WIDTH} y="126" text-anchor="end" font-size="11">
        {day(last.at)}
      </text>
    </svg>
  );
}
