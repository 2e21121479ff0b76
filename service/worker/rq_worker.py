"""An RQ worker for some of Mazzo's queues."""

import os
import signal
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, partial
from threading import Semaphore, Thread

from rq import SimpleWorker
from rq.job import Job
from rq.serializers import JSONSerializer
from rq.timeouts import UnixSignalDeathPenalty
from rq.worker import DequeueStrategy

from domain.units import Millis
from service.adapters.redis.client import STORE_ERRORS
from service.adapters.redis.queues import JobQueues
from service.common.settings import Settings
from service.eventsourcing.reactors import Reactors
from service.eventsourcing.tasks import Task

THREADS = 100
RENEWALS_PER_LEASE = 6


class _Worker(SimpleWorker):
    def subscribe(self) -> None:
        """Mazzo sends none of RQ's commands, and after a failover their listener would delay a stop by a minute."""


class _Runner:
    def __init__(self, reactors: Reactors, lease: Millis) -> None:
        self.reactors = reactors
        self.lease = lease
        self.threads = ThreadPoolExecutor(THREADS)
        self._free = Semaphore(THREADS)
        self._running: Task | None = None

    def renew_leases(self) -> None:
        """Renews the running task's lease. Otherwise a slow task would be claimed again, and occupy a second worker."""
        while True:
            task = self._running
            time.sleep(self.lease / 1000 / RENEWALS_PER_LEASE)
            if task and task is self._running:
                with suppress(*STORE_ERRORS):
                    self.reactors.outbox.postpone(task, self.lease)

    def run(self, *names: str) -> None:
        until = time.monotonic() + self.lease / 1000  # by then the remaining tasks' leases have run out
        for task in map(Task.named, names):
            if not (reactor := self.reactors.by_name.get(task.kind)):
                self.reactors.report_failure(task, LookupError())  # a later release wrote it
            elif reactor.in_a_thread:
                self._free.acquire()
                self.threads.submit(self.reactors.run, task).add_done_callback(lambda _: self._free.release())
            else:
                self._running = task
                try:
                    with UnixSignalDeathPenalty(reactor.timeout_seconds):  # type: ignore[no-untyped-call]
                        self.reactors.run(task)
                finally:
                    self._running = None
            if time.monotonic() > until:
                return


def work(names: Sequence[str], queues: JobQueues, reactors: Reactors, settings: Settings) -> None:
    """Jobs run in this process, not in a fork each, so that they share its cache of aggregates."""
    runner = _Runner(reactors, settings.outbox_lease_ms)
    Thread(target=runner.renew_leases, daemon=True).start()

    class TaskJob(Job):
        @property
        def func(self) -> Callable[..., None]:
            """Every job runs tasks, whatever function it names, so that queued jobs survive a renaming."""
            return runner.run

    # After a failover this worker may be blocked on the former primary, so it stops itself. On SIGTERM RQ finishes the
    # current job, and the supervisor starts another worker.
    queues.topology.on_failover.append(cache(partial(os.kill, os.getpid(), signal.SIGTERM)))
    options = {"connection": queues.connection, "serializer": JSONSerializer, "job_class": TaskJob, "worker_ttl": 60}
    worker = _Worker([*map(queues.named, names)], **options)  # type: ignore[arg-type]
    worker.max_connection_wait_time = 1.0  # RQ would back off to a minute, and clocks would wait for it
    with runner.threads:
        worker.work(logging_level="WARNING", dequeue_strategy=DequeueStrategy.ROUND_ROBIN)
