"""An RQ worker for some of Mazzo's queues."""

from functools import cache

from rq import SimpleWorker
from rq.serializers import JSONSerializer

from service.jobs.queues import queue_connection, queue_named
from service.jobs.running import run_task
from service.settings import Settings
from service.store.outbox import Task
from service.wiring import Mazzo


@cache
def this_process() -> Mazzo:
    return Mazzo(Settings.from_environment())


def perform(task: str) -> None:
    """What every RQ job calls. The name is stored in queued jobs."""
    run_task(this_process(), Task.named(task))


def work(queues: tuple[str, ...]) -> None:
    """Jobs run in this process, not in a fork each, so that they share its cache of folded tables."""
    connection = queue_connection(this_process().settings)
    named = [queue_named(name, connection) for name in queues]
    worker = SimpleWorker(named, connection=connection, serializer=JSONSerializer, worker_ttl=60)
    worker.max_connection_wait_time = 1.0  # RQ would back off to a minute, and clocks would wait for it
    worker.work(logging_level="WARNING")
