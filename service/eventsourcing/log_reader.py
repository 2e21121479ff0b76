"""Runs a reactor over the commit log, in batches, from its checkpoint."""

import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext

from service.eventsourcing.commit_log import BATCH, Batch, Checkpoint, CommitLog
from service.eventsourcing.reactors import Later, Reactor, Reactors
from service.eventsourcing.tasks import Task

CHECKPOINT_EVERY_SECONDS = 1.0  # so that little work is repeated if a reader dies


class LogReader:
    """A task that fails goes to the outbox, which retries it. Only its own aggregate's later tasks wait for it."""

    def __init__(
        self,
        reactor: Reactor,
        partitions: Sequence[int],
        log: CommitLog,
        reactors: Reactors,
        time_limit: Callable[[int], AbstractContextManager[object]] = nullcontext,
    ) -> None:
        self.reactor = reactor
        self.partitions = partitions
        self.log = log
        self.reactors = reactors
        self.time_limit = time_limit

    def read(self) -> bool:
        """Handles a batch of each partition. Returns whether it stopped for lack of time or room, with more to do."""
        if not (batches := self.log.read(self.reactor.name, self.partitions)):
            return False
        share = CHECKPOINT_EVERY_SECONDS / len(batches)
        checkpoints = [self._work_through(batch, time.monotonic() + share) for batch in batches]
        self.log.advance(self.reactor.name, self.partitions, batches[0].lease, checkpoints)
        return any(
            len(entries) == BATCH or entries[-1].position != checkpoint.position
            for (_, entries, *_), checkpoint in zip(batches, checkpoints, strict=True)
            if entries
        )

    def _work_through(self, batch: Batch, until: float) -> Checkpoint:
        assert self.reactor.follows
        parked, position = dict(batch.parked), None
        for id, (failed, *waiting) in batch.parked.items():
            if not self.reactors.outbox.holds(failed):  # it has succeeded since, or the operator has dismissed it
                parked[id] = self._handle(waiting)
        for entry in batch.entries:
            tasks = [Task(self.reactor.name, entry.id, trigger.details) for trigger in self.reactor.follows(entry)]
            if tasks:
                parked[entry.id] = [*parked[entry.id], *tasks] if parked.get(entry.id) else self._handle(tasks)
            position = entry.position
            if tasks and time.monotonic() > until:
                break
        changed = {id: tasks for id, tasks in parked.items() if list(tasks) != list(batch.parked.get(id, ()))}
        return Checkpoint(batch.partition, position, changed)

    def _handle(self, tasks: Sequence[Task]) -> Sequence[Task]:
        """Runs the tasks in order until one fails. Returns the failed task and those after it."""
        for place, task in enumerate(tasks):
            try:
                with self.time_limit(self.reactor.timeout_seconds):
                    self.reactors.handle(task)
            except Later as later:
                self.reactors.outbox.add(task._replace(delay=later.delay))
            except self.reactors.transient_errors:
                self.reactors.outbox.add(task)  # raises too if the whole store is down, and not just one stream
            except Exception as error:
                self.reactors.report_failure(task, error)
                self.reactors.outbox.add(task)
            else:
                continue
            return tasks[place:]
        return ()
