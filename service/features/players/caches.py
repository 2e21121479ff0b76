"""Small records that many requests read and few change, such as a player's name and tokens. Each is one hash."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from itertools import chain
from typing import ClassVar, Generic, TypeVar

from domain.units import Millis
from service.adapters.redis.client import RedisClient, Script
from service.eventsourcing.event_store import Conflict
from service.eventsourcing.ids import is_id

R = TypeVar("R")

# Each process caches a record for this long, so a move needs no round trip to check its token. A request that
# ends a token or erases a name waits as long before it answers, so that by then no cache has the old one.
TRUSTED_FOR: Millis = 2000
SHOWN_FOR: Millis = 50  # how much longer a name may be reused, for the listeners of one commit
CACHED_BYTES = 16 * 2**20
ATTEMPTS = 50  # at one change; each conflict means that another succeeded

_SWAP = Script("swap_fields")


def outlast_caches() -> None:
    time.sleep((TRUSTED_FOR + SHOWN_FOR) / 1000)


class CachedRecords(ABC, Generic[R]):
    fields: ClassVar[tuple[str, ...]]

    def __init__(self, client: RedisClient) -> None:
        self.client = client
        self._cache: dict[str, tuple[float, R, list[str]]] = {}  # until when it is trusted, and its stored values
        self._bytes = 0  # an estimate, of all that has been cached since it was cleared

    @abstractmethod
    def key(self, id: str) -> str: ...

    @abstractmethod
    def decode(self, id: str, *values: str) -> R | None:
        """Takes the values of `fields`. One that is missing is empty."""

    @abstractmethod
    def encode(self, record: R) -> tuple[str, ...]: ...

    def get(self, id: str) -> R | None:
        """As it was at most `TRUSTED_FOR` ago."""
        cached = self._cache.get(id)
        return cached[1] if cached and time.monotonic() < cached[0] else self.read(id)

    def read(self, id: str) -> R | None:
        asked_at = time.monotonic()
        if not is_id(id):
            return None
        values, cached = self._values(id), self._cache.get(id)
        record = cached[1] if cached and cached[2] == values else self.decode(id, *values)
        if record is not None:
            self._bytes += 1024 + 5 * sum(map(len, values))
            if self._bytes > CACHED_BYTES:
                self._cache, self._bytes = {}, 0  # entries last two seconds, so an order of use would not pay
            self._cache[id] = (asked_at + TRUSTED_FOR / 1000, record, values)
        return record

    def change(self, id: str, edit: Callable[[R | None], R]) -> R:
        """Stores what `edit` makes of the newest record. It is called again if another change comes first."""
        for _ in range(ATTEMPTS):
            stored = self._values(id)
            record = edit(self.decode(id, *stored))
            triples = chain.from_iterable(zip(self.fields, stored, self.encode(record), strict=True))
            if self.client.run(_SWAP, [self.key(id)], *triples, acknowledged=True):
                self.forget(id)
                return record
        raise Conflict

    def forget(self, id: str) -> None:
        self._cache.pop(id, None)

    def _values(self, id: str) -> list[str]:
        key = self.key(id)
        return [(value or b"").decode() for value in self.client.send(key, "HMGET", key, *self.fields)]
