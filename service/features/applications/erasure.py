"""An earlier release copied each player's external id into their application's feed and delivery logs."""

from service.common.logs import log
from service.features.feeds.ports import ApplicationFeeds
from service.features.webhooks.ports import Deliveries
from service.features.webhooks.saved import SavedWebhooks


class ExternalIdErasure:
    def __init__(self, feeds: ApplicationFeeds, webhooks: SavedWebhooks, deliveries: Deliveries) -> None:
        self.feeds = feeds
        self.webhooks = webhooks
        self.deliveries = deliveries

    def erase_external_id(self, application: str, player: str) -> None:
        """Removes a deleted player's copies, and is safe to repeat.

        Redis cannot edit a feed's item, so an item that holds a copy is removed whole.
        """
        if not self.feeds.remove_items_with_external_id(application, player):
            message = "Redis denies XDEL, so a deleted player's external id stays in a feed until its items expire"
            log(message, "warning", application=application)
        for webhook in self.webhooks.ids(application):
            self.deliveries.of(application).erase_external_id(webhook, player)
