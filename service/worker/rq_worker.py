"""An RQ worker for some of Mazzo's queues."""

import os
import signal
from collections.abc import Callable, Sequence
from functools import cache, partial

from rq import SimpleWorker
from rq.job import Job
from rq.serializers import JSONSerializer

from service.adapters.redis.queues import JobQueues
from service.eventsourcing.reactors import Reactors
from service.eventsourcing.tasks import Task


class _Worker(SimpleWorker):
    def subscribe(self) -> None:
        """Mazzo sends none of RQ's commands, and after a failover their listener would delay a stop by a minute."""


def work(names: Sequence[str], queues: JobQueues, reactors: Reactors) -> None:
    """Jobs run in this process, not in a fork each, so that they share its cache of aggregates."""

    class TaskJob(Job):
        @property
        def func(self) -> Callable[[str], None]:
            """Every job runs a task, whatever function it names, so that queued jobs survive a renaming."""
            return lambda task: reactors.run(Task.named(task))

    # After a failover this worker may be blocked on the former primary, so it stops itself. On SIGTERM RQ finishes the
    # current job, and the supervisor starts another worker.
    queues.topology.on_failover.append(cache(partial(os.kill, os.getpid(), signal.SIGTERM)))
    options = {"connection": queues.connection, "serializer": JSONSerializer, "job_class": TaskJob, "worker_ttl": 60}
    worker = _Worker([*map(queues.named, names)], **options)  # type: ignore[arg-type]
    worker.max_connection_wait_time = 1.0  # RQ would back off to a minute, and clocks would wait for it
    worker.work(logging_level="WARNING")
