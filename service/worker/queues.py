"""Mazzo's RQ queues."""

from redis import Redis
from rq import Queue
from rq.serializers import JSONSerializer

from domain.units import Millis

QUEUED_AT = "queued_at"  # in a job's meta, by the store's clock
NAMES = ("clocks", "books", "bots", "audits", "notices", "webhooks")


def queue_named(name: str, connection: Redis) -> Queue:
    return Queue(f"mazzo-{name}", connection=connection, serializer=JSONSerializer)


def longest_wait(connection: Redis, now: Millis) -> Millis:
    """Of the jobs that no worker has taken yet."""
    firsts = [job for name in NAMES for job in queue_named(name, connection).get_jobs(0, 1)]
    return max([0, *(now - job.meta.get(QUEUED_AT, now) for job in firsts)])
