"""Each partition's log of commits, as a Redis stream, with the reactors' checkpoints."""

from collections.abc import Iterable, Sequence
from typing import Any

import orjson

from domain.units import Millis
from service.adapters.redis.client import RedisClient, Script
from service.adapters.redis.heartbeat import heartbeat_key, partition_groups
from service.adapters.redis.keys import in_partition
from service.common.settings import Settings
from service.eventsourcing.commit_log import BATCH, Batch, Checkpoint, Lease, LogEntry
from service.eventsourcing.tasks import Task

_READ = Script("read_log")
_ADVANCE = Script("advance_log")
_LAG = Script("log_lag")


def log_key(partition: int) -> str:
    return in_partition(partition, "log")


class RedisCommitLog:
    """`followers` are the reactors that read the log. All partitions in one call must share a `heartbeat_key`."""

    def __init__(self, client: RedisClient, followers: Iterable[str], lease: Millis = Settings.log_lease_ms) -> None:
        self.client = client
        self.followers = list(followers)
        self.lease = lease

    def read(self, reactor: str, partitions: Sequence[int]) -> list[Batch]:
        found, *lease = self.client.run(_READ, self._keys(reactor, partitions), reactor, BATCH, self.lease)
        return [
            Batch(
                partitions[place], [*map(_entry, entries)], dict(map(_parked, parked[::2], parked[1::2])), Lease(*lease)
            )
            for place, entries, parked in found
        ]

    def advance(self, reactor: str, partitions: Sequence[int], lease: Lease, checkpoints: Sequence[Checkpoint]) -> None:
        plan = [
            (partitions.index(partition), position or "", [(id, _stored(tasks)) for id, tasks in parked.items()])
            for partition, position, parked in checkpoints
        ]
        keys = self._keys(reactor, partitions)
        self.client.run(_ADVANCE, keys, reactor, orjson.dumps(plan), *lease, *self.followers)

    def lag(self, reactor: str) -> Millis:
        """Returns the age of the oldest commit that the reactor has not read yet."""
        groups = partition_groups(self.client)
        return max(int(self.client.run(_LAG, self._keys(reactor, partitions), reactor)) for partitions in groups)

    def oldest(self, partition: int, count: int) -> list[LogEntry]:
        """Returns the oldest entries that some reactor has not read yet."""
        found: Any = self.client.redis.xrange(log_key(partition), count=count)
        return [_entry((position, (None, fields[b"commit"], None, None))) for position, fields in found]

    def _keys(self, reactor: str, partitions: Sequence[int]) -> list[str]:
        first = partitions[0]
        keys = [
            heartbeat_key(self.client, first),
            f"{log_key(first)}:lease:{reactor}",
            f"{log_key(first)}:saves:{reactor}",
        ]
        for log in map(log_key, partitions):
            keys += [log, f"{log}:checkpoints", f"{log}:parked:{reactor}"]
        return keys


def _entry(stored: Any) -> LogEntry:
    position, (_, commit, _, _) = stored
    aggregate_type, id, after, *event_types = commit.decode().split()
    return LogEntry(position.decode(), aggregate_type, id, int(after), tuple(event_types))


def _stored(tasks: Sequence[Task]) -> str:
    return "\n".join(task.name for task in tasks)


def _parked(id: bytes, tasks: bytes) -> tuple[str, list[Task]]:
    return id.decode(), [*map(Task.named, tasks.split(b"\n"))]
