"""Short caches of what many requests read and few change, such as a player's name and tokens."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar, Generic, TypeVar

from domain.units import Millis
from service.common.settings import Settings
from service.eventsourcing.documents import DocumentKind, DocumentStore, Stored, update
from service.eventsourcing.ids import is_id

R = TypeVar("R")

SHOWN_FOR: Millis = 50  # how much longer a name may be reused, for the listeners of one commit
CACHED_BYTES = 8 * 2**20


class ShortCache(ABC, Generic[R]):
    """Each process trusts what it has read for `MAZZO_TOKEN_CACHE_MS`, so a move needs no round trip for its token.

    A request that ends a token or erases a name waits as long before it answers, until every cache has dropped it.
    """

    def __init__(self, settings: Settings) -> None:
        self.trusted_for: Millis = settings.token_cache_ms
        self._entries: dict[str, tuple[float, R]] = {}  # each value, after the time at which it expires
        self._bytes = 0  # an estimate, of all that has been cached since the cache was cleared

    @abstractmethod
    def fetch(self, id: str) -> tuple[R | None, int]:
        """Reads the value from the store, and returns it with an estimate of its size in bytes."""

    def get(self, id: str) -> R | None:
        """The cached value, which is at most `trusted_for` old."""
        cached = self._entries.get(id)
        return cached[1] if cached and time.monotonic() < cached[0] else self.read(id)

    def read(self, id: str) -> R | None:
        """Reads the value from the store, and caches it."""
        asked_at = time.monotonic()
        value, size = self.fetch(id) if is_id(id) else (None, 0)
        if value is not None:
            self._bytes += size
            if self._bytes > CACHED_BYTES:
                self._entries, self._bytes = {}, 0  # entries expire within seconds, so an LRU would gain little
            self._entries[id] = (asked_at + self.trusted_for / 1000, value)
        return value

    def forget(self, id: str) -> None:
        self._entries.pop(id, None)

    def wait_until_dropped(self) -> None:
        """Returns once no process trusts what it had read before the call."""
        time.sleep((self.trusted_for + SHOWN_FOR) / 1000)


class CachedDocuments(ShortCache[R]):
    """A value that is stored as the same few documents for each owner."""

    kind: ClassVar[DocumentKind]
    ids: ClassVar[tuple[str, ...]]

    def __init__(self, store: DocumentStore, settings: Settings) -> None:
        super().__init__(settings)
        self.store = store

    @abstractmethod
    def decode(self, *stored: Stored) -> R | None: ...

    @abstractmethod
    def encode(self, value: R) -> tuple[bytes, ...]: ...

    def fetch(self, id: str) -> tuple[R | None, int]:
        stored = self.store.read(self.kind, id, *self.ids)
        return self.decode(*stored), 1024 + 4 * sum(len(each or b"") for each in stored)

    def change(self, id: str, edit: Callable[[R | None], R]) -> R:
        """Stores what `edit` makes of the newest value. `edit` is called again if another change comes first."""
        stored = update(self.store, self.kind, id, self.ids, lambda *old: self.encode(edit(self.decode(*old))))
        self.forget(id)
        value = self.decode(*stored)
        assert value is not None
        return value
