"""Wakes this process's listeners when a table changes, wherever the commit was made."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial

import orjson

from service.store.subscriber import Subscriber
from service.tables.committing import Committer
from service.tables.folded import advance
from service.tables.loading import Loaded, Loader

Waker = Callable[[], None]

# Pub/sub may lose a message, so a quiet table is read from its stream this often.
HEARTBEAT_SECONDS = 10.0


class _Watched:
    def __init__(self) -> None:
        self.wakers: set[Waker] = set()
        self.heard_at = time.monotonic()
        self.doubts = 1  # how often a commit may have gone unheard since the stream was last read


class Watcher:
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
        """A watched table. It costs a round trip only with `check`, or if a commit may have gone unheard."""
        watched, cached = self._tables[id], self.loader.cached(id)
        if cached and not watched.doubts and not check:
            return cached
        doubts = watched.doubts
        loaded = self.loader.current(id)
        if watched.doubts == doubts:
            watched.doubts = 0
        return loaded

    def close(self) -> None:
        """Ends every wait, so that clients resume on a process that is not stopping."""
        self.closing = True
        for watched in list(self._tables.values()):
            for wake in list(watched.wakers):
                wake()
        for listeners in list(self._channels.values()):
            _tell_all(listeners, None)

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
        if message is None or not self._absorb(id, message):
            watched.doubts += 1
        for wake in watched.wakers:
            wake()

    def _absorb(self, id: str, message: bytes) -> bool:
        """Folds a published commit into the cache. False if it does not follow from what is cached."""
        if (cached := self.loader.cached(id)) is None:
            return False
        head = message[-66:-2].decode()
        if head == cached.folded.head:
            return True
        previous, *lines = message.split(b"\n")
        if previous.decode() != cached.folded.head:
            return any(event["hash"] == head for event in cached.folded.recent)
        folded = self.committer.in_flight.get(head) or advance(cached.folded, [*map(orjson.loads, lines)])
        self.loader.remember(Loaded(folded, cached.vault))
        return True


def _tell_all(listeners: set[Callable[[bytes | None], None]], message: bytes | None) -> None:
    for listener in list(listeners):
        listener(message)
