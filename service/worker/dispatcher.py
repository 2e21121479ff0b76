"""Hands due tasks and alarms to RQ. Any number of dispatchers may run, since each leases what it takes."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import partial

from cachetools import TTLCache
from redis import Redis
from rq import Queue
from rq.job import JobStatus

from service.adapters.redis.heartbeat import partitions_by_heartbeat
from service.adapters.redis.outages import OutageLog
from service.adapters.redis.outbox import LEASE, Task, outbox_key
from service.adapters.redis.subscriber import Subscriber
from service.bootstrap import Application
from service.eventsourcing.reactors import kind_of, report_failure
from service.worker.queues import QUEUED_AT, queue_named

POLL_SECONDS = 0.25
# After an outage these clocks restart at once. Longer ones restart when they would have run out.
RESTART_CLOCKS_WITHIN = 60 * 60 * 1000


def dispatch(mazzo: Application) -> None:
    """Partitions that can be away by themselves get threads of their own, so that they hold up no others."""
    connection, subscriber = mazzo.queue_topology.for_queue(), Subscriber(mazzo.store)
    outages = OutageLog("the dispatcher")
    groups = partitions_by_heartbeat(mazzo.store).values()
    dispatchers = [Dispatcher(mazzo, connection, partitions) for partitions in groups]
    threads = ThreadPoolExecutor(len(dispatchers))
    next(as_completed([threads.submit(each.run, subscriber, outages) for each in dispatchers])).result()


class Dispatcher:
    """For partitions that share a heartbeat."""

    def __init__(self, mazzo: Application, connection: Redis, partitions: list[int]) -> None:
        self.mazzo = mazzo
        self.connection = connection
        self.partitions = partitions
        self._queues: dict[str, Queue] = {}
        self._due: set[int] = set()
        self._woken = threading.Event()
        self._resumed = 0
        self._first_seen: TTLCache[tuple[object, ...], float] = TTLCache(10_000, 120)

    def run(self, subscriber: Subscriber, outages: OutageLog) -> None:
        for partition in self.partitions:
            subscriber.listen(outbox_key(partition), partial(self._hear, partition))
        next_poll = 0.0
        while True:
            self._woken.clear()
            with outages.watching(self.partitions[0]):
                if time.monotonic() >= next_poll:
                    next_poll = time.monotonic() + POLL_SECONDS
                    self._poll()
                while self._due:
                    for task in self.mazzo.outbox.claim(self._due.pop()):
                        self._enqueue(task)
            self._woken.wait(max(0.0, next_poll - time.monotonic()))

    def _hear(self, partition: int, message: bytes | None) -> None:
        if message is not None:
            self._due.add(partition)
            self._woken.set()

    def _poll(self) -> None:
        heartbeat, due = self.mazzo.outbox.due(self.partitions)
        self._due |= due
        if heartbeat.serving and heartbeat.resumed != self._resumed:
            for table in self.mazzo.outbox.alarms_before(self.partitions, heartbeat.now + RESTART_CLOCKS_WITHIN):
                self._enqueue(Task("clock", table, (heartbeat.resumed,)))
            self._resumed = heartbeat.resumed

    def _enqueue(self, task: Task) -> None:
        try:
            kind = kind_of(task)
        except ImportError as error:
            report_failure(self.mazzo, task, error)
            return
        if kind.QUEUE not in self._queues:
            self._queues[kind.QUEUE] = queue_named(kind.QUEUE, self.connection)
        queue = self._queues[kind.QUEUE]
        if not self._under_way(queue, task.id, kind.TIMEOUT_SECONDS):
            queue.enqueue_call(
                "service.worker.rq_worker.perform",
                args=[task.name],
                job_id=task.id,
                description=task.kind,
                meta={QUEUED_AT: self.mazzo.clock.now()},
                timeout=kind.TIMEOUT_SECONDS,
                result_ttl=0,
                failure_ttl=60,
            )

    def _under_way(self, queue: Queue, job_id: str, timeout: int) -> bool:
        """Whether an earlier lease's job can still be counted on. Without this a backlog would feed itself."""
        job = queue.fetch_job(job_id)
        status = job and job.get_status(refresh=False)
        if job is None or status not in (JobStatus.QUEUED, JobStatus.STARTED):
            return False
        if status == JobStatus.QUEUED and job.get_position() is not None:
            return True
        # A worker has it, and may have died. RQ's times are by that worker's clock, so it is timed here.
        first_seen = self._first_seen.setdefault((job_id, status, job.enqueued_at), time.monotonic())
        return time.monotonic() - first_seen < (timeout if status == JobStatus.STARTED else LEASE / 1000)
