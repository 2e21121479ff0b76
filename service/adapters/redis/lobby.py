"""The index behind lists of tables. It is a read model: `mazzo rebuild` makes it again from the streams."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from typing import Any

import orjson

from domain.units import Json
from service.adapters.redis.client import RedisClient, Script
from service.adapters.redis.keys import shared
from service.adapters.redis.subscriber import Listener, Subscriber

LISTINGS_KEY = shared("lobby", "listings")
# Members are scope|status|game|position, all with score 0, so that any filter is a few ranges of text.
INDEX_KEY = shared("lobby", "index")

_INDEX = Script("index")


def _player_channel(player: str) -> str:
    """The channel that carries a table's id when the player sits down at it, or is invited to it."""
    return shared("lobby", f"player:{player}")


class Lobby:
    def __init__(self, client: RedisClient, subscriber: Subscriber) -> None:
        self.client = client
        self.subscriber = subscriber

    def file(self, table: str, listing: Json) -> None:
        self.client.run(_INDEX, [LISTINGS_KEY, INDEX_KEY], table, orjson.dumps(listing))

    def announce(self, player: str, table: str) -> None:
        self.client.redis.spublish(self.client.channel(_player_channel(player)), table)

    def announcements(self, player: str, listener: Listener) -> AbstractContextManager[None]:
        return self.subscriber.listening(_player_channel(player), listener)

    def page(
        self,
        scopes: Iterable[str],
        statuses: Iterable[str],
        games: Iterable[str],
        before: str | None,
        limit: int,
    ) -> list[str]:
        """Positions, newest first. A position is a table's time of creation, a dash and its id."""
        pipeline = self.client.redis.pipeline(transaction=False)
        for prefix in _prefixes(scopes, statuses, games):
            pipeline.zrevrangebylex(INDEX_KEY, f"({prefix}{before or '~'}", f"({prefix}", 0, limit)
        positions = {entry.rpartition(b"|")[2] for found in pipeline.execute() for entry in found}
        return [position.decode() for position in sorted(positions, reverse=True)[:limit]]

    def listings(self, tables: list[str]) -> list[Json]:
        found: Any = self.client.redis.hmget(LISTINGS_KEY, tables) if tables else []
        return [orjson.loads(listing) for listing in found if listing]

    def drop(self, tables: Iterable[str] = (), entries: Iterable[str] = ()) -> None:
        pipeline = self.client.redis.pipeline(transaction=False)
        for table in tables:
            pipeline.hdel(LISTINGS_KEY, table)
        for entry in entries:
            pipeline.zrem(INDEX_KEY, entry)
        pipeline.execute()

    def filed_tables(self) -> set[str]:
        return {table.decode() for table, _ in self.client.redis.hscan_iter(LISTINGS_KEY, count=1000)}

    def entries(self) -> set[str]:
        return {entry.decode() for entry, _ in self.client.redis.zscan_iter(INDEX_KEY, count=1000)}


def _prefixes(scopes: Iterable[str], statuses: Iterable[str], games: Iterable[str]) -> list[str]:
    return [f"{scope}|{status}|{game}|" for scope in scopes for status in statuses for game in games]
