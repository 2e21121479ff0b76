"""Ratings as they are shown, in whole points."""

from collections.abc import Iterator
from operator import attrgetter, itemgetter

from domain.ladder import Standing, TableUncounted, is_provisional, points
from domain.units import Json
from service.common.names import display_names
from service.common.paging import first_page
from service.features.players.aggregate import AccountRepository
from service.features.players.players import Players
from service.features.ratings.aggregate import Ladders, ladder_of
from service.features.ratings.standings import Place, Standings, result_in
from service.games import GAMES


class Ratings:
    def __init__(self, ladders: Ladders, standings: Standings, players: Players, accounts: AccountRepository) -> None:
        self.accounts = accounts
        self.ladders = ladders
        self.standings = standings
        self.players = players

    def points_of(self, player: str, game: str) -> int:
        return points(self.standings.of(ladder_of(self.ladders, game), [player])[0].rating)

    def of_player(self, player: str) -> list[Json]:
        """Returns the player's rating in each game at which they have played a rated table."""
        each = {game: self.standings.of(ladder_of(self.ladders, game), [player])[0] for game in GAMES}
        return [
            {"game": game, "deviation": points(standing.deviation), **_figures(standing)}
            for game, standing in each.items()
            if standing.games
        ]

    def history(self, player: str, game: str, cursor: str | None, limit: int) -> Json:
        ladder = ladder_of(self.ladders, game)
        found = self.standings.history(ladder, player, int(cursor or ladder.version + 1), limit + 1)
        events, next = first_page(found, limit, itemgetter("version"))
        return {"items": [_change(event, result_in(event, player)) for event in events], "next": next}

    def changes_at(self, table: str, game: str) -> Json:
        """Returns each seat's rating change, or nothing until the table has counted."""
        events = self.standings.of_table(ladder_of(self.ladders, game), table)
        if events and events[-1]["type"] == TableUncounted.type:
            return {"ratings": [], "taken_out": True}
        return {"ratings": [_change(event, result) for event in events for result in event["data"]["results"]]}

    def leaderboard(self, game: str, cursor: str, limit: int, *, with_provisional: bool) -> Json:
        places, next = first_page(self._present(game, cursor, limit + 1, with_provisional), limit, attrgetter("cursor"))
        names = {each.player: self.players.name(each.player) for each in places}
        shown = display_names(names)
        items = [
            {"player": player, "name": names[player], "display_name": shown[player], **_figures(standing)}
            for _, player, standing in places
        ]
        return {"items": items, "next": next}

    def _present(self, game: str, cursor: str, at_once: int, with_provisional: bool) -> Iterator[Place]:
        """Yields the leaderboard's places, best first, and skips deleted and suspended accounts."""
        ladder = ladder_of(self.ladders, game)
        while places := self.standings.best(ladder, cursor, at_once, with_provisional=with_provisional):
            yield from (each for each in places if self._is_listed(each.player))
            cursor = places[-1].cursor

    def _is_listed(self, id: str) -> bool:
        player, account = self.players.read(id), self.accounts.find(id)
        return bool(player and not player.deleted) and not (account and account.state.suspension is not None)


def _figures(standing: Standing) -> Json:
    provisional = is_provisional(standing.deviation)
    return {"rating": points(standing.rating), "games": standing.games, "provisional": provisional}


def _change(event: Json, result: Json) -> Json:
    before, after = Standing(**result["before"]), Standing(**result["after"])
    return {
        "table": event["data"]["table"],
        "at": event["at"],
        "player": result["player"],
        "rank": result["rank"],
        "change": points(after.rating) - points(before.rating),
        "deviation": points(after.deviation),
        **_figures(after),
        **({"undoing": True} if event["type"] == TableUncounted.type else {}),
    }
