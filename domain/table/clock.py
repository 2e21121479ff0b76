"""When a table's time runs out, and what the clock then does."""

from domain.game import Rules, S
from domain.messages import Cause
from domain.table.commands import Close, Leave
from domain.table.state import Table, to_act
from domain.units import Millis, Seat, Timer

DAY: Millis = 24 * 60 * 60 * 1000
FILL_WITHIN = DAY
ABANDONED_AFTER = 30 * DAY
OPENING_SECONDS = 300  # nobody should lose money at a table that filled while they were away
TIMEOUTS_TO_LEAVE = 3


def timer(table: Table[S]) -> Timer | None:
    """Returns the timer that must run out before the clock next acts, or None."""
    seconds, creator = table.terms.turn_seconds, table.terms.creator
    if table.status == "finished":
        return None
    if table.status == "waiting":
        return Timer(table.created_at, FILL_WITHIN, creator)
    if seconds is None:
        return Timer(table.updated_at, ABANDONED_AFTER, creator)
    return Timer(table.clock_from, 1000 * (seconds if table.round else max(seconds, OPENING_SECONDS)), creator)


def deadline(table: Table[S]) -> Millis | None:
    """Returns when the players whose turn it is run out of time."""
    running = timer(table) if table.terms.turn_seconds is not None and table.status == "playing" else None
    return running.end if running else None


def due(rules: Rules[S], table: Table[S], now: Millis) -> Cause | None:
    """The clock's next command, if its time has come. Late seats are dealt with one at a time."""
    running = timer(table)
    if running is None or now < running.end:
        return None
    if table.status == "waiting":
        return Cause("clock", None, Close("never_filled"))
    if table.terms.turn_seconds is None:
        return Cause("clock", None, Close("abandoned"))
    seat = to_act(rules, table)[0]
    if not table.in_round or _last_chance(table, seat):
        return Cause("clock", seat, Leave())
    return Cause("clock", seat, rules.default_move(table.play, seat))


def deserted(table: Table[S]) -> bool:
    """Whether every player timed out on their last two moves."""
    return all(_last_chance(table, Seat(seat)) for seat in range(len(table.seats)))


def _last_chance(table: Table[S], seat: Seat) -> bool:
    return table.timeouts[seat] >= TIMEOUTS_TO_LEAVE - 1
