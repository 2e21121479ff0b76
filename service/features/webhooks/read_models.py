"""The set of players who have webhooks, which each commit consults and `mazzo rebuild` checks."""

from collections.abc import Iterator
from functools import partial

from service.eventsourcing.read_models import Difference, ReadModel
from service.features.webhooks.ports import WebhookSubscribers
from service.features.webhooks.saved import SavedWebhooks


def correct_mark(owner: str, webhooks: SavedWebhooks, subscribers: WebhookSubscribers) -> None:
    """Records whether the owner has a webhook.

    It checks again after writing, because the owner may have created or deleted one meanwhile.
    """
    marked = None
    while (subscribed := bool(webhooks.ids(owner))) != marked:
        subscribers.mark(owner, subscribed)
        marked = subscribed


class SubscriberMarks(ReadModel):
    def __init__(self, webhooks: SavedWebhooks, subscribers: WebhookSubscribers) -> None:
        self.webhooks = webhooks
        self.subscribers = subscribers

    def leftovers(self) -> Iterator[Difference]:
        copies, expected = self.subscribers.by_partition(), self.webhooks.owners()
        for player in set().union(*(copy ^ expected for copy in copies)):
            repair = partial(correct_mark, player, self.webhooks, self.subscribers)
            yield Difference(f"player {player}: the mark for webhooks", repair)
