"""The one way to load an aggregate and to execute a command on it."""

import random
import time
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import islice
from typing import Any, Generic, NamedTuple
from weakref import WeakValueDictionary

from domain.messages import Commit
from domain.rejections import Rejection
from domain.units import Json, Millis
from service.common import metrics
from service.common.times import parse_time
from service.eventsourcing import signed_commands, snapshots
from service.eventsourcing.aggregate_cache import AggregateCache
from service.eventsourcing.aggregates import Aggregate, AggregateType, Decision, MissingSecret, S, fold, fold_commit
from service.eventsourcing.chain import GENESIS, seal
from service.eventsourcing.clock import Clock
from service.eventsourcing.codec import cause_json
from service.eventsourcing.event_store import PAGE, Conflict, EventStore, Extras, LockTimeout, Stream
from service.eventsourcing.fail_fast_lock import FailFastLock
from service.eventsourcing.idempotency import Repeat, RequestKey
from service.eventsourcing.ids import is_id
from service.eventsourcing.meter import count_written
from service.eventsourcing.reactors import Change, Reactors
from service.eventsourcing.signed_commands import Origin
from service.eventsourcing.tasks import Task

CACHED_STREAMS = 1024  # a stream object is small: it holds only the names of its keys
ATTEMPTS = 50  # for one command; each conflict means that another process's command succeeded


class Committed(NamedTuple, Generic[S]):
    """An aggregate as a command left it. The command's events are those past the version `after`."""

    aggregate: Aggregate[S]
    after: int

    @property
    def changed(self) -> bool:
        return self.aggregate.version > self.after


