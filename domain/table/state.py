"""A table's state, and the fold that builds it."""

from collections.abc import Sequence
from typing import Generic, Literal, NamedTuple, TypeAlias

from domain.game import Rules, S
from domain.messages import Commit, Event, Move
from domain.table import events as e
from domain.table.commands import Leave, Ready, RestartClock
from domain.units import Millis, Seat, seats, with_item

Status: TypeAlias = Literal["waiting", "playing", "finished"]

_SHARED_EVENTS = frozenset(e.EVENTS)


class Table(NamedTuple, Generic[S]):
    terms: e.TableCreated
    created_at: Millis
    seats: tuple[e.PlayerSeated | None, ...]
    reserved: tuple[str | None, ...]  # by seat: the player that it is kept for, until they decline or stand up
    play: S
    decisions: tuple[int | None, ...]  # by seat: the version at which its pending move was asked for
    timeouts: tuple[int, ...]  # by seat: how often in a row its clock has run out
    clock_from: Millis
    updated_at: Millis
    version: int = 1
    status: Status = "waiting"
    round: int = 0
    in_round: bool = False
    unready: tuple[Seat, ...] = ()
    gone: tuple[Seat, ...] = ()
    revealed: int = 0  # the version of the last `seed_revealed`
    ending: str | None = None  # the reason in `table_finished`

    def seat_of(self, player: str | None) -> Seat | None:
        for seated in self.seats:
            if seated and seated.player == player:
                return seated.seat
        return None

    def reserved_for(self, player: str | None) -> Seat | None:
        return Seat(self.reserved.index(player)) if player and player in self.reserved else None

    @property
    def invited(self) -> dict[Seat, str]:
        """The players who have yet to take or decline their seats."""
        waiting = self.reserved if self.status == "waiting" else ()
        return {Seat(seat): player for seat, player in enumerate(waiting) if player and not self.seats[seat]}

    @property
    def open_until(self) -> int:
        """Returns the last version that can be exported: the last with no event of a round in progress."""
        return self.version if self.status == "finished" else self.revealed


def new_table(rules: Rules[S], terms: e.TableCreated, at: Millis) -> Table[S]:
    nobody = (None,) * rules.seats
    return Table(terms, at, nobody, terms.reserved or nobody, rules.initial(), nobody, (0,) * rules.seats, at, at)


def to_act(rules: Rules[S], table: Table[S]) -> tuple[Seat, ...]:
    return rules.to_act(table.play) if table.in_round else table.unready


def legal_moves(rules: Rules[S], table: Table[S], seat: Seat | None) -> Sequence[Move]:
    if seat is None or seat not in to_act(rules, table):
        return ()
    return rules.legal_moves(table.play, seat) if table.in_round else (Ready(),)


def evolve(rules: Rules[S], table: Table[S], event: Event) -> Table[S]:
    version = table.version + 1
    if type(event) not in _SHARED_EVENTS:
        return table._replace(version=version, play=rules.evolve(table.play, event))
    table = table._replace(version=version)
    match event:
        case e.PlayerSeated(seat):
            return table._replace(seats=with_item(table.seats, seat, event))
        case e.PlayerLeft(seat) | e.SeatDeclined(seat) if table.status == "waiting":
            return table._replace(
                seats=with_item(table.seats, seat, None), reserved=with_item(table.reserved, seat, None)
            )
        case e.PlayerLeft(seat):
            return table._replace(gone=(*table.gone, seat))
        case e.ReadyAsked():
            return table._replace(status="playing", unready=seats(rules.seats))
        case e.PlayerReady(seat):
            return table._replace(unready=tuple(other for other in table.unready if other != seat))
        case e.RoundStarted(round):
            return table._replace(status="playing", round=round, in_round=True)
        case e.SeedRevealed():
            return table._replace(in_round=False, revealed=version)
        case e.TableFinished(reason):
            return table._replace(status="finished", unready=(), ending=reason)
    return table


def apply(rules: Rules[S], table: Table[S], commit: Commit) -> Table[S]:
    """Folds a whole commit, then records which seats have a new decision to make and which timed out."""
    by, mover, move = commit.cause
    round_before = (table.round, table.in_round)
    for event in commit.events:
        table = evolve(rules, table, event)

    same_question = (table.round, table.in_round) == round_before
    answered = None if isinstance(move, Leave) else mover
    decisions: list[int | None] = [None] * rules.seats
    clock_from = commit.at if isinstance(move, RestartClock) else table.clock_from
    for seat in to_act(rules, table):
        if same_question and seat != answered and table.decisions[seat] is not None:
            decisions[seat] = table.decisions[seat]
        else:
            decisions[seat], clock_from = table.version, commit.at

    timeouts = table.timeouts
    if mover is not None and (by == "clock" or timeouts[mover]):
        timeouts = with_item(timeouts, mover, timeouts[mover] + 1 if by == "clock" else 0)
    return table._replace(decisions=tuple(decisions), timeouts=timeouts, clock_from=clock_from, updated_at=commit.at)
