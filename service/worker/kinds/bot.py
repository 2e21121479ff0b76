"""Moves for a table's house bots until none of them is to act."""

import time
from random import Random

import orjson

from domain.table.commands import Cause
from domain.table.state import to_act
from service.bootstrap import Application
from service.eventsourcing.reactors import Later
from service.eventsourcing.repository import Loaded
from service.features.tables.commands import Command
from service.features.tables.views import summary, view_from

QUEUE = "bots"
TIMEOUT_SECONDS = 5
SHARE_SECONDS = 0.25  # then a table of bots alone goes to the back of the queue

_random = Random()


def run(mazzo: Application, table: str, *_: int) -> None:
    until = time.monotonic() + SHARE_SECONDS
    while (committed := mazzo.committer.execute(table, _next_move)).after < committed.loaded.folded.version:
        if time.monotonic() > until:
            raise Later(0)


def _next_move(loaded: Loaded) -> Command | None:
    folded = loaded.folded
    instance = folded.instance
    for seat in to_act(instance.rules, folded.table):
        if (seated := folded.table.seats[seat]) and seated.bot:
            # Through JSON, so that a bot holds exactly what a client in its seat would.
            view = orjson.loads(orjson.dumps({**summary(folded), **view_from(folded, seat)}))
            if seated.bot == "strong" and len(view["legal_moves"]) > 1:
                move = instance.game.strong_move(view, instance.attachments, _random)
            else:
                move = _random.choice(view["legal_moves"])
            return Command(Cause("player", seat, instance.game.codec.move(move)))
    return None
