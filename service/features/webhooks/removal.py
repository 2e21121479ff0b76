"""Deleting a webhook, with all that is kept for it."""

from service.adapters.redis.deliveries import Deliveries
from service.adapters.redis.documents import SavedWebhooks
from service.adapters.redis.webhook_subscribers import WebhookSubscribers


class WebhookRemoval:
    def __init__(self, webhooks: SavedWebhooks, deliveries: Deliveries, subscribers: WebhookSubscribers) -> None:
        self.webhooks = webhooks
        self.deliveries = deliveries
        self.subscribers = subscribers

    def remove(self, owner: str, webhook: str) -> None:
        self.webhooks.remove(owner, webhook)
        self.deliveries.of(owner).drop_log(webhook)
        if not self.webhooks.ids(owner):
            self.subscribers.mark(owner, False)
            if self.webhooks.ids(owner):  # one was created meanwhile
                self.subscribers.mark(owner, True)
