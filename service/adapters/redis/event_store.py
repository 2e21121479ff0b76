"""One Redis stream for each table and each book, and the one script that appends to it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Any, Literal, NamedTuple, TypeAlias

import orjson

from domain.units import Json, Millis
from service.adapters.redis.client import RedisClient, Script
from service.adapters.redis.heartbeat import heartbeat_key
from service.adapters.redis.idempotency import Repeat, RequestKey
from service.adapters.redis.keys import PREFIX, in_partition, partition_of
from service.adapters.redis.outbox import Task, alarms_key, outbox_key, subscribers_key, timers_key
from service.adapters.redis.packing import pack, unpack

Kind: TypeAlias = Literal["table", "book"]

PAGE = 250
ATTEMPTS = 50  # at one command; each conflict means that another command succeeded
NO_ALARM: Millis = 0

_COMMIT = Script("commit")
_OPEN = Script("open")


class Conflict(Exception):
    """The stream is not as the caller last saw it. Catch up, and decide again."""


class Snapshot(NamedTuple):
    data: bytes
    replaces_newest: bool


class Stream:
    def __init__(self, store: RedisClient, kind: Kind, id: str) -> None:
        self.store = store
        self.kind = kind
        self.id = id
        self.partition = partition_of(id)
        self.key = in_partition(self.partition, f"{kind}:{id}")
        self.requests_key = f"{self.key}:requests"
        self.secrets_key = f"{self.key}:secrets"
        self.snapshots_key = f"{self.key}:snapshots"

    def append(
        self,
        version: int,
        head: str,
        events: Sequence[bytes],
        *,
        key: RequestKey | None = None,
        tasks: Sequence[Task] = (),
        timer: tuple[Millis, Millis] | None = None,
        alarm: Millis | None = None,
        secrets: Mapping[str, str] | None = None,
        snapshot: Snapshot | None = None,
    ) -> Repeat | None:
        """Commits everything or nothing. Returns the first commit's versions if `key` has been used.

        `timer` is a start, as the events give it, and a length: it starts now, and sets the alarm. Or else
        `alarm` sets that outright, in steady time.
        """
        plan: Json = {"id": self.id, "version": version, "head": head}
        if events:
            plan["new_head"] = events[-1][-66:-2].decode()
        if key:
            plan.update(key=key.digest, record=key.record(version + 1, version + len(events)))
        if tasks:
            plan["tasks"] = [(task.name, task.delay, task.if_subscribed) for task in tasks]
        if timer:
            plan["timer"] = [*timer]
        if alarm is not None:
            plan["alarm"] = alarm
        if secrets:
            plan["secrets"] = secrets
        if snapshot:
            plan["replace_snapshot"] = snapshot.replaces_newest
        keys = (
            self.key,
            self.requests_key,
            self.secrets_key,
            self.snapshots_key,
            outbox_key(self.partition),
            alarms_key(self.partition),
            subscribers_key(self.partition),
            timers_key(self.partition),
            heartbeat_key(self.store, self.partition),
        )
        answer = self.store.run(
            _COMMIT,
            keys,
            orjson.dumps(plan),
            snapshot.data if snapshot else b"",
            bytes.fromhex(head),
            self.store.channel_suffix,
            *map(pack, events, count(version + 1)),
            acknowledged=True,
        )
        if answer == 0:
            raise Conflict
        return key.repeat(answer) if key and answer != 1 else None

    def repeat_of(self, key: RequestKey) -> Repeat | None:
        record = self.store.acknowledged("HGET", self.requests_key, key.digest)
        return key.repeat(record) if record else None

    def pages(self, after: int = 0, upto: int | None = None) -> Iterator[list[bytes]]:
        """The stored events after one version and up to another, or to the end."""
        while upto is None or after < upto:
            end = "+" if upto is None else upto
            entries = self.store.send(self.key, "XRANGE", self.key, after + 1, end, "COUNT", PAGE)
            if entries:
                # redis-py makes a dict of an entry's one field, and the shared line leaves it a list.
                events = (each[b"event"] if isinstance(each, dict) else each[1] for _, each in entries)
                yield [*map(unpack, events, count(after + 1))]
            if len(entries) < PAGE:
                return
            after += PAGE

    def events(self, after: int = 0, upto: int | None = None) -> Iterator[Json]:
        for page in self.pages(after, upto):
            yield from map(orjson.loads, page)

    def open(self, upto: int | None = None) -> tuple[dict[str, str], bytes | None]:
        """The secrets, and the newest snapshot that is not past `upto`."""
        keys = (self.secrets_key, self.snapshots_key)
        flat, snapshots = self.store.run(_OPEN, keys, "+inf" if upto is None else upto)
        texts = [item.decode() for item in flat]
        return dict(zip(texts[::2], texts[1::2], strict=True)), snapshots[0] if snapshots else None

    def snapshots(self, upto: int) -> dict[int, bytes]:
        found: Any = self.store.redis.zrangebyscore(self.snapshots_key, 0, upto, withscores=True)
        return {int(version): data for data, version in found}

    def replace_snapshots(self, upto: int, snapshots: Mapping[int, bytes]) -> None:
        self.store.redis.zremrangebyscore(self.snapshots_key, 0, upto)
        if snapshots:
            self.store.redis.zadd(self.snapshots_key, {data: version for version, data in snapshots.items()})

    def started(self, start: Millis) -> Millis:
        """In steady time, when the timer began whose start the events give as `start`."""
        kept: Any = self.store.redis.hget(timers_key(self.partition), self.id)
        in_events, steady = map(int, kept.split()) if kept else (None, 0)
        return steady if in_events == start else start  # the first release kept no such record

    def alarm(self) -> Millis | None:
        score: Any = self.store.redis.zscore(alarms_key(self.partition), self.id)
        return None if score is None else int(score)


def announced_head(message: bytes) -> str:
    """The hash of a commit's last event, from the message on the stream's channel."""
    return message.removeprefix(b"head ").decode(errors="replace")


def stream_ids(store: RedisClient, kind: Kind) -> Iterator[str]:
    """Every table or book, in no order, from the streams themselves."""
    seen: set[bytes] = set()
    for key in store.redis.scan_iter(match=f"{PREFIX}{{p*}}:{kind}:*", count=1000, _type="stream"):
        if key not in seen:
            seen.add(key)
            yield key.decode().rpartition(":")[2]
