"""What a player's requests are creating right now, so that a cap counts that too."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from domain.units import Millis
from service.adapters.redis.client import STORE_ERRORS, RedisClient, Script
from service.adapters.redis.heartbeat import heartbeat_key
from service.adapters.redis.keys import in_partition, new_id, partition_of

LAPSES_AFTER: Millis = 60_000

_RESERVE = Script("reserve")


@contextmanager
def reserved(store: RedisClient, player: str, what: str, id: str) -> Iterator[set[str]]:
    """Gives the ids of all that are reserved, with this one. Two requests may reserve one id."""
    partition, mine = partition_of(player), f"{id} {new_id()}"
    key = in_partition(partition, f"reserved:{player}:{what}")
    everyone = store.run(_RESERVE, [heartbeat_key(store, partition), key], mine, LAPSES_AFTER)
    unknown_outcome = False
    try:
        yield {each.decode().partition(" ")[0] for each in everyone}
    except STORE_ERRORS:
        unknown_outcome = True  # it may exist and not be listed yet, so its place is kept
        raise
    finally:
        if not unknown_outcome:
            with suppress(*STORE_ERRORS):
                store.redis.zrem(key, mine)
