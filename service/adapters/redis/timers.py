"""How long an aggregate's timer has run, by steady time: see lua/steady_time.lua."""

from typing import Any, NamedTuple

from domain.units import Millis, Timer
from service.adapters.redis.client import RedisClient
from service.adapters.redis.heartbeat import Heartbeat, heartbeat_key, read_heartbeat
from service.adapters.redis.keys import in_partition, partition_of


class TimerReading(NamedTuple):
    start: Millis
    end: Millis
    heartbeat: Heartbeat

    @property
    def run_out(self) -> bool:
        return self.heartbeat.now >= self.end

    @property
    def interrupted(self) -> bool:
        """Whether an outage has ended since it started."""
        return self.start < self.heartbeat.resumed

    @property
    def served_to_the_end(self) -> bool:
        return self.heartbeat.last >= self.end


def timers_key(partition: int) -> str:
    """A hash by aggregate id of its timer's start, both as its events give it and in steady time, and its owner."""
    return in_partition(partition, "timers")


class Timers:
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
