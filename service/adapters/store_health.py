"""Reads the health of Redis, the job queues and the archive."""

from collections.abc import Iterator
from contextlib import suppress

from prometheus_client.core import GaugeMetricFamily, Metric

from service.adapters.archived.archive import Archive
from service.adapters.redis.archive_marks import ArchiveMarks
from service.adapters.redis.client import STORE_ERRORS, RedisClient
from service.adapters.redis.commit_log import RedisCommitLog
from service.adapters.redis.failed_audits import RedisFailedAudits
from service.adapters.redis.heartbeat import beat
from service.adapters.redis.lobby import RedisLobby
from service.adapters.redis.outbox import RedisOutbox
from service.adapters.redis.queues import JobQueues
from service.common.settings import Settings
from service.eventsourcing.clock import Clock
from service.eventsourcing.event_store import ArchiveUnavailable
from service.eventsourcing.reactors import Reactors
from service.eventsourcing.store_memory import StoreMemory


class RedisAndArchiveHealth:
    def __init__(
        self,
        client: RedisClient,
        outbox: RedisOutbox,
        queues: JobQueues,
        log: RedisCommitLog,
        reactors: Reactors,
        failed: RedisFailedAudits,
        archive: Archive,
        marks: ArchiveMarks,
        lobby: RedisLobby,
        settings: Settings,
        memory: StoreMemory,
        clock: Clock,
    ) -> None:
        self.memory = memory
        self.client = client
        self.outbox = outbox
        self.queues = queues
        self.log = log
        self.reactors = reactors
        self.failed = failed
        self.archive = archive
        self.marks = marks
        self.lobby = lobby
        self.settings = settings
        self.clock = clock

    def require_writable(self) -> None:
        beat(self.client)

    def gauges(self) -> Iterator[Metric]:
        memory = self.memory.read()
        yield GaugeMetricFamily("mazzo_store_memory_bytes", "The memory that Redis uses.", memory.used)
        yield GaugeMetricFamily("mazzo_store_memory_limit_bytes", "The memory that it may use, or 0.", memory.limit)
        yield GaugeMetricFamily("mazzo_store_nearly_full", "Whether new tables are refused.", memory.nearly_full)
        yield from self._of_background_work()
        yield from self._of_the_archive()

    def _of_background_work(self) -> Iterator[Metric]:
        waited = self.outbox.age()
        with suppress(*STORE_ERRORS):  # the other figures are still reported when the queues' own Redis is down
            waited = max(waited, self.queues.longest_wait({each.queue for each in self.reactors.by_name.values()}))
        yield GaugeMetricFamily(
            "mazzo_outbox_age_seconds", "How long the oldest due task has waited for a worker.", waited / 1000
        )
        failed_audits = len(self.failed.all())
        yield GaugeMetricFamily("mazzo_failed_audits", "Finished tables that failed their audit.", failed_audits)
        yield GaugeMetricFamily("mazzo_outbox_tasks", "Tasks not yet done.", self.outbox.size())
        yield GaugeMetricFamily("mazzo_failed_jobs", "Tasks whose last attempt failed.", len(self.outbox.failures()))
        lag = GaugeMetricFamily(
            "mazzo_log_lag_seconds", "The age of the oldest commit not yet read.", labels=["reactor"]
        )
        for reactor in self.log.followers:
            lag.add_metric([reactor], self.log.lag(reactor) / 1000)
        yield lag

    def _of_the_archive(self) -> Iterator[Metric]:
        missing = self.marks.count_missing()
        yield GaugeMetricFamily("mazzo_archive_missing_tables", "Tables that the archive lacks.", missing)
        if self.archive.url:
            due_by = self.clock.now() - 1000 * self.settings.archive_after
            waited = (due_by - min(self.lobby.finished_by(due_by, 0, 1).values(), default=due_by)) / 1000
            yield GaugeMetricFamily("mazzo_archive_wait_seconds", "How long the oldest due table has waited.", waited)
        if self.archive.in_use:
            up = False
            with suppress(ArchiveUnavailable):
                self.archive.check()
                up = True
            yield GaugeMetricFamily("mazzo_archive_up", "Whether this process can read the archive.", up)
