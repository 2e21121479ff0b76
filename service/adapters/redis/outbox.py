"""Work that a commit leaves to be done, and the alarms of tables' clocks. Both are leased, never popped.

Their scores are steady times: see lua/steady_time.lua.
"""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import Any, NamedTuple

import orjson

from domain.units import Json, Millis
from service.adapters.redis.client import RedisClient, Script
from service.adapters.redis.heartbeat import Heartbeat, heartbeat_key, steady_time
from service.adapters.redis.keys import PARTITIONS, in_partition, partition_of
from service.common.times import format_time

LEASE: Millis = 3000
BACKSTOP: Millis = 3000  # the delay of a task that its request does itself, and leaves here in case it dies first
CLAIM_AT_ONCE = 100
RETRY_AT_MOST_EVERY: Millis = 5 * 60 * 1000

_CLAIM = Script("claim")
_DUE = Script("due")


class Task(NamedTuple):
    kind: str  # a module in service/jobs/kinds
    subject: str  # the id of a table, a book or the like; it decides the partition
    details: tuple[str | int, ...] = ()
    delay: Millis = 0
    if_subscribed: str = ""  # a commit writes the task only if this player has a webhook

    @property
    def name(self) -> str:
        return orjson.dumps([self.kind, self.subject, *self.details]).decode()

    @property
    def id(self) -> str:
        return sha256(self.name.encode()).hexdigest()[:32]

    @classmethod
    def named(cls, name: str | bytes) -> "Task":
        kind, subject, *details = orjson.loads(name)
        return cls(kind, subject, tuple(details))


def outbox_key(partition: int) -> str:
    """Its channel says when there is new work."""
    return in_partition(partition, "outbox")


def alarms_key(partition: int) -> str:
    return in_partition(partition, "alarms")


def timers_key(partition: int) -> str:
    """By table: when its timer started, by its events and in steady time."""
    return in_partition(partition, "timers")


def subscribers_key(partition: int) -> str:
    """The players who have webhooks. Every partition has a copy, so that a commit can consult it."""
    return in_partition(partition, "hooked")


def _failures_key(partition: int) -> str:
    return in_partition(partition, "failures")


def _failure_name(task: Task) -> str:
    """Whatever started a table's clock job, it is the table's alarm that tries again."""
    return task._replace(details=()).name if task.kind == "clock" else task.name


def _entry(task: Task) -> tuple[str, str]:
    """The sorted set that schedules it, and its member there."""
    partition = partition_of(task.subject)
    return (alarms_key(partition), task.subject) if task.kind == "clock" else (outbox_key(partition), task.name)


class Outbox:
    def __init__(self, store: RedisClient) -> None:
        self.store = store

    def add(self, task: Task) -> None:
        """If it is there already, this can only bring it forward."""
        key = outbox_key(partition := partition_of(task.subject))
        self.store.redis.zadd(key, {task.name: steady_time(self.store, partition) + task.delay}, lt=True)
        self.store.redis.spublish(self.store.channel(key), "")

    def due(self, partitions: list[int]) -> tuple[Heartbeat, set[int]]:
        """The heartbeat that these partitions share, and those with due work. An idle store is not written to."""
        keys = [key(partition) for partition in partitions for key in (outbox_key, alarms_key)]
        heartbeat, places = self.store.run(_DUE, [heartbeat_key(self.store, partitions[0]), *keys])
        return Heartbeat(*heartbeat), {partitions[place // 2] for place in places}

    def claim(self, partition: int) -> list[Task]:
        """Leases the due tasks, and the due alarms as tasks of kind `clock`."""
        keys = (heartbeat_key(self.store, partition), alarms_key(partition), outbox_key(partition))
        alarms, tasks = self.store.run(_CLAIM, keys, LEASE, CLAIM_AT_ONCE)
        return [*(Task("clock", table.decode()) for table in alarms), *map(Task.named, tasks)]

    def alarms_before(self, partitions: list[int], time: Millis) -> Iterator[str]:
        for partition in partitions:
            tables: Any = self.store.redis.zrangebyscore(alarms_key(partition), "-inf", time)
            yield from (table.decode() for table in tables)

    def done(self, task: Task) -> None:
        partition = partition_of(task.subject)
        pipeline = self.store.redis.pipeline(transaction=False)
        pipeline.hdel(_failures_key(partition), task.name, _failure_name(task))
        pipeline.zrem(outbox_key(partition), task.name)
        pipeline.execute()

    def postpone(self, task: Task, delay: Millis) -> None:
        key, member = _entry(task)
        self.store.redis.zadd(key, {member: steady_time(self.store, partition_of(task.subject)) + delay}, xx=True)

    def failed(self, task: Task, error: str, at: Millis) -> None:
        """Records the failure for the operator, and backs off so that the task blocks no other."""
        key, name = _failures_key(partition_of(task.subject)), _failure_name(task)
        before: Any = self.store.redis.hget(key, name)
        attempts = orjson.loads(before)["attempts"] + 1 if before else 1
        failure = {"kind": task.kind, "subject": task.subject, "attempts": attempts, "error": error}
        self.store.redis.hset(key, name, orjson.dumps({**failure, "at": format_time(at)}))
        self.postpone(task, min(500 << min(attempts, 20), RETRY_AT_MOST_EVERY))

    def forget_failure(self, task: Task) -> None:
        self.store.redis.hdel(_failures_key(partition_of(task.subject)), task.name, _failure_name(task))

    def dismiss(self, task: Task) -> None:
        """Gives up on a task that keeps failing."""
        self.store.redis.zrem(*_entry(task))
        self.forget_failure(task)

    def failures(self) -> dict[Task, Json]:
        """The tasks whose last attempt failed, each with its id, kind, subject, attempts, error and time."""
        found = {Task.named(name): each for some in self._each("hgetall", _failures_key) for name, each in some.items()}
        return {task: {"id": task.id, **orjson.loads(failure)} for task, failure in found.items()}

    def pending(self) -> list[Task]:
        return [Task.named(name) for some in self._each("zrange", outbox_key, 0, -1) for name in some]

    def size(self) -> int:
        return sum(self._each("zcard", outbox_key))

    def age(self) -> Millis:
        """How long the oldest due task has waited for a dispatcher."""
        firsts = enumerate(self._each("zrange", outbox_key, 0, 0, False, True))
        waits = (steady_time(self.store, partition) - int(first[0][1]) for partition, first in firsts if first)
        return max([0, *waits])

    def _each(self, command: str, key: Any, *args: int) -> Iterable[Any]:
        pipeline = self.store.redis.pipeline(transaction=False)
        for partition in range(PARTITIONS):
            getattr(pipeline, command)(key(partition), *args)
        return pipeline.execute()
