"""Mazzo's RQ queues. They need no durability, since the outbox keeps each task until it is done."""

import threading
import time
from collections.abc import Iterable
from functools import cache, cached_property

from cachetools import TTLCache
from redis import Redis
from rq import Queue
from rq.job import JobStatus
from rq.serializers import JSONSerializer

from domain.units import Millis
from service.adapters.redis.outbox import LEASE
from service.adapters.redis.topology import Topology
from service.eventsourcing.clock import Clock
from service.eventsourcing.tasks import Task

# What the first release's workers import. Later ones ignore it: see worker/rq_worker.py.
_FUNCTION = "service.jobs.worker.perform"
_QUEUED_AT = "queued_at"  # in a job's meta, by the store's clock


class JobQueues:
    def __init__(self, topology: Topology, clock: Clock) -> None:
        self.topology = topology
        self.clock = clock
        self.named = cache(lambda name: _queue(name, self.connection))
        self._first_seen: TTLCache[tuple[object, ...], float] = TTLCache(10_000, 120)
        self._seeing = threading.Lock()

    @cached_property
    def connection(self) -> Redis:
        return self.topology.for_queue()

    def enqueue(self, task: Task, queue: str, timeout_seconds: int) -> None:
        """Does nothing if the task's job is queued or running. Or else each expired lease would add to a backlog."""
        if not self._under_way(self.named(queue), task.id, timeout_seconds):
            self.named(queue).enqueue_call(
                _FUNCTION,
                args=[task.name],
                job_id=task.id,
                description=task.kind,
                meta={_QUEUED_AT: self.clock.now()},
                timeout=timeout_seconds,
                result_ttl=0,
                failure_ttl=60,
            )

    def longest_wait(self, queues: Iterable[str]) -> Millis:
        """How long the oldest job has waited that no worker has taken yet."""
        firsts = [job for name in queues for job in _queue(name, self.topology.client).get_jobs(0, 1)]
        now = self.clock.now()
        return max([0, *(now - job.meta.get(_QUEUED_AT, now) for job in firsts)])

    def _under_way(self, queue: Queue, job_id: str, timeout: int) -> bool:
        job = queue.fetch_job(job_id)
        status = job and job.get_status(refresh=False)
        if job is None or status not in (JobStatus.QUEUED, JobStatus.STARTED):
            return False
        if status == JobStatus.QUEUED and job.get_position() is not None:
            return True
        # A worker has it, and may have died. RQ's times are by that worker's clock, so it is timed here.
        with self._seeing:
            first_seen = self._first_seen.setdefault((job_id, status, job.enqueued_at), time.monotonic())
        return time.monotonic() - first_seen < (timeout if status == JobStatus.STARTED else LEASE / 1000)


def _queue(name: str, connection: Redis) -> Queue:
    return Queue(f"mazzo-{name}", connection=connection, serializer=JSONSerializer)
