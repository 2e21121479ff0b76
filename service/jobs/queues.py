"""Mazzo's RQ queues."""

from datetime import UTC, datetime

from redis import Redis
from rq import Queue
from rq.serializers import JSONSerializer

NAMES = ("clocks", "books", "bots", "audits", "notices", "webhooks")


def queue_named(name: str, connection: Redis) -> Queue:
    return Queue(f"mazzo-{name}", connection=connection, serializer=JSONSerializer)


def longest_wait(connection: Redis) -> float:
    """In seconds, of the jobs that no worker has taken yet."""
    firsts = [job for name in NAMES for job in queue_named(name, connection).get_jobs(0, 1)]
    return max([0, *((datetime.now(UTC) - job.enqueued_at).total_seconds() for job in firsts if job.enqueued_at)])
