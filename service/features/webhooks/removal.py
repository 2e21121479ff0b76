"""Deleting a webhook, with all that is kept for it."""

from service.features.webhooks.ports import Deliveries, WebhookSubscribers
from service.features.webhooks.read_models import correct_mark
from service.features.webhooks.saved import SavedWebhooks


class WebhookRemoval:
    def __init__(self, webhooks: SavedWebhooks, deliveries: Deliveries, subscribers: WebhookSubscribers) -> None:
        self.webhooks = webhooks
        self.deliveries = deliveries
        self.subscribers = subscribers

    def remove(self, owner: str, webhook: str) -> None:
        self.webhooks.remove(owner, webhook)
        self.deliveries.of(owner).drop_log(webhook)
        if not self.webhooks.ids(owner):
            correct_mark(owner, self.webhooks, self.subscribers)
