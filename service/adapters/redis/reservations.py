"""What a player's requests are creating right now, so that a cap counts that too, or another request waits."""

import random
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from domain.units import Millis
from service.adapters.redis.client import STORE_ERRORS, RedisClient, Script
from service.adapters.redis.heartbeat import heartbeat_key
from service.adapters.redis.keys import in_partition, partition_of
from service.eventsourcing.event_store import Conflict
from service.eventsourcing.ids import new_id

LAPSES_AFTER: Millis = 60_000
WAITS_SECONDS = 3

_RESERVE = Script("reserve")


@contextmanager
def reserved(client: RedisClient, player: str, what: str, id: str) -> Iterator[set[str]]:
    """Reserves `id` while the block runs, and yields every reserved id. Two requests may reserve the same id."""
    partition, mine = partition_of(player), f"{id} {new_id()}"
    key = in_partition(partition, f"reserved:{player}:{what}")
    everyone = client.run(_RESERVE, [heartbeat_key(client, partition), key], mine, LAPSES_AFTER)
    unknown_outcome = False
    try:
        yield {each.decode().partition(" ")[0] for each in everyone}
    except STORE_ERRORS:
        unknown_outcome = True  # it may have been created and not yet listed, so the reservation stays
        raise
    finally:
        if not unknown_outcome:
            with suppress(*STORE_ERRORS):
                client.redis.zrem(key, mine)


@contextmanager
def one_side_at_a_time(client: RedisClient, player: str, what: str, side: str) -> Iterator[None]:
    """Blocks with the same `side` may run together, and never with one of another side."""
    until = time.monotonic() + WAITS_SECONDS
    while time.monotonic() < until:
        with reserved(client, player, what, side) as sides:
            if sides == {side}:
                yield
                return
        time.sleep(random.uniform(0, 0.1))
    raise Conflict
