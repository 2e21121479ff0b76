"""Hands notices to players' webhooks and to applications' feeds. Every method is safe to repeat."""

from collections.abc import Callable, Sequence
from functools import partial

from domain.matching import Seek
from domain.units import Json
from service.common.times import format_time
from service.eventsourcing.aggregates import Aggregate
from service.eventsourcing.clock import Clock
from service.features.feeds.ports import ApplicationFeeds
from service.features.notices.notices import Notice, Subject, message_of, notices_of, read_for
from service.features.players.blocks import Blocks
from service.features.players.grants import Grants
from service.features.webhooks.delivery_records import new_delivery
from service.features.webhooks.ports import Deliveries
from service.features.webhooks.saved import SavedWebhooks


class Notifier:
    def __init__(
        self,
        grants: Grants,
        webhooks: SavedWebhooks,
        deliveries: Deliveries,
        feeds: ApplicationFeeds,
        blocks: Blocks,
        clock: Clock,
    ) -> None:
        self.blocks = blocks
        self.grants = grants
        self.webhooks = webhooks
        self.deliveries = deliveries
        self.feeds = feeds
        self.clock = clock

    def to_webhooks(self, notice: Notice, make_message: Callable[[], Json]) -> None:
        """Queues a delivery for each of the player's webhooks that asked for the notice's topic."""
        assert notice.player
        if not (asking := [each for each in self.webhooks.all(notice.player) if notice.topic in each["events"]]):
            return
        # Deliveries' ids are made from this text, so it must stay the same from one release to the next.
        about = notice.subject + ("" if notice.topic.startswith("seek_") else f" {notice.version} {notice.topic}")
        message = make_message()
        for webhook in asking:
            self.deliveries.of(notice.player).post(new_delivery(webhook["id"], about, message, self.clock.now()))

    def to_feeds(self, subject: Subject, events: Sequence[Json], creator: str = "") -> bool:
        """Appends one commit's notices to the feeds, and returns whether any feed got one.

        Each subject's commits must come in order. `creator` is the application that created the table, if one did.
        """
        by_version = {event["version"]: event for event in events}
        items: dict[tuple[str, str], list[Json]] = {}
        for notice in sorted(notices_of(subject, events), key=lambda notice: notice.version):
            told = self._applications_told(notice.player, notice.topic) if notice.player else {creator} - {""}
            if told and self.is_blocked(notice, subject):
                continue
            for application in told:
                message = message_of(notice, subject, by_version[notice.version])
                item = {"type": notice.topic, "at": message["timestamp"], "player": notice.player}
                items.setdefault((application, notice.subject), []).append({**item, "data": message["data"]})
        for (application, id), its_items in items.items():
            self.feeds.append(application, id, events[-1]["version"], its_items)
            self.deliveries.of(application).wake()
        return bool(items)

    def seek_closed(self, seek: Seek) -> None:
        """A seek has no stream for reactors to follow, so its closing is told here, as a commit of one event."""
        event = {"version": 1, "at": format_time(self.clock.now())}
        for notice in notices_of(seek, [event]):
            self.to_webhooks(notice, partial(message_of, notice, seek, event))
        self.to_feeds(seek, [event])

    def is_blocked(self, notice: Notice, subject: Subject) -> bool:
        return bool(
            notice.player
            and isinstance(subject, Aggregate)
            and self.blocks.keeps_from(notice.player, subject.state.table)
        )

    def _applications_told(self, player: str, topic: str) -> set[str]:
        return self.grants.applications_told(player, read_for(topic)) if self.grants.players.exists(player) else set()
