"""What players and the clock ask of a table. `cause_of` finds the seat, and checks that a request is not stale."""

from dataclasses import dataclass
from typing import TypeAlias

from domain.fairness import SealedDeck
from domain.game import Rules, S
from domain.messages import Cause, Move
from domain.rejections import Forbidden, NotSeated, StaleDecision
from domain.table import clock
from domain.table.commands import Leave, RestartClock, Sit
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
    """With `bot`, the player seats a house bot and not themselves. With no `seat`, the lowest free one is taken."""

    player: str
    seat: Seat | None = None
    entropy: str = ""
    bot: str | None = None
    deck: SealedDeck | None = None


@dataclass(frozen=True, slots=True)
class LeaveSeat:
    player: str


@dataclass(frozen=True, slots=True)
class TimeOut:
    """The timer that was running at `version` has run out."""

    version: int


@dataclass(frozen=True, slots=True)
class ResumeClock:
    """An outage has ended since the clock that was running at `version` started."""

    version: int


Request: TypeAlias = Play | TakeSeat | LeaveSeat | TimeOut | ResumeClock


def cause_of(rules: Rules[S], table: Table[S], request: Request) -> Cause | None:
    """The command to decide and record, with its sender. None for a clock's request that is out of date."""
    match request:
        case Play(player, move, decision):
            seat = own_seat(table, player)
            if decision is not None and table.decisions[seat] != decision:
                raise StaleDecision(f"You no longer owe the move asked for at version {decision}. Read the table.")
            return Cause("player", seat, move)
        case TakeSeat(player, chosen, entropy, bot, deck):
            # If no seat is free, seat 0 will do, because `decide` then refuses with the right reason.
            seat = Seat(table.seats.index(None) if None in table.seats else 0) if chosen is None else chosen
            if bot:
                require_creator(table.terms, player)
            return Cause("player", seat, Sit(f"bot-{bot}-{seat}" if bot else player, entropy, bot, deck and deck.hash))
        case LeaveSeat(player):
            return Cause("player", own_seat(table, player), Leave())
    if request.version != table.version or not (timer := clock.timer(table)):
        return None
    return clock.due(rules, table, timer.end) if isinstance(request, TimeOut) else Cause("clock", None, RestartClock())


def own_seat(table: Table[S], player: str) -> Seat:
    seat = table.seat_of(player)
    if seat is None:
        raise NotSeated(f"You have no seat here. Take one with POST /v1/tables/{table.terms.table}/seats.")
    return seat


def require_creator(terms: TableCreated, player: str) -> None:
    if player != terms.creator:
        raise Forbidden("Only the table's creator seats house bots.")
