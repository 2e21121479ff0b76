"""Runs one task, and settles its outbox entry by how that went."""

from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING, Protocol, cast

from domain.units import Millis
from service.adapters.redis.client import STORE_ERRORS
from service.adapters.redis.event_store import Conflict
from service.adapters.redis.outbox import Task
from service.common.logs import describe, log

if TYPE_CHECKING:
    from service.bootstrap import Application


class Later(Exception):
    """Raised by a job that is not done and has not failed."""

    def __init__(self, delay: Millis) -> None:
        self.delay = delay


class Rescheduled(Exception):
    """Raised by a job that has itself moved or removed its outbox entry."""


class Kind(Protocol):
    QUEUE: str
    TIMEOUT_SECONDS: int

    def run(self, mazzo: "Application", subject: str, *details: str | int) -> None: ...


def kind_of(task: Task) -> Kind:
    return cast(Kind, import_module(f"service.worker.kinds.{task.kind}"))


def run_task(mazzo: "Application", task: Task) -> None:
    """If the store fails, the entry's lease runs out and the task comes round again."""
    with suppress(*STORE_ERRORS, Conflict):
        try:
            kind_of(task).run(mazzo, task.subject, *task.details)
        except Later as later:
            mazzo.outbox.postpone(task, later.delay)
        except Rescheduled:
            mazzo.outbox.forget_failure(task)
        except (*STORE_ERRORS, Conflict):
            raise
        except Exception as error:
            report_failure(mazzo, task, error)
        else:
            mazzo.outbox.done(task)


def report_failure(mazzo: "Application", task: Task, error: Exception) -> None:
    log("a job failed", "error", kind=task.kind, subject=task.subject, **describe(error))
    mazzo.outbox.failed(task, type(error).__name__, mazzo.clock.now())
