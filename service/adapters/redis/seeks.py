"""Seeks, in pools of compatible ones. All are in one slot, so that one script can claim all the seeks of a table."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from hashlib import sha256
from itertools import count
from typing import Any

import msgspec
from cachetools import LRUCache

from domain.matching import LIVES_FOR, Pool, Seek, SeekTerms
from domain.table.clock import DAY
from domain.units import Millis
from service.adapters.redis.client import STORE_ERRORS, RedisClient, Script
from service.adapters.redis.keys import shared
from service.adapters.redis.subscriber import Subscriber
from service.eventsourcing.ids import is_id

NOTE_FEED_EVERY_SECONDS = 5

_POOLS = shared("seeks", "pools")
_CHANGE = Script("change_seeks")
_SEEK = msgspec.json.Decoder(Seek)


class RedisSeeks:
    def __init__(self, client: RedisClient, subscriber: Subscriber) -> None:
        self.client = client
        self.subscriber = subscriber
        self._feed_noted: LRUCache[str, float] = LRUCache(10_000)

    def get(self, id: str) -> Seek | None:
        return next(iter(self.all([id])), None) if is_id(id) else None

    def all(self, ids: Sequence[str]) -> list[Seek]:
        return [_SEEK.decode(record) for record in self._values([*map(_record, ids)]) if record]

    def open_of(self, player: str) -> list[str]:
        ids = self.client.send(key := _open(player), "HKEYS", key)
        return [id.decode() for id in ids]

    def oldest(self, terms: SeekTerms, most: int) -> list[Seek]:
        ids = self.client.send(pool := _pool(terms), "ZRANGE", pool, 0, most - 1)
        return [each for each in self.all([id.decode() for id in ids]) if each.status == "waiting"]

    def pools(self, after: int, at_once: int) -> Iterator[Pool]:
        for start in count(after, at_once):
            found: Any = self.client.redis.zrange(_POOLS, start, start + at_once - 1, withscores=True)
            for place, (terms, size) in enumerate(found, start + 1):
                yield Pool(place, msgspec.json.decode(terms, type=SeekTerms), -int(size))
            if len(found) < at_once:
                return

    def add(self, seek: Seek, *, listed: bool) -> None:
        self._store([(None, seek)], lists_pool=listed)

    def change(self, *changes: tuple[Seek, Seek]) -> bool:
        return self._store(changes, lists_pool=False)

    def _store(self, changes: Sequence[tuple[Seek | None, Seek]], *, lists_pool: bool) -> bool:
        terms = changes[0][1].terms
        keys = [_pool(terms), _POOLS]
        arguments: list[bytes | str | int] = [_encoded(terms), DAY, self.client.channel_suffix, int(lists_pool)]
        for old, new in changes:
            keys += [_record(new.id), _open(new.player)]
            arguments += [new.id, _encoded(old) if old else b"", _encoded(new), new.status, new.created_at]
        return bool(self.client.run(_CHANGE, keys, *arguments, acknowledged=True))

    def listening(self, id: str, wake: Callable[[], None]) -> AbstractContextManager[None]:
        return self.subscriber.listening(_record(id), lambda _: wake())

    def keep_alive(self, id: str, lives_for: Millis) -> None:
        self.client.send(_alive(id), "SET", _alive(id), "1", "PX", lives_for)

    def keep_applications_alive(self, application: str) -> None:
        """Keeps the application's seeks from expiring.

        It writes rarely, since a feed is read many times a second. A failed write must not stop the feed's read.
        """
        if time.monotonic() >= self._feed_noted.get(application, 0):
            self._feed_noted[application] = time.monotonic() + NOTE_FEED_EVERY_SECONDS
            with suppress(*STORE_ERRORS):
                self.keep_alive(application, LIVES_FOR + 1000 * NOTE_FEED_EVERY_SECONDS)

    def abandoned(self, seeks: Sequence[Seek]) -> list[Seek]:
        marks = self._values([_alive(id) for each in seeks for id in (each.id, each.application or each.id)])
        return [each for each, *own in zip(seeks, marks[::2], marks[1::2], strict=True) if not any(own)]

    def _values(self, keys: Sequence[str]) -> list[bytes | None]:
        return list(self.client.send(keys[0], "MGET", *keys)) if keys else []


def _pool(terms: SeekTerms) -> str:
    return shared("seeks", f"pool:{sha256(_encoded(terms)).hexdigest()[:24]}")


def _encoded(value: Seek | SeekTerms) -> bytes:
    """Changes and pools are found by these bytes, so members that an earlier release lacked are left out if unset."""
    return msgspec.json.encode(_members(value), order="sorted")


def _members(value: Seek | SeekTerms) -> list[object]:
    members: list[object] = [_members(each) if isinstance(each, SeekTerms) else each for each in value]
    while len(members) > value._fields.index("grant" if isinstance(value, Seek) else "sealed") and not members[-1]:
        members.pop()
    return members


def _record(id: str) -> str:
    return shared("seeks", f"seek:{id}")


def _open(player: str) -> str:
    return shared("seeks", f"open:{player}")


def _alive(id: str) -> str:
    """The key that keeps one seek alive, or all the seeks of one application."""
    return shared("seeks", f"read:{id}")
