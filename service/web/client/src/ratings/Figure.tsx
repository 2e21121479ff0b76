import { say } from "../ui/language";

type Figures = { rating: number; games: number; provisional: boolean };

export const gamesOf = ({ games, provisional }: Figures) => say("rated_games", { games, provisional });

/** As at chess, a question mark follows a provisional rating. */
export const Figure = ({ rating, provisional }: Figures) => (
  <strong class="rating">
    {rating}
    {provisional && <abbr title={say("provisional")}>?</abbr>}
  </strong>
);
