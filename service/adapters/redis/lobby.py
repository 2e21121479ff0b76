"""The index behind lists of tables. It is a read model: `mazzo rebuild` makes it again from the streams."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from typing import Any

import orjson

from domain.units import Json, Millis
from service.adapters.redis.client import RedisClient, Script
from service.adapters.redis.keys import shared
from service.adapters.redis.subscriber import Listener, Subscriber
from service.common.searches import Search
from service.common.times import parse_time
from service.eventsourcing.ids import id_at
from service.eventsourcing.meter import count_written

LISTINGS_KEY = shared("lobby", "listings")
# Members are scope|status|game|position, all with score 0, so that any filter is a few ranges of text.
INDEX_KEY = shared("lobby", "index")
FINISHED_KEY = shared("lobby", "finished")

_KEYS = (LISTINGS_KEY, INDEX_KEY, FINISHED_KEY)
_INDEX = Script("index")
_UNINDEX = Script("unindex")
_DROP_STRAY = Script("drop_stray")
_SIFTED_AT_ONCE = 200


def _player_channel(player: str) -> str:
    """The channel that carries a table's id when the player sits down at it, or is invited to it."""
    return shared("lobby", f"player:{player}")


class RedisLobby:
    def __init__(self, client: RedisClient, subscriber: Subscriber) -> None:
        self.client = client
        self.subscriber = subscriber

    def file(self, table: str, listing: Json) -> None:
        finished_at = parse_time(listing["result"]["finished_at"]) if "result" in listing else ""
        count_written("listing", len(stored := orjson.dumps(listing)))
        self.client.run(_INDEX, _KEYS, table, stored, finished_at)

    def unfile(self, *tables: str) -> None:
        self.client.run(_UNINDEX, _KEYS, *tables)

    def announce(self, player: str, table: str) -> None:
        self.client.send(channel := self.client.channel(_player_channel(player)), "SPUBLISH", channel, table)

    def announcements(self, player: str, listener: Listener) -> AbstractContextManager[None]:
        return self.subscriber.listening(_player_channel(player), listener)

    def search(self, search: Search) -> list[Json]:
        """Listings, in order."""
        found: list[Json] = []
        some = search._replace(limit=max(search.limit, _SIFTED_AT_ONCE * (len(search.scopes) > 1)))
        while True:
            positions = self.positions(some)
            listings = self.listings([*map(id_at, positions)])
            found += (each for each in listings if all({*each["scopes"]} & {*any_of} for any_of in search.scopes[1:]))
            if len(found) >= search.limit or len(positions) < some.limit:
                return found[: search.limit]
            some = some.past(positions[-1])

    def positions(self, search: Search) -> list[str]:
        pipeline = self.client.redis.pipeline(transaction=False)
        for prefix in _prefixes(search.scopes[0], search.statuses, search.games):
            low, high = f"({prefix}{search.after}", f"({prefix}{search.before}"
            if search.oldest_first:
                pipeline.zrangebylex(INDEX_KEY, low, high, 0, search.limit)
            else:
                pipeline.zrevrangebylex(INDEX_KEY, high, low, 0, search.limit)
        positions = {entry.rpartition(b"|")[2] for found in pipeline.execute() for entry in found}
        return [each.decode() for each in sorted(positions, reverse=not search.oldest_first)[: search.limit]]

    def finished_by(self, time: Millis, skip: int, limit: int) -> dict[str, Millis]:
        """The tables that had finished by this time, earliest first, each with its time of finishing."""
        found: Any = self.client.redis.zrangebyscore(FINISHED_KEY, "-inf", time, skip, limit, withscores=True)
        return {table.decode(): int(at) for table, at in found}

    def lacks_times(self, scopes: Iterable[str], games: Iterable[str]) -> bool:
        """Whether some finished table has no finish time. Together, `scopes` must list each table exactly once."""
        pipeline = self.client.redis.pipeline(transaction=False)
        for prefix in _prefixes(scopes, ["finished"], games):
            pipeline.zlexcount(INDEX_KEY, f"({prefix}", f"({prefix}~")
        pipeline.zcard(FINISHED_KEY)
        *finished, with_a_time = pipeline.execute()
        return bool(sum(finished) > with_a_time)

    def listings(self, tables: list[str]) -> list[Json]:
        found: Any = self.client.redis.hmget(LISTINGS_KEY, tables) if tables else []
        return [orjson.loads(listing) for listing in found if listing]

    def drop(self, tables: Iterable[str]) -> None:
        pipeline = self.client.redis.pipeline(transaction=False)
        for table in tables:
            pipeline.hdel(LISTINGS_KEY, table)
            pipeline.zrem(FINISHED_KEY, table)
        pipeline.execute()

    def drop_stray(self, entry: str) -> None:
        """Removes an index entry, unless the table's listing has it again, as when a player has left and come back."""
        self.client.run(_DROP_STRAY, _KEYS, id_at(entry.rpartition("|")[2]), entry)

    def filed_tables(self) -> set[str]:
        return {table.decode() for table, _ in self.client.redis.hscan_iter(LISTINGS_KEY, count=1000)}

    def entries(self) -> set[str]:
        return {entry.decode() for entry, _ in self.client.redis.zscan_iter(INDEX_KEY, count=1000)}


def _prefixes(scopes: Iterable[str], statuses: Iterable[str], games: Iterable[str]) -> list[str]:
    return [f"{scope}|{status}|{game}|" for scope in scopes for status in statuses for game in games]
