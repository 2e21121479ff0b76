"""An RQ worker for some of Mazzo's queues."""

import os
import signal
from contextlib import suppress
from functools import cache, partial

from rq import SimpleWorker
from rq.serializers import JSONSerializer

from service.adapters.redis.client import STORE_ERRORS
from service.adapters.redis.outbox import Task
from service.bootstrap import Application
from service.common.settings import Settings
from service.eventsourcing.reactors import run_task
from service.worker.queues import queue_named


@cache
def this_process() -> Application:
    # A job does not wait for a slot to move. It gives up, and its task comes round again.
    mazzo = Application(Settings.from_environment(), migration_seconds=0)
    mazzo.follow_failovers()
    with suppress(*STORE_ERRORS):
        mazzo.clock.sync()  # connects now, because redis-py's first look at a cluster needs its first node to be up
    return mazzo


def perform(task: str) -> None:
    """What every RQ job calls. The name is stored in queued jobs."""
    run_task(this_process(), Task.named(task))


def work(queues: tuple[str, ...]) -> None:
    """Jobs run in this process, not in a fork each, so that they share its cache of folded tables."""
    topology = this_process().queue_topology
    # It may be blocked on the former primary. On SIGTERM RQ ends the job in hand, and the supervisor starts another.
    topology.on_failover.append(cache(partial(os.kill, os.getpid(), signal.SIGTERM)))
    connection = topology.for_queue()
    named = [queue_named(name, connection) for name in queues]
    worker = SimpleWorker(named, connection=connection, serializer=JSONSerializer, worker_ttl=60)
    worker.max_connection_wait_time = 1.0  # RQ would back off to a minute, and clocks would wait for it
    worker.work(logging_level="WARNING")
