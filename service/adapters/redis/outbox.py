"""The outbox of tasks, and the alarms of tables' clocks. A worker leases an entry, so it outlives a crash.

Their scores are steady times: see lua/steady_time.lua.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Any, NamedTuple

import orjson

from domain.units import Json, Millis
from service.adapters.redis.client import RedisClient, Script
from service.adapters.redis.heartbeat import heartbeat_key, steady_time
from service.adapters.redis.keys import PARTITIONS, in_partition, partition_of
from service.adapters.redis.subscriber import Listener, Subscriber
from service.adapters.redis.timers import timers_key
from service.common.settings import Settings
from service.common.times import format_time
from service.eventsourcing.tasks import ALARM, Task
from service.eventsourcing.timers import OUTAGE, Heartbeat

CLAIM_AT_ONCE = 100
# Whoever schedules work that is due sooner than this must announce it. Dispatchers find later work by themselves.
ANNOUNCED_WITHIN: Millis = 10_000
RETRY_AT_MOST_EVERY: Millis = 5 * 60 * 1000

_CLAIM = Script("claim")


class Claim(NamedTuple):
    heartbeat: Heartbeat
    tasks: list[Task]
    next_due: dict[int, Millis | None]  # by partition: when its first task or alarm is due, or its first lease ends


def outbox_key(partition: int) -> str:
    """The channel of the same name announces new tasks."""
    return in_partition(partition, "outbox")


def alarms_key(partition: int) -> str:
    return in_partition(partition, "alarms")


def _failures_key(partition: int) -> str:
    return in_partition(partition, "failures")


def _failure_name(task: Task) -> str:
    """A table's clock jobs share one failure record, because its one alarm retries all of them."""
    return task._replace(details=()).name if task.kind == ALARM else task.name


def _entry(task: Task) -> tuple[str, str]:
    """The sorted set that schedules it, and its member there."""
    partition = partition_of(task.subject)
    return (alarms_key(partition), task.subject) if task.kind == ALARM else (outbox_key(partition), task.name)


class RedisOutbox:
    def __init__(self, client: RedisClient, subscriber: Subscriber, settings: Settings) -> None:
        self.client = client
        self.subscriber = subscriber
        self.lease: Millis = settings.outbox_lease_ms

    def announcements(self, partition: int, listener: Listener) -> AbstractContextManager[None]:
        """Calls the listener when the partition may have new work that is due within `ANNOUNCED_WITHIN`."""
        return self.subscriber.listening(outbox_key(partition), listener)

    def add(self, task: Task) -> None:
        """If it is there already, this can only bring it forward."""
        key = outbox_key(partition := partition_of(task.subject))
        self.client.send(key, "ZADD", key, "LT", steady_time(self.client, partition) + task.delay, task.name)
        self._announce(partition)

    def _announce(self, partition: int) -> None:
        self.client.send(key := outbox_key(partition), "SPUBLISH", self.client.channel(key), "")

    def holds(self, task: Task) -> bool:
        key, member = _entry(task)
        return self.client.send(key, "ZSCORE", key, member) is not None

    def tasks_in(self, partition: int) -> list[Task]:
        names: Any = self.client.redis.zrange(outbox_key(partition), 0, -1)
        return [*map(Task.named, names)]

    def claim(self, group: Sequence[int], partitions: Sequence[int]) -> Claim:
        """Leases the due tasks, and the due alarms as tasks whose one detail is their owner, if that is known.

        `partitions` are some or none of a group that shares a heartbeat. They go in one script, because each write
        waits for the disk.
        """
        keys = [heartbeat_key(self.client, group[0])]
        keys += [key(partition) for partition in partitions for key in (alarms_key, outbox_key, timers_key)]
        heartbeat, found = self.client.run(_CLAIM, keys, self.lease, CLAIM_AT_ONCE, OUTAGE)
        claim = Claim(Heartbeat(*heartbeat), [], {})
        for partition, (alarms, tasks, timers, next_due) in zip(partitions, found, strict=True):
            owners = (b"".join(timer.split()[2:]).decode() for timer in timers)
            claim.tasks.extend(Task(ALARM, id.decode(), (owner,)) for id, owner in zip(alarms, owners, strict=True))
            claim.tasks.extend(map(Task.named, tasks))
            claim.next_due[partition] = next_due
        return claim

    def alarms_before(self, partitions: list[int], time: Millis) -> Iterator[str]:
        for partition in partitions:
            tables: Any = self.client.redis.zrangebyscore(alarms_key(partition), "-inf", time)
            yield from (table.decode() for table in tables)

    def done(self, task: Task) -> None:
        partition = partition_of(task.subject)
        pipeline = self.client.redis.pipeline(transaction=False)
        pipeline.hdel(_failures_key(partition), task.name, _failure_name(task))
        pipeline.zrem(outbox_key(partition), task.name)
        pipeline.execute()

    def postpone(self, task: Task, delay: Millis) -> None:
        (key, member), partition = _entry(task), partition_of(task.subject)
        self.client.send(key, "ZADD", key, "XX", steady_time(self.client, partition) + delay, member)
        if delay < ANNOUNCED_WITHIN:
            self._announce(partition)

    def failed(self, task: Task, error: str, at: Millis) -> None:
        """Records the failure for the operator, and backs off so that the task blocks no other."""
        key, name = _failures_key(partition_of(task.subject)), _failure_name(task)
        before: Any = self.client.redis.hget(key, name)
        attempts = orjson.loads(before)["attempts"] + 1 if before else 1
        failure = {"kind": task.kind, "subject": task.subject, "attempts": attempts, "error": error}
        self.client.redis.hset(key, name, orjson.dumps({**failure, "at": format_time(at)}))
        self.postpone(task, min(500 << min(attempts, 20), RETRY_AT_MOST_EVERY))

    def forget_failure(self, task: Task) -> None:
        self.client.redis.hdel(_failures_key(partition_of(task.subject)), task.name, _failure_name(task))

    def dismiss(self, task: Task) -> None:
        self.client.redis.zrem(*_entry(task))
        self.forget_failure(task)

    def failures(self) -> dict[Task, Json]:
        found = {Task.named(name): each for some in self._each("hgetall", _failures_key) for name, each in some.items()}
        return {task: {"id": task.id, **orjson.loads(failure)} for task, failure in found.items()}

    def size(self) -> int:
        return sum(self._each("zcard", outbox_key))

    def age(self) -> Millis:
        """How long the oldest due task has waited for a dispatcher."""
        firsts = enumerate(self._each("zrange", outbox_key, 0, 0, False, True))
        waits = (steady_time(self.client, partition) - int(first[0][1]) for partition, first in firsts if first)
        return max([0, *waits])

    def _each(self, command: str, key: Any, *args: int) -> Iterable[Any]:
        pipeline = self.client.redis.pipeline(transaction=False)
        for partition in range(PARTITIONS):
            getattr(pipeline, command)(key(partition), *args)
        return pipeline.execute()
