"""Each seek has one task, which stays in the outbox until the seek has ended and its player has been told."""

from domain.matching import Seek
from domain.units import Json, Millis
from service.common.times import format_time
from service.eventsourcing.clock import Clock
from service.eventsourcing.reactors import Later, Reactor, share_by_last_detail
from service.eventsourcing.tasks import Outbox, Task
from service.features.feeds.ports import ApplicationFeeds
from service.features.matchmaking.matchmaker import Matchmaker
from service.features.matchmaking.ports import Seeks
from service.features.notices.feed_writer import feed_item
from service.features.webhooks.delivery_records import new_delivery
from service.features.webhooks.ports import Deliveries
from service.features.webhooks.saved import SavedWebhooks

LOOK_AGAIN_AFTER: Millis = 5000  # for its expiry, and for a match that a kill has cut short
WHILE_CHOOSING: Millis = 100


def task_of(seek: Seek) -> Task:
    return Task(SEEKS.name, seek.id, (seek.application or seek.player,))


class SeekNotices:
    def __init__(self, webhooks: SavedWebhooks, deliveries: Deliveries, feeds: ApplicationFeeds, clock: Clock) -> None:
        self.webhooks = webhooks
        self.deliveries = deliveries
        self.feeds = feeds
        self.clock = clock

    def tell(self, seek: Seek) -> None:
        """Safe to repeat."""
        topic, now = f"seek_{seek.status}", self.clock.now()
        data: Json = {"seek": seek.id, "game": seek.terms.game, **({"table": seek.table} if seek.table else {})}
        notice = {"type": topic, "timestamp": format_time(now), "data": data}
        for webhook in self.webhooks.all(seek.player):
            if topic in webhook["events"]:
                self.deliveries.of(seek.player).post(new_delivery(webhook["id"], seek.id, notice, now))
        if seek.application:
            self.feeds.append(seek.application, seek.id, 1, [feed_item(notice, seek.player)])
            self.deliveries.of(seek.application).wake()


def advance_seek(id: str, *_: str, seeks: Seeks, matchmaker: Matchmaker, notices: SeekNotices, outbox: Outbox) -> None:
    while (seek := seeks.get(id)) and not seek.closed:
        party, choosing = matchmaker.claim_next(seek.terms) if seek.status == "waiting" else ([seek], False)
        if party:
            matchmaker.seat(party[0])
            for other in party:
                if other.id != id:
                    outbox.add(task_of(other))
        elif seeks.get(id) == seek:
            raise Later(WHILE_CHOOSING if choosing else LOOK_AGAIN_AFTER)
    if seek and seek.status != "cancelled":
        notices.tell(seek)


SEEKS = Reactor("seek", advance_seek, "books", 10, share=share_by_last_detail)
