"""Claims due tasks and alarms for the backlog. Any number of dispatchers may run, since each leases what it takes."""

import threading
import time
from contextlib import ExitStack
from functools import partial

from service.adapters.redis.outages import OutageLog
from service.adapters.redis.outbox import RedisOutbox
from service.eventsourcing.reactors import Reactors
from service.eventsourcing.tasks import ALARM, Task
from service.worker.backlog import Backlog

POLL_SECONDS = 0.1
CLUSTER_POLL_SECONDS = 0.25  # where each partition is polled by itself
# After an outage, clocks with less than this left restart at once. The others restart when they would have run out.
RESTART_CLOCKS_WITHIN = 60 * 60 * 1000


class Dispatcher:
    """Serves partitions that share a heartbeat: all of them on one server, and a single one on a cluster."""

    def __init__(self, partitions: list[int], outbox: RedisOutbox, backlog: Backlog, reactors: Reactors) -> None:
        self.partitions = partitions
        self.outbox = outbox
        self.backlog = backlog
        self.reactors = reactors
        self._due: set[int] = set()
        self._woken = threading.Event()
        self._resumed = 0

    def run(self, outages: OutageLog) -> None:
        with ExitStack() as subscriptions:
            for partition in self.partitions:
                subscriptions.enter_context(self.outbox.announcements(partition, partial(self._hear, partition)))
            next_poll, every = 0.0, POLL_SECONDS if len(self.partitions) > 1 else CLUSTER_POLL_SECONDS
            while True:
                self._woken.clear()
                with outages.watching(self.partitions[0]):
                    if time.monotonic() >= next_poll:
                        next_poll = time.monotonic() + every
                        self.poll()
                    self.hand_over()
                self._woken.wait(max(0.0, next_poll - time.monotonic()))

    def poll(self) -> None:
        heartbeat, due = self.outbox.due(self.partitions)
        self._due |= due
        if heartbeat.serving and heartbeat.resumed != self._resumed:
            for id in self.outbox.alarms_before(self.partitions, heartbeat.now + RESTART_CLOCKS_WITHIN):
                self._enqueue(Task(ALARM, id, ("",)))
            self._resumed = heartbeat.resumed

    def hand_over(self) -> None:
        while self._due:
            due = [self._due.pop() for _ in range(len(self._due))]  # another thread may be adding to it
            for task in self.outbox.claim(*due):
                self._enqueue(task)

    def _hear(self, partition: int, message: bytes | None) -> None:
        if message is not None:
            self._due.add(partition)
            self._woken.set()

    def _enqueue(self, task: Task) -> None:
        if reactor := self.reactors.by_name.get(task.kind):
            self.backlog.add(task, reactor)
        else:
            self.reactors.report_failure(task, LookupError())  # a later release wrote it
