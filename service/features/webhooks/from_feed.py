"""An application's webhooks get its feed in order, one item at a time, so the feed itself is their queue."""

from http import HTTPStatus

from domain.rejections import CursorExpired
from domain.units import Json
from service.common.logs import log
from service.eventsourcing.clock import Clock
from service.features.feeds.ports import ApplicationFeeds
from service.features.webhooks.delivery_records import delivery_id, new_delivery, requeued
from service.features.webhooks.ports import DeliveryQueue
from service.features.webhooks.saved import SavedWebhooks

AT_ONCE = 10
DISABLED = "Not sent: the webhook is disabled."


class FeedDeliveries:
    def __init__(self, feeds: ApplicationFeeds, webhooks: SavedWebhooks, clock: Clock) -> None:
        self.feeds = feeds
        self.webhooks = webhooks
        self.clock = clock

    def queue_next(self, application: str, deliveries: DeliveryQueue) -> None:
        """Queues an item for each enabled webhook that is not still trying one."""
        for webhook in self.webhooks.all(application):
            if webhook["disabled"]:
                continue
            cursor = deliveries.feed_cursor(webhook["id"]) or webhook["after"]
            last = deliveries.get(webhook["id"], delivery_id(webhook["id"], cursor))
            if last and _stopped_by_disabling(last):
                deliveries.post(requeued(last, self.clock.now()), again=True)
            elif not last or last["status"] != "pending":
                self._queue_after(application, webhook, cursor, deliveries)

    def _queue_after(self, application: str, webhook: Json, cursor: str, deliveries: DeliveryQueue) -> None:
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


def _stopped_by_disabling(delivery: Json) -> bool:
    """Whether its retries ended because the webhook's owner disabled the webhook, or the receiver did with a 410."""
    disabled = delivery["error"] == DISABLED or delivery["response_status"] == HTTPStatus.GONE
    return bool(disabled and delivery["status"] == "failed")
