"""The worker's endless loops: dispatching the outbox, following the commit log, and archiving."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from threading import current_thread, main_thread

from rq.timeouts import TimerDeathPenalty, UnixSignalDeathPenalty

from service.adapters.archived.archive import PATIENT_SECONDS, Archive
from service.adapters.redis.archive_marks import ArchiveMarks
from service.adapters.redis.client import RedisClient
from service.adapters.redis.commit_log import RedisCommitLog
from service.adapters.redis.heartbeat import partition_groups
from service.adapters.redis.outages import OutageLog
from service.adapters.redis.queues import JobQueues
from service.eventsourcing.clock import Clock
from service.eventsourcing.log_reader import LogReader
from service.eventsourcing.reactors import Reactor, Reactors
from service.maintenance.due_tables import DueTables
from service.maintenance.missing_tables import MissingTables
from service.worker.backlog import Backlog
from service.worker.dispatcher import Dispatcher

ARCHIVE_EVERY_SECONDS = 1
SWEEP_REST_SECONDS = 5
MOST_READS_A_SECOND = 128  # matters on a cluster, where each partition needs its own read


def dispatch(dispatcher_for: Callable[..., Dispatcher], client: RedisClient, queues: JobQueues, clock: Clock) -> None:
    """On a cluster each partition gets its own thread, so that one whose node is down delays no others."""
    outages, backlog = OutageLog("the dispatcher"), Backlog(queues, clock)
    loops = [backlog.run, *(dispatcher_for(group, backlog=backlog).run for group in partition_groups(client))]
    threads = ThreadPoolExecutor(len(loops))
    next(as_completed([threads.submit(each, outages) for each in loops])).result()


def follow_log(followers: Sequence[Reactor], client: RedisClient, log: RedisCommitLog, reactors: Reactors) -> None:
    """Runs every follower in this one thread, because their handlers share caches.

    A failed read is retried after a longer pause.
    """
    outages = {each.name: OutageLog(f"the reactor {each.name}") for each in followers}
    # A signal is the cheaper time limit, but only the main thread can take one.
    time_limit = UnixSignalDeathPenalty if current_thread() is main_thread() else TimerDeathPenalty
    groups = partition_groups(client)
    next_read = {LogReader(each, group, log, reactors, time_limit): 0.0 for each in followers for group in groups}
    while True:
        reader = min(next_read, key=next_read.__getitem__)
        interval = max(reactors.seconds_between_reads(reader.reactor), len(groups) / MOST_READS_A_SECOND)
        time.sleep(max(0.0, next_read[reader] - time.monotonic()))
        started, pause = time.monotonic(), None
        with outages[reader.reactor.name].watching(reader):
            pause = 0.0 if reader.read() else max(0.0, started + interval - time.monotonic())
        if pause is None:
            pause = interval + min(len(groups) * (time.monotonic() - started), 30)
        next_read[reader] = time.monotonic() + pause


def archive(due_tables: Callable[[], DueTables], archive: Archive, marks: ArchiveMarks) -> None:
    """Archives for ever.

    After each batch it rests as long as the batch took, up to a second, so that a backlog does not starve moves of
    Redis and the disk.
    """
    archive.answer_seconds = PATIENT_SECONDS
    outages, due = OutageLog("the archiver", "Redis or the archive"), due_tables()
    sweeps = _sweep_for_ever(MissingTables(archive, marks), outages)
    while True:
        with outages.watching(due):
            started = time.monotonic()
            for _ in due.move():
                time.sleep(min(time.monotonic() - started, ARCHIVE_EVERY_SECONDS))
                started = time.monotonic()
        next(sweeps)
        time.sleep(ARCHIVE_EVERY_SECONDS)


def _sweep_for_ever(missing: MissingTables, outages: OutageLog) -> Iterator[None]:
    """Each call of `next` takes one step of a sweep, or rests between two sweeps."""
    while True:
        started = time.thread_time()
        with outages.watching(missing):
            yield from missing.sweep()
        # Finding the marks reads the names of all keys, so a large store is swept less often.
        until = time.monotonic() + min(max(SWEEP_REST_SECONDS, 100 * (time.thread_time() - started)), 600)
        while time.monotonic() < until:
            yield
