"""A reactor is a named handler of committed events. It runs at least once, so it must be safe to repeat."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Generic, NamedTuple

from domain.messages import Commit, Event
from domain.units import Millis
from service.common.logs import describe, log
from service.eventsourcing.aggregates import Aggregate, S
from service.eventsourcing.clock import Clock
from service.eventsourcing.commit_log import LogEntry
from service.eventsourcing.container import Container
from service.eventsourcing.event_store import Conflict, EventStore
from service.eventsourcing.tasks import Outbox, Task

# A request runs its `at_once` tasks itself. They also go in the outbox, with this delay, in case it dies first.
BACKSTOP: Millis = 3000


class Change(NamedTuple, Generic[S]):
    before: Aggregate[S] | None
    after: Aggregate[S]
    commit: Commit

    @property
    def events(self) -> Iterable[tuple[int, Event]]:
        """The commit's events, each with its version."""
        return enumerate(self.commit.events, self.before.version + 1 if self.before else 1)


class Trigger(NamedTuple):
    """Asks for one run of a reactor, with the aggregate's id and these details as its arguments."""

    details: tuple[str | int, ...] = ()
    if_subscribed: str = ""  # a player's id: the task is written only if that player has a webhook
    delay: Millis = 0


class Share(NamedTuple):
    """A task's place in the fair queue, where owners take turns."""

    owner: str  # whoever caused the work
    urgent: bool = True  # somebody waits for it


def share_by_last_detail(task: Task) -> Share:
    return Share(str(task.details[-1]) if task.details else task.subject)


@dataclass(frozen=True)
class Reactor:
    """`handle` takes an aggregate's or a player's id, a trigger's details, and then its dependencies.

    `triggers`, by aggregate type, are called as a commit is made, and their tasks are written to the outbox with it.
    `follows` is called later with each entry of the commit log, in order. That slows no move, and needs no RQ job.
    """

    name: str  # stored in tasks
    handle: Callable[..., None]
    queue: str
    timeout_seconds: int
    triggers: Mapping[str, Callable[[Change[Any]], Iterable[Trigger]]] = field(default_factory=dict)
    follows: Callable[[LogEntry], Iterable[Trigger]] | None = None
    share: Callable[[Task], Share] = lambda task: Share(task.subject)
    # For a handler that waits on outside servers, so that many can run at once. It must use no repository.
    in_a_thread: bool = False
    at_once: bool = False  # the request runs it, so that its sender sees the result
    # Returns the current polling interval in seconds; it may have dependencies.
    read_every: Callable[..., float] = lambda: 1.0


class Later(Exception):
    """Raised by a handler that is not done and has not failed."""

    def __init__(self, delay: Millis) -> None:
        self.delay = delay


class Rescheduled(Exception):
    """Raised by a handler that has itself moved or removed its task."""


class Reactors:
    """Runs tasks. A store error does not count as a failure: the task's lease expires, and the task runs again."""

    def __init__(
        self,
        reactors: Iterable[Reactor],
        container: Container,
        outbox: Outbox,
        clock: Clock,
        store_errors: tuple[type[Exception], ...],
    ) -> None:
        self.by_name = {reactor.name: reactor for reactor in reactors}
        self.container = container
        self.outbox = outbox
        self.clock = clock
        self.transient_errors: tuple[type[Exception], ...] = (*store_errors, Conflict)
        # Bound on first use, because handlers need the repositories, which are built after this object.
        self._handler = cache(lambda name: container.inject(self.by_name[name].handle))
        self._read_every = cache(lambda name: container.inject(self.by_name[name].read_every))

    def seconds_between_reads(self, reactor: Reactor) -> float:
        return self._read_every(reactor.name)()

    def tasks_for(self, aggregate_type: str, change: Change[Any]) -> list[Task]:
        return [
            Task(reactor.name, change.after.id, details, BACKSTOP if reactor.at_once else delay, if_subscribed)
            for reactor in self.by_name.values()
            if aggregate_type in reactor.triggers
            for details, if_subscribed, delay in reactor.triggers[aggregate_type](change)
        ]

    def run_at_once(self, tasks: Sequence[Task]) -> None:
        for task in tasks:
            if self.by_name[task.kind].at_once:
                self.run(task)

    def handle(self, task: Task) -> None:
        try:
            self._handler(task.kind)(task.subject, *task.details)
        except Exception as error:
            failed = not isinstance(error, (Later, Rescheduled, *self.transient_errors))
            if not (failed and self.container[EventStore].is_purged(task.subject)):  # a purged stream needs no work
                raise

    def run(self, task: Task) -> None:
        """Handles a task of the outbox, and then removes it, postpones it or records its failure."""
        with suppress(*self.transient_errors):
            try:
                self.handle(task)
            except Later as later:
                self.outbox.postpone(task, later.delay)
            except Rescheduled:
                self.outbox.forget_failure(task)
            except self.transient_errors:
                raise
            except Exception as error:
                self.report_failure(task, error)
            else:
                self.outbox.done(task)

    def report_failure(self, task: Task, error: Exception) -> None:
        log("a job failed", "error", kind=task.kind, subject=task.subject, **describe(error))
        self.outbox.failed(task, type(error).__name__, self.clock.now())
