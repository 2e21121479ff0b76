"""Commands ask for a change and events record one. Each has an explicit stored name, its `type`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from domain.signatures import Signature, Via
from domain.units import Millis, Seat


@dataclass(frozen=True, slots=True)
class Event:
    """A member that is added after a release needs a default, and is stored only when it differs from the default."""

    type: ClassVar[str]
    format: ClassVar[int] = 1  # the first export format that has this type
    added: ClassVar[dict[str, int]] = {}  # the first export format of each member that was added later


@dataclass(frozen=True, slots=True)
class Command:
    """A member is stored only when it differs from its default."""

    type: ClassVar[str]
    format: ClassVar[int] = 1
    added: ClassVar[dict[str, int]] = {}


@dataclass(frozen=True, slots=True)
class Move(Command):
    """A command that a player makes in a game."""


@dataclass(frozen=True, slots=True)
class Pass(Move):
    """Decline to bid in Mediatore, or to answer an attack in Mei."""

    type = "pass"


class Cause(NamedTuple):
    """A command and who sent it. It is stored with its commit, so that an auditor can decide it again."""

    by: str
    seat: Seat | None
    move: Command
    signature: Signature | None = None
    via: Via | None = None
    sender: str | None = None  # for a signed or marked command whose seat and members do not say who sent it


class Commit(NamedTuple):
    """The events that one command caused. They are stored together or not at all."""

    cause: Cause
    at: Millis
    events: Sequence[Event]
