"""Loads books, and commits their commands against the newest state."""

import random
import secrets
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from weakref import WeakValueDictionary

from cachetools import LRUCache

from domain.book import events as e
from domain.book.decide import decide
from domain.book.limits import require_within_limit
from domain.messages import Event, Move
from domain.rejections import NotFound, Rejection
from service.adapters.redis.client import RedisClient
from service.adapters.redis.clock import StoreClock
from service.adapters.redis.event_store import ATTEMPTS, Conflict, Stream
from service.adapters.redis.idempotency import Repeat, RequestKey
from service.adapters.redis.keys import is_id
from service.adapters.redis.outbox import BACKSTOP, Task
from service.common.times import parse_time
from service.eventsourcing.chain import GENESIS, seal
from service.features.books.aggregate import FoldedBook, cause_of, fold_book

CACHED_BOOKS = 2000
TURN_WITHIN_SECONDS = 30


class NoSuchBook(NotFound):
    def __init__(self) -> None:
        super().__init__("There is no such book, or you are not a member. Check the id, or join with its invite.")


class Books:
    def __init__(self, store: RedisClient, clock: StoreClock, do_now: Callable[[Task], None]) -> None:
        self.store = store
        self.clock = clock
        self.do_now = do_now
        self._cache: LRUCache[str, FoldedBook] = LRUCache(CACHED_BOOKS)
        self._turns: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()

    def stream(self, id: str) -> Stream:
        if not is_id(id):
            raise NoSuchBook
        return Stream(self.store, "book", id)

    def find(self, id: str) -> FoldedBook | None:
        stream, cached = self.stream(id), self._cache.get(id)
        events = stream.events(cached.version - 1 if cached else 0)
        first = next(events, None)
        if cached and first and first["hash"] == cached.last["hash"]:
            folded = fold_book(cached, events)
        else:
            # After a failover the cached version can belong to a history that the store has lost.
            folded = fold_book(None, stream.events() if cached else chain(filter(None, [first]), events))
        if folded:
            self._cache[id] = folded
        return folded

    def has_member(self, id: str, player: str | None) -> bool:
        """Nobody leaves a book, so a cached yes costs no round trip."""
        if player is None:
            return False
        if (cached := self._cache.get(id)) and player in cached.book.balances:
            return True
        return bool((folded := self.find(id)) and player in folded.book.balances)

    def invite(self, id: str) -> str | None:
        return self.stream(id).open(0)[0].get("invite")

    def repeated(self, id: str, key: RequestKey | None) -> FoldedBook | None:
        """The book as the key's first use left it, if it has been used."""
        repeat = key and self.stream(id).repeat_of(key)
        return self._again(id, repeat) if repeat else None

    def execute(self, id: str, command: Move, key: RequestKey | None = None) -> FoldedBook:
        """The book as the command leaves it. A process's writers take turns, or all but one would conflict."""
        turn = self._turns.setdefault(id, threading.Semaphore())
        if not turn.acquire(timeout=TURN_WITHIN_SECONDS):
            raise Conflict
        try:
            return self._execute(id, command, key)
        finally:
            turn.release()

    def _execute(self, id: str, command: Move, key: RequestKey | None) -> FoldedBook:
        for attempt in range(ATTEMPTS):
            before = self.find(id)
            try:
                events = decide(before.book if before else None, command)
                if before:
                    require_within_limit(before.book, events)
            except Rejection:
                if first := self.repeated(id, key):
                    return first
                raise
            if not events:
                assert before
                return self.repeated(id, key) or before
            try:
                return self._commit(id, before, command, events, key)
            except Conflict:
                time.sleep(random.uniform(0, attempt / 500))  # so that processes do not collide again in step
        raise Conflict

    def _commit(
        self, id: str, before: FoldedBook | None, command: Move, events: Sequence[Event], key: RequestKey | None
    ) -> FoldedBook:
        version, head = (before.version, before.last["hash"]) if before else (0, GENESIS)
        at = max(self.clock.now(), parse_time(before.last["at"]) if before else 0)
        sealed = seal(version, head, at, cause_of(command), events)
        tasks = list(_followups(id, version + len(events), events[-1]))
        joinable = isinstance(events[0], e.BookOpened) and events[0].treasurer
        invite = {"invite": secrets.token_urlsafe(16)} if joinable else None
        if repeat := self.stream(id).append(version, head, sealed.raw, key=key, tasks=tasks, secrets=invite):
            return self._again(id, repeat)
        for task in tasks:
            if task.kind == "index_book":
                self.do_now(task)
        after = fold_book(before, sealed.events)
        assert after
        return after

    def _again(self, id: str, repeat: Repeat) -> FoldedBook:
        folded = fold_book(None, self.stream(id).events(0, repeat.last))
        assert folded
        return folded


def _followups(id: str, version: int, last: Event) -> Iterator[Task]:
    if isinstance(last, e.MemberJoined):
        yield Task("index_book", id, (version,), BACKSTOP)
    elif isinstance(last, e.PaymentRecorded):
        for player in last.amounts:
            yield Task("notify", id, (version, "payment_recorded", player), if_subscribed=player)
