"""Finds what a ladder's stream says of a player or a table, and who leads.

Its index has four kinds of entry, in which numbers are padded so that they sort:

    t <table> <version>                                      the table has counted, or has been taken out
    p <player> <version>                                     for this player
    b <how far below the top> <player> <games> <deviation>   the player's place on the leaderboard now
    e <the same>                                             only if the rating is established, and not provisional
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from domain.ladder import NEWCOMER, CountTable, Standing, TableCounted, TableUncounted, UncountTable, is_provisional
from domain.messages import Event
from domain.units import Json
from service.eventsourcing.codec import Codec
from service.eventsourcing.stream_index import REMOVE, Range, StreamIndex, StreamIndexes

CODEC = Codec([TableCounted, TableUncounted], [CountTable, UncountTable], ["table", "operator"])
_TOP = 10**9  # in thousandths, far above any rating


class Ladder(NamedTuple):
    """The aggregate's state is its version. The other members are recalled from its index, for one command."""

    id: str
    version: int
    of_the_table: tuple[Event, ...] = ()  # the events that name the command's table
    standings: Mapping[str, Standing] = {}  # of the command's players


class Place(NamedTuple):
    cursor: str
    player: str
    standing: Standing


class Standings:
    def __init__(self, indexes: StreamIndexes) -> None:
        self.indexes = indexes

    def of(self, ladder: Ladder, players: Sequence[str]) -> list[Standing]:
        return [_standing_in(self.history(ladder, player, ladder.version + 1, 1), player) for player in players]

    def history(self, ladder: Ladder, player: str, before: int, limit: int) -> list[Json]:
        """The stored events in which the player counted, newest first."""
        last = f"{min(before, ladder.version + 1):010d}"
        return self._events(ladder, Range(f"p {player} ", before=last, limit=limit, backwards=True))[::-1]

    def of_table(self, ladder: Ladder, table: str) -> list[Json]:
        """The stored event that counted the table, if one did, and then any that took it out."""
        return self._events(ladder, Range(f"t {table} ", before=f"{ladder.version + 1:010d}"))

    def best(self, ladder: Ladder, cursor: str, limit: int, *, with_provisional: bool) -> list[Place]:
        after = cursor and "{} {}~".format(*cursor.split("-"))  # past that player, whatever their games and deviation
        page = Range("b " if with_provisional else "e ", after, limit=limit)
        (found,) = self.index(ladder.id).read(ladder.version, [page])
        return [
            Place(f"{below}-{player}-{games}", player, Standing(_TOP - int(below), int(deviation), int(games)))
            for below, player, games, deviation in map(str.split, found)
        ]

    def index(self, ladder: str) -> StreamIndex:
        return self.indexes.of("ladder", ladder, "standings-2", _entries_of)

    def drop_former_index(self, ladder: str) -> None:
        """Frees the index that an earlier release built, which nothing reads now."""
        self.indexes.of("ladder", ladder, "standings-1", _entries_of).drop()

    def _events(self, ladder: Ladder, versions: Range) -> list[Json]:
        index = self.index(ladder.id)
        return [*index.events(map(int, index.read(ladder.version, [versions])[0]))]


def result_in(event: Json, player: str) -> Json:
    results: list[Json] = event["data"]["results"]
    return next(result for result in results if result["player"] == player)


def _standing_in(newest: list[Json], player: str) -> Standing:
    return Standing(**result_in(newest[0], player)["after"]) if newest else NEWCOMER


def _entries_of(events: Iterable[Json]) -> Iterator[str]:
    for event in events:
        yield f"t {event['data']['table']} {event['version']:010d}"
        for result in event["data"]["results"]:
            player = result["player"]
            yield f"p {player} {event['version']:010d}"
            for change, standing in ((REMOVE, result["before"]), ("", result["after"])):
                if not standing["games"]:
                    continue
                place = f"{_TOP - standing['rating']:010d} {player} {standing['games']} {standing['deviation']}"
                yield f"{change}b {place}"
                if not is_provisional(standing["deviation"]):
                    yield f"{change}e {place}"
