"""What players and the clock ask of a table. `cause_of` finds the seat, and checks that a request is not stale."""

from dataclasses import dataclass
from typing import TypeAlias

from domain.fairness import SealedDeck
from domain.game import Rules, S
from domain.messages import Cause, Move
from domain.rejections import Forbidden, NotSeated, StaleDecision
from domain.table import clock
from domain.table.commands import Cancel, Decline, Leave, RestartClock, Sit, Unseat
from domain.table.events import TableCreated
from domain.table.state import Table
from domain.units import Seat


@dataclass(frozen=True, slots=True)
class Play:
    """With `decision`, the move is refused unless the seat still owes the move that was asked for at that version."""

    player: str
    move: Move
    decision: int | None = None


@dataclass(frozen=True, slots=True)
class TakeSeat:
    """With `bot`, the player seats a house bot and not themselves.

    With no `seat`, they take the one that is kept for them, or else the lowest open one.
    """

    player: str
    seat: Seat | None = None
    entropy: str = ""
    bot: str | None = None
    deck: SealedDeck | None = None


@dataclass(frozen=True, slots=True)
class LeaveSeat:
    """Leaves the player's seat, or declines a seat that is kept for them."""

    player: str


@dataclass(frozen=True, slots=True)
class FreeSeat:
    """Frees the seat of a player who is leaving the table's book. Unlike `LeaveSeat`, it never ends a game."""

    player: str


@dataclass(frozen=True, slots=True)
class CancelTable:
    player: str


@dataclass(frozen=True, slots=True)
class TimeOut:
    """The timer that was running at `version` has run out."""

    version: int


@dataclass(frozen=True, slots=True)
class ResumeClock:
    """An outage has ended since the clock that was running at `version` started."""

    version: int


Request: TypeAlias = Play | TakeSeat | LeaveSeat | FreeSeat | CancelTable | TimeOut | ResumeClock


def cause_of(rules: Rules[S], table: Table[S], request: Request) -> Cause | None:
    """The command to decide and record, with its sender. None for a request that is out of date."""
    match request:
        case Play(player, move, decision):
            seat = own_seat(table, player)
            if decision is not None and table.decisions[seat] != decision:
                raise StaleDecision("stale_decision", decision=decision)
            return Cause("player", seat, move)
        case TakeSeat(player, chosen, entropy, bot, deck):
            seat = _first_choice(table, None if bot else player) if chosen is None else chosen
            if bot:
                require_creator(table.terms, player, "bots")
            return Cause("player", seat, Sit(f"bot-{bot}-{seat}" if bot else player, entropy, bot, deck and deck.hash))
        case LeaveSeat(player):
            if (kept := table.reserved_for(player)) is not None and not table.seats[kept]:
                return Cause("player", kept, Decline())
            return Cause("player", own_seat(table, player), Leave())
        case FreeSeat(player):
            held = table.seat_of(player) if table.reserved_for(player) is None else table.reserved_for(player)
            return None if held is None or table.status == "finished" else Cause("book", held, Unseat())
        case CancelTable(player):
            require_creator(table.terms, player, "cancel")
            return None if table.ending == "cancelled" else Cause("player", None, Cancel())
    if request.version != table.version or not (timer := clock.timer(table)):
        return None
    return clock.due(rules, table, timer.end) if isinstance(request, TimeOut) else Cause("clock", None, RestartClock())


def own_seat(table: Table[S], player: str) -> Seat:
    seat = table.seat_of(player)
    if seat is None:
        raise NotSeated("not_seated", table=table.terms.table)
    return seat


def require_creator(terms: TableCreated, player: str, action: str) -> None:
    if player != terms.creator:
        raise Forbidden("creator_only", action=action)


def _first_choice(table: Table[S], player: str | None) -> Seat:
    """Picks the player's reserved seat, or else the lowest open one. If there is none, `decide` refuses the pick."""
    free = [Seat(seat) for seat, seated in enumerate(table.seats) if not seated]
    own = table.reserved_for(player)
    return min(free, key=lambda seat: (seat != own, table.reserved[seat] is not None), default=Seat(0))
