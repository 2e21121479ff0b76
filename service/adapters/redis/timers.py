"""How long an aggregate's timer has run, by steady time: see lua/steady_time.lua."""

from typing import Any

from domain.units import Timer
from service.adapters.redis.client import RedisClient
from service.adapters.redis.heartbeat import heartbeat_key, read_heartbeat
from service.adapters.redis.keys import in_partition, partition_of
from service.eventsourcing.timers import TimerReading


def timers_key(partition: int) -> str:
    """A hash by aggregate id. Each value holds the timer's start in event time and in steady time, and its owner."""
    return in_partition(partition, "timers")


class RedisTimers:
    def __init__(self, client: RedisClient) -> None:
        self.client = client

    def read(self, id: str, timer: Timer) -> TimerReading:
        partition = partition_of(id)
        kept: Any = self.client.redis.hget(timers_key(partition), id)
        in_events, steady = map(int, kept.split()[:2]) if kept else (None, 0)
        start = steady if in_events == timer.start else timer.start  # the first release kept no such record
        return TimerReading(
            start, start + timer.length, read_heartbeat(self.client, heartbeat_key(self.client, partition))
        )
