"""Each seek has one task, which stays in the outbox until the seek has ended and its player has been told."""

from domain.matching import Seek
from domain.units import Millis
from service.eventsourcing.reactors import Later, Reactor, share_by_last_detail
from service.eventsourcing.tasks import Outbox, Task
from service.features.matchmaking.matchmaker import Matchmaker
from service.features.matchmaking.ports import Seeks
from service.features.notices.notifier import Notifier

LOOK_AGAIN_AFTER: Millis = 5000  # to expire the seek, or to finish a match whose process was killed
WHILE_CHOOSING: Millis = 100


def task_of(seek: Seek) -> Task:
    return Task(SEEKS.name, seek.id, (seek.application or seek.player,))


def advance_seek(id: str, *_: str, seeks: Seeks, matchmaker: Matchmaker, notifier: Notifier, outbox: Outbox) -> None:
    while (seek := seeks.get(id)) and not seek.closed:
        party, choosing = matchmaker.claim_next(seek.terms) if seek.status == "waiting" else ([seek], False)
        if party:
            matchmaker.seat(party[0])
            for other in party:
                if other.id != id:
                    outbox.add(task_of(other))
        elif seeks.get(id) == seek:
            raise Later(WHILE_CHOOSING if choosing else LOOK_AGAIN_AFTER)
    if seek:
        notifier.seek_closed(seek)


SEEKS = Reactor("seek", advance_seek, "books", 10, share=share_by_last_detail)
