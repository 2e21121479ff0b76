"""Each application's feed, as a Redis stream. An item's id is the id of its entry in the stream."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from itertools import takewhile
from typing import Any

import orjson

from domain.rejections import CursorExpired
from domain.table.clock import DAY
from domain.units import Json
from service.adapters.redis.client import RedisClient, Script
from service.adapters.redis.keys import in_partition, partition_of
from service.adapters.redis.subscriber import Subscriber

KEPT_FOR = 7 * DAY
MOST_ITEMS = 1_000_000
START = "0-0"  # the cursor of a feed that has never had an item

_APPEND = Script("append_feed")
_READ = Script("read_feed")
_REMOVE = Script("remove_from_feed")
_SCANNED_AT_ONCE = 1000


class RedisApplicationFeeds:
    def __init__(self, client: RedisClient, subscriber: Subscriber) -> None:
        self.client = client
        self.subscriber = subscriber

    def append(self, application: str, subject: str, version: int, items: Sequence[Json]) -> None:
        key = _key(application)
        keys = (key, f"{key}:count", f"{key}:dropped", f"{key}:last:{subject}", f"{key}:newest")
        encoded = map(orjson.dumps, items)
        self.client.run(
            _APPEND, keys, version, KEPT_FOR, MOST_ITEMS, self.client.channel(key), *encoded, acknowledged=True
        )

    def page(self, application: str, cursor: str | None, limit: int) -> tuple[list[Json], str]:
        key = _key(application)
        keys = (key, f"{key}:dropped", f"{key}:newest", f"{key}:first")
        dropped, oldest, entries = self.client.run(_READ, keys, cursor or "", limit, KEPT_FOR)
        dropped, oldest = dropped.decode(), oldest.decode()
        if cursor and _missed_some(cursor, dropped, oldest):
            raise CursorExpired
        items = [{"id": id.decode(), **orjson.loads(item)} for id, (_, item) in entries]
        return items, items[-1]["id"] if items else cursor or dropped or START

    def end(self, application: str) -> str:
        newest: Any = self.client.redis.xrevrange(_key(application), count=1)
        return newest[0][0].decode() if newest else self.page(application, None, 1)[1]

    def remove_items_with_external_id(self, application: str, player: str) -> bool:
        """Only an earlier release stored such items, so the search ends at the first item of any other kind."""
        key, start = _key(application), "-"
        keys = (key, f"{key}:count", f"{key}:newest", f"{key}:first")
        while True:
            entries: Any = self.client.redis.xrange(key, start, count=_SCANNED_AT_ONCE)
            items = ({"id": id.decode(), **orjson.loads(entry[b"item"])} for id, entry in entries)
            old = [*takewhile(lambda item: "external_id" in item, items)]
            ids = [item["id"] for item in old if item["player"] == player]
            if ids and not self.client.run(_REMOVE, keys, *ids, acknowledged=True):
                return False
            if len(old) < _SCANNED_AT_ONCE:
                return True
            start = f"({old[-1]['id']}"

    def listening(self, application: str, wake: Callable[[], None]) -> AbstractContextManager[None]:
        return self.subscriber.listening(_key(application), lambda _: wake())


def _key(application: str) -> str:
    return in_partition(partition_of(application), f"feed:{application}")


def _missed_some(cursor: str, dropped: str, oldest: str) -> bool:
    if dropped:
        return _order(cursor) < _order(dropped)
    # Nothing was dropped, so a cursor from before the first item must belong to a feed that was lost in a restore.
    return cursor != START and (not oldest or _order(cursor) < _order(oldest))


def _order(id: str) -> list[int]:
    return [*map(int, id.split("-"))]
