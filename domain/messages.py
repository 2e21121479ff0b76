"""Moves ask for a change and events record one. Each has an explicit stored name, its `type`."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True, slots=True)
class Event:
    type: ClassVar[str]


@dataclass(frozen=True, slots=True)
class Move:
    """A member that defaults to None is left out of the move's JSON while it is None."""

    type: ClassVar[str]


@dataclass(frozen=True, slots=True)
class Pass(Move):
    """Decline to bid in Mediatore, or to answer an attack in Mei."""

    type = "pass"
