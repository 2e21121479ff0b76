"""The API writes a heartbeat to the store. A gap in it is an outage, during which no player may run out of time.

All times here are steady times: see lua/steady_time.lua. Leases, alarms and retries go by them too.
"""

from collections.abc import Callable
from functools import partial

from domain.units import Millis
from service.adapters.redis.client import RedisClient, Script
from service.adapters.redis.keys import PARTITIONS, in_partition, shared
from service.adapters.redis.topology import Cluster
from service.eventsourcing.timers import OUTAGE, Heartbeat

BEAT_SECONDS = 0.25  # a turn clock acts only after the next heartbeat
WRITTEN_AT_MOST_EVERY: Millis = 200  # however many API processes there are

SERVER_HEARTBEAT = shared("server", "pulse")

_BEAT = Script("beat")
_READ = Script("read_heartbeat")


def heartbeat_key(client: RedisClient, partition: int) -> str:
    """On a cluster each partition can be down by itself, so each has a heartbeat. On one server they share one."""
    return in_partition(partition, "pulse") if isinstance(client.topology, Cluster) else SERVER_HEARTBEAT


def _partitions_by_key(client: RedisClient) -> dict[str, list[int]]:
    groups: dict[str, list[int]] = {}
    for partition in range(PARTITIONS):
        groups.setdefault(heartbeat_key(client, partition), []).append(partition)
    return groups


def partition_groups(client: RedisClient) -> list[list[int]]:
    """The partitions that share a heartbeat."""
    return list(_partitions_by_key(client).values())


def beats(client: RedisClient) -> list[Callable[[], None]]:
    """Returns one function for each heartbeat key. Calling the function writes that heartbeat."""
    return [partial(beat, client, key) for key in _partitions_by_key(client)]


def beat(client: RedisClient, key: str = SERVER_HEARTBEAT) -> None:
    """Writes the heartbeat, and raises if the key's node takes no writes."""
    client.run(_BEAT, [key, f"{key}:absent"], OUTAGE, WRITTEN_AT_MOST_EVERY)


def read_heartbeat(client: RedisClient, key: str) -> Heartbeat:
    return Heartbeat(*client.run(_READ, [key]))


def steady_time(client: RedisClient, partition: int) -> Millis:
    return read_heartbeat(client, heartbeat_key(client, partition)).now
