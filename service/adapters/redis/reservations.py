"""Records a player's work in progress, so that caps can count it and conflicting work can wait."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from domain.units import Millis
from service.adapters.redis.client import STORE_ERRORS, RedisClient, Script
from service.adapters.redis.heartbeat import heartbeat_key
from service.adapters.redis.keys import in_partition, partition_of
from service.eventsourcing.ids import new_id

LAPSES_AFTER: Millis = 60_000

_RESERVE = Script("reserve")


class RedisReservations:
    def __init__(self, client: RedisClient) -> None:
        self.client = client

    @contextmanager
    def reserved(self, player: str, what: str, id: str, lapses_after: Millis = LAPSES_AFTER) -> Iterator[set[str]]:
        partition, mine = partition_of(player), f"{id} {new_id()}"
        key = in_partition(partition, f"reserved:{player}:{what}")
        everyone = self.client.run(_RESERVE, [heartbeat_key(self.client, partition), key], mine, lapses_after)
        unknown_outcome = False
        try:
            yield {each.decode().partition(" ")[0] for each in everyone}
        except STORE_ERRORS:
            unknown_outcome = True  # a write may have happened and not be listed yet, so the reservation stays
            raise
        finally:
            if not unknown_outcome:
                with suppress(*STORE_ERRORS):
                    self.client.send(key, "ZREM", key, mine)
