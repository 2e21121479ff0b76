"""An RQ worker for some of Mazzo's queues."""

from functools import cache

from redis import Redis
from rq import SimpleWorker
from rq.serializers import JSONSerializer

from service.jobs.dispatcher import queue_named
from service.jobs.running import run_task
from service.settings import Settings
from service.store.outbox import Task
from service.store.topology import connect
from service.wiring import Mazzo


@cache
def this_process() -> Mazzo:
    return Mazzo(Settings.from_environment())


def queue_connection(settings: Settings) -> Redis:
    return connect(settings.queue_url or settings.redis_url).for_queue()


def perform(task: str) -> None:
    """What every RQ job calls. The name is stored in queued jobs."""
    run_task(this_process(), Task.named(task))


def work(queues: tuple[str, ...]) -> None:
    """Jobs run in this process, not in a fork each, so that they share its cache of folded tables."""
    connection = queue_connection(this_process().settings)
    named = [queue_named(name, connection) for name in queues]
    worker = SimpleWorker(named, connection=connection, serializer=JSONSerializer, worker_ttl=60)
    worker.work(logging_level="WARNING")
