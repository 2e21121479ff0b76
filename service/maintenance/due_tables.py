"""Decides which finished tables go to the archive, and when."""

import time
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from domain.units import Json, Millis
from service.adapters.redis.commit_log import RedisCommitLog
from service.adapters.redis.keys import partition_of
from service.adapters.redis.lobby import RedisLobby
from service.adapters.redis.outbox import RedisOutbox
from service.common.logs import describe, log
from service.common.searches import Search
from service.common.settings import Settings
from service.eventsourcing.clock import Clock
from service.eventsourcing.ids import id_at
from service.eventsourcing.reactors import Reactors
from service.features.books.aggregate import Books
from service.features.books.ledger import Ledger
from service.features.books.read_models import IndexedResults
from service.features.tables.aggregate import TableAggregate, Tables
from service.features.tables.listing import PRIVATE, PUBLIC, listing_of
from service.games import GAMES
from service.maintenance.archiver import Archiver

TABLES_AT_ONCE = 50
LOG_ENTRIES_READ = 2000  # of a partition
CLOCKS_MAY_DIFFER_BY: Millis = 60 * 60 * 1000  # the log is dated by its own node
RETRY_SECONDS = 60  # for a table that needs the operator


class Progress(NamedTuple):
    moved: list[str]
    waiting: list[str]  # a reactor has yet to handle them
    stuck: list[str]  # they are damaged, or their book lacks a result


class DueTables:
    def __init__(
        self,
        archiver: Archiver,
        settings: Settings,
        clock: Clock,
        tables: Tables,
        books: Books,
        ledger: Ledger,
        lobby: RedisLobby,
        outbox: RedisOutbox,
        commit_log: RedisCommitLog,
        reactors: Reactors,
    ) -> None:
        self.archiver = archiver
        self.after: Millis = 1000 * settings.archive_after
        self.clock = clock
        self.tables = tables
        self.results = IndexedResults(tables, books, ledger)
        self.lobby = lobby
        self.outbox = outbox
        self.commit_log = commit_log
        self.transient_errors = reactors.transient_errors
        self._backfill_again_at = 0.0
        self._retry_at: dict[str, float] = {}

    def move(self, by: Millis | None = None) -> Iterator[Progress]:
        """Archives the tables that are due at the time `by`, or now, a batch at a time."""
        yield from self._backfill_finish_times()
        finished_by, left_behind = (by or self.clock.now()) - self.after, 0
        while due := self.lobby.finished_by(finished_by, left_behind, TABLES_AT_ONCE):
            passed = [*self._passed_by_every_reactor(due)]
            ready = [listing for id in passed if (listing := self._listing_if_ready(id))]
            moved = self.archiver.move(ready) if ready else []
            stuck = [id for id in passed if id not in moved]
            for id in stuck:
                self._retry_at.setdefault(id, time.monotonic() + RETRY_SECONDS)
            left_behind += len(due) - len(moved)
            yield Progress(moved, [id for id in due if id not in passed], stuck)

    def _passed_by_every_reactor(self, finished_at: dict[str, Millis]) -> Iterator[str]:
        # The log is read first, since its readers hand a task that fails to the outbox.
        unread = cache(lambda partition: self.commit_log.oldest(partition, LOG_ENTRIES_READ))
        tasks = cache(self.outbox.tasks_in)
        for id, at in finished_at.items():
            entries = unread(partition := partition_of(id))
            may_be_further_on = len(entries) == LOG_ENTRIES_READ and (
                at > int(entries[0].position.partition("-")[0]) - CLOCKS_MAY_DIFFER_BY
            )
            subjects = {*(entry.id for entry in entries), *(task.subject for task in tasks(partition))}
            if not may_be_further_on and id not in subjects:
                yield id

    def _listing_if_ready(self, id: str) -> Json | None:
        if self._retry_at.get(id, 0) > time.monotonic():
            return None
        self._retry_at.pop(id, None)
        if not (aggregate := self._finished_table(id)):
            return None
        if any(self.results.differences(aggregate)):
            log("a table stays in Redis until its book has its results. Run `mazzo rebuild`", "warning", table=id)
            return None
        return listing_of(aggregate)

    def _finished_table(self, id: str) -> TableAggregate | None:
        """Logs and returns None for a table that cannot be read or is not finished, so that it holds up no others."""
        try:
            aggregate = self.tables.read(id)
        except self.transient_errors:
            raise
        except Exception as error:
            log("a table stays in Redis, because it cannot be read", "error", table=id, **describe(error))
            return None
        if aggregate and aggregate.state.table.status == "finished":
            return aggregate
        log("a table is listed as finished, and is not. Run `mazzo rebuild`", "warning", table=id)
        return None

    def _backfill_finish_times(self) -> Iterator[Progress]:
        """The first release's listings do not say when their tables finished, so they are filed again."""
        search = Search([[PUBLIC, PRIVATE]], ["finished"], list(GAMES), TABLES_AT_ONCE, oldest_first=True)
        if time.monotonic() < self._backfill_again_at or not self.lobby.lacks_times(search.scopes[0], search.games):
            return
        while positions := self.lobby.positions(search):
            for listing in self.lobby.listings([*map(id_at, positions)]):
                id = listing["heading"]["id"]
                if "result" in listing:
                    self.lobby.file(id, listing)
                elif aggregate := self._finished_table(id):
                    self.lobby.file(id, listing_of(aggregate))
            search = search.past(positions[-1])
            yield Progress([], [], [])
        self._backfill_again_at = time.monotonic() + RETRY_SECONDS
