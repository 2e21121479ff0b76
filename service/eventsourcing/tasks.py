"""Work for a reactor, and the outbox that keeps it until it is done."""

from hashlib import sha256
from typing import NamedTuple, Protocol

import orjson

from domain.units import Json, Millis

ALARM = "clock"  # the kind of task that an aggregate's timer becomes when it runs out


class Task(NamedTuple):
    kind: str  # a reactor's name
    subject: str  # the id of an aggregate or a player
    details: tuple[str | int, ...] = ()
    delay: Millis = 0
    if_subscribed: str = ""  # a commit writes the task only if this player has a webhook

    @property
    def name(self) -> str:
        """How the outbox and RQ's jobs store it."""
        return orjson.dumps([self.kind, self.subject, *self.details]).decode()

    @property
    def id(self) -> str:
        return sha256(self.name.encode()).hexdigest()[:32]

    @classmethod
    def named(cls, name: str | bytes) -> "Task":
        kind, subject, *details = orjson.loads(name)
        return cls(kind, subject, tuple(details))


class Outbox(Protocol):
    """A task stays until it is done, so it runs at least once whatever dies."""

    def add(self, task: Task) -> None: ...

    def holds(self, task: Task) -> bool: ...

    def done(self, task: Task) -> None: ...

    def postpone(self, task: Task, delay: Millis) -> None: ...

    def failed(self, task: Task, error: str, at: Millis) -> None:
        """Records the failure for the operator, and backs off so that the task blocks no other."""

    def forget_failure(self, task: Task) -> None: ...

    def failures(self) -> dict[Task, Json]:
        """The tasks whose last attempt failed, each with its id, kind, subject, attempts, error and time."""

    def dismiss(self, task: Task) -> None:
        """Gives up on a task that keeps failing."""
