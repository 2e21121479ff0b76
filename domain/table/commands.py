"""What can be asked of a table, besides a game's own moves."""

from dataclasses import dataclass

from domain.messages import Command, Move
from domain.table.events import Stake, Visibility
from domain.units import Json


@dataclass(frozen=True, slots=True)
class Create(Command):
    type = "create"
    added = {"reserved": 2, "rated": 2}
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
    reserved: tuple[str | None, ...] = ()
    rated: bool = False


@dataclass(frozen=True, slots=True)
class Sit(Command):
    type = "sit"
    player: str
    entropy: str
    bot: str | None = None
    deck_hash: str | None = None


@dataclass(frozen=True, slots=True)
class Seeker:
    player: str
    entropy: str
    deck_hash: str | None


@dataclass(frozen=True, slots=True)
class SeatSeekers(Command):
    """Fills every seat at once, so that nobody is left at a table that waits."""

    type = "seat_seekers"
    format = 2
    seekers: tuple[Seeker, ...]


@dataclass(frozen=True, slots=True)
class Ready(Move):
    """Agree to start the next round."""

    type = "ready"


@dataclass(frozen=True, slots=True)
class Leave(Command):
    type = "leave"


@dataclass(frozen=True, slots=True)
class Decline(Command):
    type = "decline"
    format = 2


@dataclass(frozen=True, slots=True)
class Unseat(Command):
    """From the table's book, which the player in this seat, or the one that it is kept for, is leaving."""

    type = "unseat"
    format = 2


@dataclass(frozen=True, slots=True)
class Cancel(Command):
    """From the table's creator, who need have no seat."""

    type = "cancel"
    format = 2


@dataclass(frozen=True, slots=True)
class Void(Command):
    type = "void"
    reason: str


@dataclass(frozen=True, slots=True)
class Close(Command):
    type = "close"
    reason: str


@dataclass(frozen=True, slots=True)
class RestartClock(Command):
    type = "restart_clock"


MATCHMAKER = "matchmaker"  # a sender, and the creator of the tables that it seats
SENDERS = ("player", "clock", "operator", "book", MATCHMAKER)
COMMANDS: tuple[type[Command], ...] = (
    *(Create, Sit, SeatSeekers, Ready, Leave, Decline, Unseat),
    *(Cancel, Void, Close, RestartClock),
)
