"""Acts for a table whose alarm has rung: a default move, a fresh clock after an outage, or closing it."""

from functools import partial

from domain.table import clock
from domain.table.commands import Cause, RestartClock
from service.adapters.redis.heartbeat import OUTAGE, heartbeat_key, read_heartbeat
from service.bootstrap import Application
from service.eventsourcing.reactors import Later
from service.eventsourcing.repository import Loaded
from service.features.tables.commands import Command

QUEUE = "clocks"
TIMEOUT_SECONDS = 5


def run(mazzo: Application, table: str, *_: int) -> None:
    intent = partial(_next_command, mazzo)
    while (committed := mazzo.committer.execute(table, intent)).after < committed.loaded.folded.version:
        pass
    mazzo.committer.reset_alarm(committed.loaded.folded)


def _next_command(mazzo: Application, loaded: Loaded) -> Command | None:
    """Goes by how long the clock has run in steady time, since the times in events can have been stepped."""
    folded, stream = loaded.folded, mazzo.loader.stream(loaded.folded.id)
    if (timer := clock.timer(folded.table)) is None:
        return None
    started = stream.started(timer.start)
    heartbeat = read_heartbeat(mazzo.store, heartbeat_key(mazzo.store, stream.partition))
    on_a_player = clock.deadline(folded.table) is not None
    if on_a_player and started < heartbeat.resumed:
        if not heartbeat.serving:
            raise Later(OUTAGE)
        mazzo.clock.sync()  # the outage may have been a step, and players are shown the new deadline
        return Command(Cause("clock", None, RestartClock()))
    if heartbeat.now < started + timer.length:
        return None
    # Time counts against a player only once the API is known to have served until it ran out.
    if on_a_player and heartbeat.last < started + timer.length:
        raise Later(100 if heartbeat.serving else OUTAGE)
    cause = clock.due(folded.instance.rules, folded.table, timer.end)
    return cause and Command(cause, not_before=timer.end)
