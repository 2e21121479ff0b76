"""An application's webhooks get its feed in order, one item at a time, so the feed itself is their queue."""

from domain.units import Json
from service.adapters.redis.deliveries import PlayerDeliveries
from service.adapters.redis.documents import SavedWebhooks
from service.adapters.redis.feeds import ApplicationFeeds, CursorExpired
from service.common.logs import log
from service.eventsourcing.clock import Clock
from service.features.webhooks.notices import delivery_id, new_delivery

AT_ONCE = 10


class FeedDeliveries:
    def __init__(self, feeds: ApplicationFeeds, webhooks: SavedWebhooks, clock: Clock) -> None:
        self.feeds = feeds
        self.webhooks = webhooks
        self.clock = clock

    def queue_next(self, application: str, deliveries: PlayerDeliveries) -> None:
        """For each webhook that is not still trying an item."""
        for webhook in self.webhooks.all(application):
            cursor = deliveries.feed_cursor(webhook["id"]) or webhook["after"]
            if not (webhook["disabled"] or deliveries.is_pending(webhook["id"], delivery_id(webhook["id"], cursor))):
                self._queue_after(application, webhook, cursor, deliveries)

    def _queue_after(self, application: str, webhook: Json, cursor: str, deliveries: PlayerDeliveries) -> None:
        try:
            items, end = self.feeds.page(application, cursor, AT_ONCE)
        except CursorExpired:
            log("a webhook goes on from the oldest item of its feed", "warning", application=application)
            items, end = self.feeds.page(application, None, AT_ONCE)
        if item := next((item for item in items if item["type"] in webhook["events"]), None):
            end = item["id"]
            deliveries.post(new_delivery(webhook["id"], end, {**item, "timestamp": item["at"]}, self.clock.now()))
        if end != cursor:
            deliveries.move_feed_cursor(webhook["id"], end)
        if not item and len(items) == AT_ONCE:
            deliveries.wake()
