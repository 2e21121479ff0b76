"""Wakes this process's listeners when a table changes, wherever the commit was made."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial

from gevent.event import AsyncResult

from service.adapters.redis.event_store import announced_head
from service.adapters.redis.subscriber import Subscriber
from service.eventsourcing.repository import Loaded, Loader
from service.features.tables.commands import Committer

Waker = Callable[[], None]

# Pub/sub may lose a message, so a quiet table is read from its stream this often.
HEARTBEAT_SECONDS = 10.0


class _Watched:
    def __init__(self) -> None:
        self.wakers: set[Waker] = set()
        self.heard_at = time.monotonic()
        self.doubts = 1  # how often the stream may have gained a commit that the cache lacks
        self.resolved = 0  # how many of those came before the latest read of the stream
        self.reading: AsyncResult[Loaded] | None = None


class Subscriptions:
    def __init__(self, loader: Loader, committer: Committer) -> None:
        self.loader = loader
        self.committer = committer
        self.closing = False
        self._tables: dict[str, _Watched] = {}
        self._channels: dict[str, set[Callable[[bytes | None], None]]] = {}

    @cached_property
    def subscriber(self) -> Subscriber:
        threading.Thread(target=self._doubt_quiet_tables, daemon=True).start()
        return Subscriber(self.loader.store)

    @contextmanager
    def watch(self, id: str, wake: Waker) -> Iterator[None]:
        channel = self.loader.stream(id).key
        if id not in self._tables:
            self._tables[id] = _Watched()
            self.subscriber.listen(channel, partial(self._hear, id))
        watched = self._tables[id]
        watched.wakers.add(wake)
        try:
            yield
        finally:
            watched.wakers.discard(wake)
            if not watched.wakers:
                del self._tables[id]
                self.subscriber.forget(channel)

    @contextmanager
    def overhear(self, channel: str, listener: Callable[[bytes | None], None]) -> Iterator[None]:
        """Shares any other channel between this process's listeners."""
        listeners = self._channels.setdefault(channel, set())
        listeners.add(listener)
        self.subscriber.listen(channel, partial(_tell_all, listeners))
        try:
            yield
        finally:
            listeners.discard(listener)
            if not listeners:
                del self._channels[channel]
                self.subscriber.forget(channel)

    def latest(self, id: str, *, check: bool = False) -> Loaded:
        """A watched table. If the cache may be behind, or with `check`, all its listeners share one read."""
        watched = self._tables[id]
        watched.doubts = doubts = watched.doubts + check
        while watched.resolved < doubts or not (loaded := self.loader.cached(id)):
            if watched.reading is None:
                return self._read(id, watched)
            watched.reading.get()
        return loaded

    def close(self) -> None:
        """Ends every wait, so that clients resume on a process that is not stopping."""
        self.closing = True
        for watched in list(self._tables.values()):
            for wake in list(watched.wakers):
                wake()
        for listeners in list(self._channels.values()):
            _tell_all(listeners, None)

    def _read(self, id: str, watched: _Watched) -> Loaded:
        reading: AsyncResult[Loaded] = AsyncResult()
        watched.reading, doubts = reading, watched.doubts
        try:
            loaded = self.loader.current(id)
        except BaseException as error:
            reading.set_exception(error)
            raise
        finally:
            watched.reading = None
        watched.resolved = doubts
        reading.set(loaded)
        return loaded

    def _doubt_quiet_tables(self) -> None:
        """One timer for the process, since one for each wait of each listener costs a twentieth of a move."""
        while True:
            time.sleep(0.5)
            quiet_since = time.monotonic() - HEARTBEAT_SECONDS
            for id in [id for id, watched in self._tables.items() if watched.heard_at < quiet_since]:
                self._hear(id, None)

    def _hear(self, id: str, message: bytes | None) -> None:
        if (watched := self._tables.get(id)) is None:
            return
        watched.heard_at = time.monotonic()
        if message is None or not self._absorb(id, announced_head(message)):
            watched.doubts += 1
        for wake in watched.wakers:
            wake()

    def _absorb(self, id: str, head: str) -> bool:
        """Whether the cache has the commit, or can take it from this process's own writer.

        Any other commit is read from the stream. Nothing that a message says is passed on to a client.
        """
        if (cached := self.loader.cached(id)) is None:
            return False
        if own := self.committer.in_flight.get(head):
            self.loader.remember(Loaded(own, cached.vault))
            return True
        return any(event["hash"] == head for event in cached.folded.recent)


def _tell_all(listeners: set[Callable[[bytes | None], None]], message: bytes | None) -> None:
    for listener in list(listeners):
        listener(message)
