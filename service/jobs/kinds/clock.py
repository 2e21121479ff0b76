"""Acts for a table whose alarm has rung: a default move, a fresh clock after an outage, or closing it."""

from domain.table import clock
from domain.table.commands import Cause, RestartClock
from service.jobs.running import Later
from service.store.pulse import OUTAGE, read_pulse
from service.tables.committing import Command
from service.tables.loading import Loaded
from service.times import now
from service.wiring import Mazzo

QUEUE = "clocks"
TIMEOUT_SECONDS = 5


def run(mazzo: Mazzo, table: str, *_: int) -> None:
    pulse = read_pulse(mazzo.store)

    def intent(loaded: Loaded) -> Command | None:
        state, deadline = loaded.folded.table, clock.deadline(loaded.folded.table)
        if deadline is not None and pulse.serving and state.clock_from < pulse.since:
            return Command(Cause("clock", None, RestartClock()))
        cause = clock.due(loaded.folded.hosted.rules, state, now())
        # Time counts against a player only once the API is known to have served until it ran out.
        if cause and deadline is not None and pulse.last < deadline:
            raise Later(100 if pulse.serving else OUTAGE)
        return Command(cause) if cause else None

    while (committed := mazzo.committer.execute(table, intent)).after < committed.loaded.folded.version:
        pass
    mazzo.committer.reset_alarm(committed.loaded.folded)
