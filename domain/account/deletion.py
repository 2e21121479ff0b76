"""The progress of one account's deletion: which of its steps are done."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from domain.messages import Command, Commit, Event

StepsDone: TypeAlias = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class CompleteStep(Command):
    type = "complete_step"
    format = 3
    step: str


@dataclass(frozen=True, slots=True)
class StepCompleted(Event):
    type = "step_completed"
    format = 3
    step: str


def decide(done: StepsDone | None, command: CompleteStep) -> Sequence[Event]:
    return [] if done and command.step in done else [StepCompleted(command.step)]


def apply(done: StepsDone | None, commit: Commit) -> StepsDone:
    return (*(done or ()), *(event.step for event in commit.events if isinstance(event, StepCompleted)))