class Repository(Generic[S]):
    """A stale cache cannot cause a wrong commit, because every append checks the hash of the stream's last event."""

    def __init__(
        self, type: AggregateType[S], store: EventStore, clock: Clock, reactors: Reactors, cache_bytes: int
    ) -> None:
        self.type = type
        self.store = store
        self.clock = clock
        self.reactors = reactors
        self._cache = AggregateCache(type, cache_bytes)
        # Older versions by head hash, for readers who are a commit or two behind.
        self._superseded = AggregateCache(type, cache_bytes // 8)
        self._locks: WeakValueDictionary[str, FailFastLock] = WeakValueDictionary()
        self._stream = lru_cache(CACHED_STREAMS)(partial(store.stream, type.name))
        self._in_flight: dict[str, Aggregate[S]] = {}  # commits that are being appended, by head hash

    def stream(self, id: str) -> Stream:
        if not is_id(id):
            raise self.type.not_found()
        return self._stream(id)

    def cached(self, id: str) -> Aggregate[S] | None:
        """The aggregate as this process last saw it, which may be out of date."""
        return self._cache.get(id)

    def find(self, id: str) -> Aggregate[S] | None:
        """The aggregate as it is now, or None if it does not exist."""
        cached = self._cache.get(id)
        aggregate = cached and self._catch_up(cached)
        if not aggregate:
            self._cache.pop(id)
            aggregate = self.read(id)
        return aggregate and self._remember(aggregate)

    def load(self, id: str) -> Aggregate[S]:
        if aggregate := self.find(id):
            return aggregate
        raise self.type.not_found()

    def read(self, id: str, upto: int | None = None) -> Aggregate[S] | None:
        """Reads from the store and not the cache, starting at the nearest snapshot."""
        stream = self.stream(id)
        if not (opening := stream.open(upto)):
            return None
        start = snapshots.restore(self.type, id, opening.snapshot) if opening.snapshot else None
        aggregate = fold(self.type, id, start, stream.events(start.version if start else 0, upto))
        return aggregate._replace(secrets=opening.secrets)

    def ahead(self, earlier: Aggregate[S], version: int) -> Aggregate[S] | None:
        """The same aggregate at a later version, for a reader who goes through its commits one by one."""
        return self._catch_up(earlier, version) or self.read(earlier.id, version)

    def at(self, aggregate: Aggregate[S], version: int) -> Aggregate[S]:
        """The same aggregate as it was at an earlier version."""
        if version == aggregate.version:
            return aggregate
        head = next((event["hash"] for event in aggregate.recent if event["version"] == version), "")
        if earlier := self._superseded.get(head) or self.read(aggregate.id, version):
            return earlier
        raise self.type.not_found()

    def as_of(self, aggregate: Aggregate[S], time: Millis) -> Aggregate[S] | None:
        """The same aggregate as it was at a time, or None if that is before its first event."""
        if time >= aggregate.updated_at:
            return aggregate
        if time < aggregate.created_at:
            return None
        stream = self.stream(aggregate.id)

        def time_after(version: int) -> Millis:
            return parse_time(next(stream.events(version, version + 1))["at"])

        version = bisect_right(range(aggregate.version), time, key=time_after)  # a stream's times never run backwards
        return self.at(aggregate, version)

    def events(self, aggregate: Aggregate[S], after: int) -> Iterator[Json]:
        """The stored events after a version, up to the aggregate's."""
        missing, recent = aggregate.version - after, aggregate.recent
        if missing <= len(recent):
            return iter(recent[len(recent) - missing :])
        return self.stream(aggregate.id).events(after, aggregate.version)

    def execute(
        self,
        id: str,
        command: Any,
        key: RequestKey | None = None,
        secrets: Mapping[str, str] = {},
        *,
        origin: Origin | None = None,
    ) -> Committed[S]:
        """Decides the command against the newest state, and commits its events, with `secrets`."""
        with self._locks.setdefault(id, FailFastLock(self.reactors.transient_errors)):
            committed, tasks = self._execute(id, command, key, secrets, origin)
        self.reactors.run_at_once(tasks)
        return committed

    def would_change(self, id: str, command: Any, origin: Origin | None) -> bool:
        """Decides the command and commits nothing. It raises what `execute` would raise now."""
        return bool(self._decide(self.load(id), command, {}, origin))

    def repeated(self, id: str, key: RequestKey | None) -> Committed[S] | None:
        """What the key's first use committed, if it has been used."""
        repeat = key and self.stream(id).repeat_of(key)
        return self._again(id, repeat) if repeat else None

    def note_commit(self, id: str, head: str) -> bool:
        """Takes a notification of a commit, and returns whether the cache has that commit.

        If this process is still appending the commit, it is cached now.
        """
        if own := self._in_flight.get(head):  # its notification arrived before the append's reply
            self._remember(own)
            return True
        cached = self._cache.get(id)
        return cached is not None and any(event["hash"] == head for event in cached.recent)

    def reset_alarm(self, aggregate: Aggregate[S]) -> None:
        self.stream(aggregate.id).reset_alarm(aggregate.version, aggregate.head, self.type.timer(aggregate.state))

    def _execute(
        self, id: str, command: Any, key: RequestKey | None, secrets: Mapping[str, str], origin: Origin | None
    ) -> tuple[Committed[S], Sequence[Task]]:
        """Tries the cached state first, to save a round trip. A rejection is checked again against a fresh state."""
        cached = self._cache.get(id)
        for attempt in range(ATTEMPTS):
            before = cached or self.find(id)
            try:
                if decision := self._decide(before, command, secrets, origin):
                    with self.type.guard(before.state if before else None, decision.commit):
                        return self._commit(id, before, decision, key, secrets)
                if not cached:
                    assert before
                    return self.repeated(id, key) or Committed(before, before.version), ()
            except MissingSecret:
                self._cache.pop(id)
            except LockTimeout:
                raise
            except Conflict:
                metrics.CONFLICTS.inc()
                time.sleep(random.uniform(0, attempt / 500))  # so that processes do not collide again in step
            except Rejection:
                if not cached:
                    if first := self.repeated(id, key):
                        return first, ()
                    raise
            cached = None
        raise Conflict

    def _decide(
        self, before: Aggregate[S] | None, command: Any, secrets: Mapping[str, str], origin: Origin | None
    ) -> Decision | None:
        now = max(self.clock.now(), before.updated_at if before else 0)
        state = self.type.recall(before.state if before else None, command)
        if not (decision := self.type.decide(state, command, now, {**(before.secrets if before else {}), **secrets})):
            return None
        commit, sender = decision.commit, origin.sender if origin else None
        statement = None if state is None else self.type.statement(state, commit, sender)
        cause = signed_commands.attributed(commit.cause, statement, origin)
        if before and statement:
            signed_commands.check(before.id, before.version, cause, statement, partial(self._hash_at, before))
        return Decision(Commit(cause, commit.at, commit.events), decision.secrets)

    def _hash_at(self, aggregate: Aggregate[S], version: int) -> str:
        if version == aggregate.version:
            return aggregate.head
        return str(next(self.events(aggregate, version - 1))["hash"])

    def _commit(
        self,
        id: str,
        before: Aggregate[S] | None,
        decision: Decision,
        key: RequestKey | None,
        secrets: Mapping[str, str],
    ) -> tuple[Committed[S], Sequence[Task]]:
        commit, secrets = decision.commit, {**secrets, **decision.secrets}
        version, head = (before.version, before.head) if before else (0, GENESIS)
        sealed = seal(version, head, commit.at, cause_json(commit.cause), commit.events)
        after = fold_commit(self.type, id, before, sealed.events, commit)
        if secrets:
            after = after._replace(secrets={**after.secrets, **secrets})
        tasks, timer = (
            self.reactors.tasks_for(self.type.name, Change(before, after, commit)),
            self.type.timer(after.state),
        )
        starts = timer if timer and timer.start == commit.at else None
        extras = Extras(key, tasks, secrets, snapshots.snapshot_after(self.type, before, after), starts, not timer)
        if after.formats and after.formats[-1][1] > version:
            self.store.raise_format(after.formats[-1][0])
        self._in_flight[after.head] = after
        try:
            repeat = self.stream(id).append(version, head, sealed, extras)
        finally:
            del self._in_flight[after.head]
        if repeat:
            return self._again(id, repeat), ()
        count_written(self.type.name, sum(map(len, sealed.raw)))
        metrics.count_commit(self.type.name)
        self.type.count(after.state, commit)
        return Committed(self._remember(after), version), tasks

    def _again(self, id: str, repeat: Repeat) -> Committed[S]:
        return Committed(self.at(self.load(id), repeat.last), repeat.first - 1)

    def _remember(self, aggregate: Aggregate[S]) -> Aggregate[S]:
        cached = self._cache.get(aggregate.id)
        if cached is aggregate:
            self._cache.touch(aggregate.id)
        elif cached is None or cached.version <= aggregate.version:
            self._cache.put(aggregate.id, aggregate)
            if cached and cached.version < aggregate.version:
                self._superseded.put(cached.head, cached)
        return aggregate

    def _catch_up(self, cached: Aggregate[S], upto: int | None = None) -> Aggregate[S] | None:
        """Folds newer events on to a cached aggregate. None if it is far behind, or does not match the stream."""
        events = self.stream(cached.id).events(cached.version - 1, upto)
        page = list(islice(events, PAGE))
        # After a failover the cached version can belong to a history that the store has lost.
        if not page or page[0]["hash"] != cached.head or len(page) == PAGE:
            return None
        return fold(self.type, cached.id, cached, page[1:])


class Repositories(dict[str, Repository[Any]]):
    """One for each aggregate type, by its name."""
