"""Claims due tasks and alarms for the backlog. Any number of dispatchers may run, since each leases what it takes."""

import threading
import time
from contextlib import ExitStack
from functools import partial

from domain.units import Millis
from service.adapters.redis.outages import OutageLog
from service.adapters.redis.outbox import ANNOUNCED_WITHIN, RedisOutbox
from service.eventsourcing.reactors import Reactors
from service.eventsourcing.tasks import ALARM, Task
from service.worker.backlog import Backlog

PRECISION: Millis = 100  # work that comes due within one such step is claimed together
HEARTBEAT_READ_EVERY: Millis = 500  # to notice the end of an outage, or a jump in the store's time
RETRY_SECONDS = 0.25
# After an outage, clocks with less than this left restart at once. The others restart when they would have run out.
RESTART_CLOCKS_WITHIN = 60 * 60 * 1000


class Dispatcher:
    """Serves partitions that share a heartbeat: all of them on one server, and a single one on a cluster.

    It reads a partition when work is announced there, when that work is due, and once every `ANNOUNCED_WITHIN`.
    """

    def __init__(self, partitions: list[int], outbox: RedisOutbox, backlog: Backlog, reactors: Reactors) -> None:
        self.partitions = partitions
        self.outbox = outbox
        self.backlog = backlog
        self.reactors = reactors
        self._read_at: dict[int, Millis] = dict.fromkeys(partitions, 0)  # by partition, in the store's steady time
        self._store_ahead_by: Millis = 0  # how far the store's steady time is ahead of `time.monotonic`
        self._announced: set[int] = set()
        self._woken = threading.Event()
        self._resumed = 0

    def run(self, outages: OutageLog) -> None:
        with ExitStack() as subscriptions:
            for partition in self.partitions:
                subscriptions.enter_context(self.outbox.announcements(partition, partial(self.hear, partition)))
            while True:
                self._woken.clear()
                pause = RETRY_SECONDS
                with outages.watching(self.partitions[0]):
                    self.hand_over()
                    pause = min(min(self._read_at.values()) - self._now(), HEARTBEAT_READ_EVERY) / 1000
                self._woken.wait(max(0.0, pause))

    def hear(self, partition: int, message: bytes | None = None) -> None:
        """Called in another thread, with each announcement, and with None when some may have been missed."""
        self._announced.add(partition)
        self._woken.set()

    def hand_over(self) -> None:
        """Gives the backlog what is due now."""
        for _ in range(len(self._announced)):
            self._read_at[self._announced.pop()] = 0
        now = self._now()
        claim = self.outbox.claim(self.partitions, [each for each, at in self._read_at.items() if at <= now])
        now = claim.heartbeat.now
        self._store_ahead_by += now - self._now()
        for partition, due in claim.next_due.items():
            self._read_at[partition] = _next_multiple(ANNOUNCED_WITHIN, now)
            if due is not None:
                self._read_at[partition] = min(self._read_at[partition], _next_multiple(PRECISION, max(due, now)))
        if claim.heartbeat.serving and claim.heartbeat.resumed != self._resumed:
            for id in self.outbox.alarms_before(self.partitions, now + RESTART_CLOCKS_WITHIN):
                self._enqueue(Task(ALARM, id, ("",)))
            self._resumed = claim.heartbeat.resumed
        for task in claim.tasks:
            self._enqueue(task)

    def _now(self) -> Millis:
        """An estimate of the store's steady time."""
        return int(1000 * time.monotonic()) + self._store_ahead_by

    def _enqueue(self, task: Task) -> None:
        if reactor := self.reactors.by_name.get(task.kind):
            self.backlog.add(task, reactor)
        else:
            self.reactors.report_failure(task, LookupError())  # a later release wrote it


def _next_multiple(step: Millis, after: Millis) -> Millis:
    return after - after % step + step
