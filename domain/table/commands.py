"""What can be asked of a table, besides a game's own moves."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from domain.messages import Move
from domain.table.events import Stake, Visibility
from domain.units import Json, Seat


@dataclass(frozen=True, slots=True)
class Create(Move):
    type = "create"
    table: str
    game: str
    rules_version: int
    options: Json
    stake: Stake | None
    book: str | None
    own_book: bool
    turn_seconds: int | None
    visibility: Visibility
    creator: str
    commitment: str


@dataclass(frozen=True, slots=True)
class Sit(Move):
    type = "sit"
    player: str
    entropy: str
    bot: str | None = None
    deck_hash: str | None = None


@dataclass(frozen=True, slots=True)
class Ready(Move):
    """Agree to start the next round."""

    type = "ready"


@dataclass(frozen=True, slots=True)
class Leave(Move):
    type = "leave"


@dataclass(frozen=True, slots=True)
class Void(Move):
    type = "void"
    reason: str


@dataclass(frozen=True, slots=True)
class Close(Move):
    type = "close"
    reason: str


@dataclass(frozen=True, slots=True)
class RestartClock(Move):
    type = "restart_clock"


class Cause(NamedTuple):
    """A whole command. It is stored with its commit, so that an auditor can decide it again."""

    by: Literal["player", "clock", "operator"]
    seat: Seat | None
    move: Move


COMMANDS: tuple[type[Move], ...] = (Create, Sit, Ready, Leave, Void, Close, RestartClock)
