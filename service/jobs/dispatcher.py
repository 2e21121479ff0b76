"""Hands due tasks and alarms to RQ. Any number of dispatchers may run, since each leases what it takes."""

import threading
import time
from datetime import UTC, datetime
from functools import partial
from hashlib import sha256

from cachetools import TTLCache
from redis import Redis
from rq import Queue
from rq.job import JobStatus

from domain.units import Millis
from service.jobs.queues import queue_named
from service.jobs.running import kind_of, report_failure
from service.logs import log
from service.store.connection import STORE_ERRORS
from service.store.keys import PARTITIONS
from service.store.outbox import LEASE, Task, outbox_key
from service.store.pulse import read_pulse
from service.store.subscriber import Subscriber
from service.times import now
from service.wiring import Mazzo

POLL_SECONDS = 0.25
# After an outage these clocks restart at once. Longer ones restart when they would have run out.
RESTART_CLOCKS_WITHIN = 60 * 60 * 1000


class Dispatcher:
    def __init__(self, mazzo: Mazzo, connection: Redis) -> None:
        self.mazzo = mazzo
        self.connection = connection
        self._queues: dict[str, Queue] = {}
        self._due: set[int] = set()
        self._woken = threading.Event()
        self._serving_since = 0
        self._missed: TTLCache[str, Millis] = TTLCache(10_000, 30)

    def run(self) -> None:
        subscriber = Subscriber(self.mazzo.store)
        for partition in range(PARTITIONS):
            subscriber.listen(outbox_key(partition), partial(self._hear, partition))
        next_poll, healthy = 0.0, True
        while True:
            self._woken.clear()
            try:
                if time.monotonic() >= next_poll:
                    next_poll = time.monotonic() + POLL_SECONDS
                    self._restart_clocks_after_outage()
                    self._due.update(self.mazzo.outbox.due_partitions())
                while self._due:
                    for task in self.mazzo.outbox.claim(self._due.pop()):
                        self._enqueue(task)
                healthy = True
            except STORE_ERRORS as error:
                if healthy:
                    log("the dispatcher cannot use Redis", "warning", error=type(error).__name__)
                healthy = False
            self._woken.wait(max(0.0, next_poll - time.monotonic()))

    def _hear(self, partition: int, message: bytes | None) -> None:
        if message is not None:
            self._due.add(partition)
            self._woken.set()

    def _restart_clocks_after_outage(self) -> None:
        pulse = read_pulse(self.mazzo.store)
        if pulse.serving and pulse.since != self._serving_since:
            for table in self.mazzo.outbox.alarms_before(now() + RESTART_CLOCKS_WITHIN):
                self._enqueue(Task("clock", table, (pulse.since,)))
            self._serving_since = pulse.since

    def _enqueue(self, task: Task) -> None:
        try:
            kind = kind_of(task)
        except ImportError as error:
            report_failure(self.mazzo, task, error)
            return
        if kind.QUEUE not in self._queues:
            self._queues[kind.QUEUE] = queue_named(kind.QUEUE, self.connection)
        queue, job_id = self._queues[kind.QUEUE], sha256(task.name.encode()).hexdigest()[:32]
        if not self._under_way(queue, job_id, kind.TIMEOUT_SECONDS):
            queue.enqueue_call(
                "service.jobs.worker.perform",
                args=[task.name],
                job_id=job_id,
                description=task.kind,
                timeout=kind.TIMEOUT_SECONDS,
                result_ttl=0,
                failure_ttl=60,
            )

    def _under_way(self, queue: Queue, job_id: str, timeout: int) -> bool:
        """Whether an earlier lease's job can still be counted on. Without this a backlog would feed itself."""
        job, missed_before = queue.fetch_job(job_id), self._missed.pop(job_id, None)
        if job is None:
            return False
        status = job.get_status(refresh=False)
        if status == JobStatus.STARTED and job.started_at:
            return (datetime.now(UTC) - job.started_at).total_seconds() < timeout
        if status != JobStatus.QUEUED or job.get_position() is not None:
            return status == JobStatus.QUEUED
        # A worker has taken it and not yet said so. It is lost only if that is still the case a lease later.
        if missed_before and now() - missed_before >= LEASE:
            return False
        self._missed[job_id] = missed_before or now()
        return True
