"""The players who have webhooks, copied into every partition so that a commit can consult it."""

from typing import Any

from service.adapters.redis.client import Store
from service.adapters.redis.keys import PARTITIONS
from service.adapters.redis.outbox import hooked_key


def set_hooked(store: Store, player: str, hooked: bool) -> None:
    pipeline = store.redis.pipeline(transaction=False)
    for partition in range(PARTITIONS):
        (pipeline.sadd if hooked else pipeline.srem)(hooked_key(partition), player)
    pipeline.execute()


def hooked_by_partition(store: Store) -> list[set[str]]:
    pipeline = store.redis.pipeline(transaction=False)
    for partition in range(PARTITIONS):
        pipeline.smembers(hooked_key(partition))
    found: Any = pipeline.execute()
    return [{player.decode() for player in players} for players in found]
