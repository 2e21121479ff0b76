"""The players who have webhooks, copied into every partition so that a commit can consult it."""

from typing import Any

from service.adapters.redis.client import RedisClient
from service.adapters.redis.keys import PARTITIONS
from service.adapters.redis.outbox import subscribers_key


def set_subscribed(store: RedisClient, player: str, hooked: bool) -> None:
    pipeline = store.redis.pipeline(transaction=False)
    for partition in range(PARTITIONS):
        (pipeline.sadd if hooked else pipeline.srem)(subscribers_key(partition), player)
    pipeline.execute()


def subscribers_by_partition(store: RedisClient) -> list[set[str]]:
    pipeline = store.redis.pipeline(transaction=False)
    for partition in range(PARTITIONS):
        pipeline.smembers(subscribers_key(partition))
    found: Any = pipeline.execute()
    return [{player.decode() for player in players} for players in found]
