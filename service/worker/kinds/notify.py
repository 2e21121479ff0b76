"""Queues a delivery for each of a player's webhooks that asked for this topic."""

from service.adapters.redis.deliveries import Deliveries
from service.adapters.redis.documents import Documents
from service.bootstrap import Application
from service.features.webhooks.notices import new_delivery, payload_of

QUEUE = "notices"
TIMEOUT_SECONDS = 10


def run(mazzo: Application, subject: str, version: int, topic: str, player: str) -> None:
    if webhooks := [each for each in Documents(mazzo.store, player, "webhooks").all() if topic in each["events"]]:
        payload = payload_of(mazzo, subject, version, topic, player)
        for webhook in webhooks:
            delivery = new_delivery(webhook["id"], f"{subject} {version} {topic}", payload, mazzo.clock.now())
            Deliveries(mazzo.store, player).post(delivery)
