"""The players who have webhooks. Every partition has a copy of the set, so that the commit script can read it."""

from typing import Any

from service.adapters.redis.client import RedisClient
from service.adapters.redis.keys import PARTITIONS, in_partition


def subscribers_key(partition: int) -> str:
    return in_partition(partition, "hooked")


class RedisWebhookSubscribers:
    def __init__(self, client: RedisClient) -> None:
        self.client = client

    def mark(self, owner: str, subscribed: bool) -> None:
        pipeline = self.client.redis.pipeline(transaction=False)
        for partition in range(PARTITIONS):
            (pipeline.sadd if subscribed else pipeline.srem)(subscribers_key(partition), owner)
        pipeline.execute()

    def by_partition(self) -> list[set[str]]:
        pipeline = self.client.redis.pipeline(transaction=False)
        for partition in range(PARTITIONS):
            pipeline.smembers(subscribers_key(partition))
        found: Any = pipeline.execute()
        return [{player.decode() for player in players} for players in found]
