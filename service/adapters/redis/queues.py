"""Mazzo's RQ queues. They need no durability, since the outbox keeps each task until it is done."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property

from redis import Redis
from rq import Queue
from rq.serializers import JSONSerializer

from domain.units import Millis
from service.adapters.redis.topology import Topology
from service.eventsourcing.clock import Clock
from service.eventsourcing.tasks import Task

# The function that the first release's workers import. Later workers ignore it: see worker/rq_worker.py.
_FUNCTION = "service.jobs.worker.perform"
_QUEUED_AT = "queued_at"  # in a job's meta, by the store's clock


class JobQueues:
    def __init__(self, topology: Topology, clock: Clock) -> None:
        self.topology = topology
        self.clock = clock
        self.named = cache(lambda name: _queue(name, self.connection))

    @cached_property
    def connection(self) -> Redis:
        return self.topology.for_queue()

    def is_empty(self, queue: str) -> bool:
        return not self.named(queue).get_job_ids(0, 1)

    def enqueue(self, queue: str, tasks: Sequence[Task], waiting_since: Millis) -> None:
        """The job has no time limit, because each of its tasks has its own."""
        names, meta = [task.name for task in tasks], {_QUEUED_AT: waiting_since}
        self.named(queue).enqueue_call(
            _FUNCTION, args=names, description=queue, meta=meta, timeout=-1, result_ttl=0, failure_ttl=60
        )

    def longest_wait(self, queues: Iterable[str]) -> Millis:
        """Returns the age of the oldest job that no worker has taken yet."""
        firsts = [job for name in queues for job in _queue(name, self.topology.client).get_jobs(0, 1)]
        now = self.clock.now()
        return max([0, *(now - job.meta.get(_QUEUED_AT, now) for job in firsts)])


def _queue(name: str, connection: Redis) -> Queue:
    return Queue(f"mazzo-{name}", connection=connection, serializer=JSONSerializer)
