"""Checks the set of players who have webhooks, which each commit consults, for `mazzo rebuild`."""

from collections.abc import Iterator
from functools import partial

from service.adapters.redis.documents import SavedWebhooks
from service.adapters.redis.webhook_subscribers import WebhookSubscribers
from service.eventsourcing.read_models import Difference, ReadModel


class SubscriberMarks(ReadModel):
    def __init__(self, webhooks: SavedWebhooks, subscribers: WebhookSubscribers) -> None:
        self.webhooks = webhooks
        self.subscribers = subscribers

    def leftovers(self) -> Iterator[Difference]:
        copies, expected = self.subscribers.by_partition(), self.webhooks.owners()
        for player in set().union(*(copy ^ expected for copy in copies)):
            repair = partial(self.subscribers.mark, player, player in expected)
            yield Difference(f"player {player}: the mark for webhooks", repair)
