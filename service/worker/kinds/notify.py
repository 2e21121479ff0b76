"""Queues a delivery for each of a player's webhooks that asked for this topic."""

from service.adapters.redis.deliveries import Deliveries
from service.adapters.redis.documents import Shelf
from service.bootstrap import Mazzo
from service.features.webhooks.notices import new_delivery, payload_of

QUEUE = "notices"
TIMEOUT_SECONDS = 10


def run(mazzo: Mazzo, subject: str, version: int, topic: str, player: str) -> None:
    if webhooks := [each for each in Shelf(mazzo.store, player, "webhooks").all() if topic in each["events"]]:
        payload = payload_of(mazzo, subject, version, topic, player)
        for webhook in webhooks:
            delivery = new_delivery(webhook["id"], f"{subject} {version} {topic}", payload, mazzo.clock.now())
            Deliveries(mazzo.store, player).post(delivery)
