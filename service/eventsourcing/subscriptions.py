"""Wakes this process's listeners when an aggregate changes, wherever the commit was made."""

import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Generic

from service.eventsourcing.aggregates import Aggregate, S
from service.eventsourcing.repository import Repository

Waker = Callable[[], None]

# A commit's notification can be lost, so a quiet stream is read this often.
HEARTBEAT_SECONDS = 10.0


class _Subscription(ExitStack):
    def __init__(self) -> None:
        super().__init__()
        self.wakers: set[Waker] = set()
        self.heard_at = time.monotonic()
        self.stale_count = 1  # goes up whenever the stream may have a commit that the cache lacks
        self.stale_count_at_read = 0  # its value when the last successful read began
        self.reading: Future[None] | None = None


class Subscriptions(Generic[S]):
    """A notification only wakes listeners. Their data comes from the stream, or from this process's own commit."""

    def __init__(self, repository: Repository[S]) -> None:
        self.repository = repository
        self.closing = False
        self._by_id: dict[str, _Subscription] = {}
        self._waiting: set[Waker] = set()
        self._timer: threading.Thread | None = None

    @contextmanager
    def watch(self, id: str, wake: Waker) -> Iterator[None]:
        stream = self.repository.stream(id)
        if self._timer is None:
            self._timer = threading.Thread(target=self._recheck_quiet_streams, daemon=True)
            self._timer.start()
        new = _Subscription()
        subscription = self._by_id.setdefault(id, new)
        subscription.wakers.add(wake)
        try:
            if subscription is new:
                new.enter_context(stream.subscribe(partial(self._hear, id)))
            with self.until_closing(wake):
                yield
        finally:
            subscription.wakers.discard(wake)
            if not subscription.wakers:
                self._by_id.pop(id).close()

    @contextmanager
    def until_closing(self, wake: Waker) -> Iterator[None]:
        """While the block runs, `close` calls `wake`."""
        self._waiting.add(wake)
        try:
            yield
        finally:
            self._waiting.discard(wake)

    def latest(self, id: str, *, check: bool = False) -> Aggregate[S]:
        """A watched aggregate. If the cache may be behind, or with `check`, its listeners share one read of it."""
        subscription = self._by_id[id]
        subscription.stale_count = stale_count = subscription.stale_count + check
        while subscription.stale_count_at_read < stale_count or not (cached := self.repository.cached(id)):
            if subscription.reading is None:
                return self._read(id, subscription)
            subscription.reading.result()
        return cached

    def close(self) -> None:
        """Ends every wait, so that clients resume on a process that is not stopping."""
        self.closing = True
        for wake in list(self._waiting):
            wake()

    def _read(self, id: str, subscription: _Subscription) -> Aggregate[S]:
        reading: Future[None] = Future()
        subscription.reading, stale_count = reading, subscription.stale_count
        try:
            aggregate = self.repository.load(id)
        except BaseException as error:
            reading.set_exception(error)
            raise
        finally:
            subscription.reading = None
        subscription.stale_count_at_read = stale_count
        reading.set_result(None)
        return aggregate

    def _recheck_quiet_streams(self) -> None:
        """One timer for the whole process, because a timeout on each listener's wait would slow moves by 5%."""
        while True:
            time.sleep(0.5)
            quiet_since = time.monotonic() - HEARTBEAT_SECONDS
            for id in [id for id, each in list(self._by_id.items()) if each.heard_at < quiet_since]:
                self._hear(id, None)

    def _hear(self, id: str, head: str | None) -> None:
        if (subscription := self._by_id.get(id)) is None:
            return
        subscription.heard_at = time.monotonic()
        if head is None or not self.repository.hear_of(id, head):
            subscription.stale_count += 1
        for wake in list(subscription.wakers):
            wake()
