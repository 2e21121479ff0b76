"""Mazzo's RQ queues."""

from datetime import UTC, datetime

from redis import Redis
from rq import Queue
from rq.serializers import JSONSerializer

from service.settings import Settings
from service.store.topology import connect

NAMES = ("clocks", "books", "bots", "audits", "notices", "webhooks")


def queue_connection(settings: Settings) -> Redis:
    return connect(settings.queue_url or settings.redis_url).for_queue()


def queue_named(name: str, connection: Redis) -> Queue:
    return Queue(f"mazzo-{name}", connection=connection, serializer=JSONSerializer)


def longest_wait(connection: Redis) -> float:
    """In seconds, of the jobs that no worker has taken yet."""
    firsts = [job for name in NAMES for job in queue_named(name, connection).get_jobs(0, 1)]
    return max([0, *((datetime.now(UTC) - job.enqueued_at).total_seconds() for job in firsts if job.enqueued_at)])
