"""Wakes this process's listeners when an aggregate changes, wherever the commit was made."""

from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Generic

from service.eventsourcing.aggregates import Aggregate, S
from service.eventsourcing.repository import Repository
from service.eventsourcing.watching import Topic, Waker


class _Subscription(ExitStack):
    def __init__(self) -> None:
        super().__init__()
        self.wakers: set[Waker] = set()
        self.stale_count = 1  # goes up whenever the stream may have a commit that the cache lacks
        self.stale_count_at_read = 0  # its value when the last successful read began
        self.reading: Future[None] | None = None


class Subscriptions(Generic[S]):
    """A notification only wakes listeners. Their data comes from the stream, or from this process's own commit."""

    def __init__(self, repository: Repository[S]) -> None:
        self.repository = repository
        self._by_id: dict[str, _Subscription] = {}

    def topic(self, id: str) -> Topic:
        return partial(self.listening, id)

    @contextmanager
    def listening(self, id: str, wake: Waker) -> Iterator[None]:
        stream = self.repository.stream(id)
        new = _Subscription()
        subscription = self._by_id.setdefault(id, new)
        subscription.wakers.add(wake)
        try:
            if subscription is new:
                new.enter_context(stream.subscribe(partial(self._hear, id)))
            yield
        finally:
            subscription.wakers.discard(wake)
            if not subscription.wakers:
                self._by_id.pop(id).close()

    def peek(self, id: str) -> Aggregate[S] | None:
        """The newest aggregate, if it is known without reading the store. Call it only while listening."""
        subscription = self._by_id[id]
        return self.repository.cached(id) if subscription.stale_count_at_read >= subscription.stale_count else None

    def latest(self, id: str, recheck: bool) -> Aggregate[S]:
        """The newest aggregate. Call it only while listening.

        If the cache may be behind, or with `recheck`, the store is read once for all the aggregate's listeners.
        """
        subscription = self._by_id[id]
        subscription.stale_count = stale_count = subscription.stale_count + recheck
        while subscription.stale_count_at_read < stale_count or not (cached := self.repository.cached(id)):
            if subscription.reading is None:
                return self._read(id, subscription)
            subscription.reading.result()
        return cached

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

    def _hear(self, id: str, head: str | None) -> None:
        if (subscription := self._by_id.get(id)) is None:
            return
        if head is None or not self.repository.note_commit(id, head):
            subscription.stale_count += 1
        for wake in list(subscription.wakers):
            wake()
