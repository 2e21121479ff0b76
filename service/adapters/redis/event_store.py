"""One Redis stream for each aggregate, and the one script that appends to it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from itertools import count
from typing import Any

import orjson

from domain.units import Json, Timer
from service.adapters.redis import identity
from service.adapters.redis.archive_marks import PURGED, ArchiveMarks, marks_key
from service.adapters.redis.client import RedisClient, Script
from service.adapters.redis.commit_log import log_key
from service.adapters.redis.heartbeat import heartbeat_key
from service.adapters.redis.keys import PARTITIONS, PREFIX, in_partition, partition_of
from service.adapters.redis.outbox import ANNOUNCED_WITHIN, alarms_key, outbox_key
from service.adapters.redis.packing import pack, unpack
from service.adapters.redis.subscriber import Subscriber
from service.adapters.redis.timers import RedisTimers, timers_key
from service.adapters.redis.webhook_subscribers import subscribers_key
from service.eventsourcing.chain import Sealed
from service.eventsourcing.event_store import PAGE, Conflict, Extras, Opening
from service.eventsourcing.idempotency import Repeat, RequestKey

_COMMIT = Script("commit")
_DROP = Script("drop_archived")
_OPEN = Script("open")


class StreamKeys:
    def __init__(self, kind: str, id: str) -> None:
        self.partition = partition_of(id)
        self.events = in_partition(self.partition, f"{kind}:{id}")  # also names the channel for its commits
        self.requests = f"{self.events}:requests"
        self.secrets = f"{self.events}:secrets"
        self.snapshots = f"{self.events}:snapshots"
        self.archived = marks_key(id)


class RedisEventStore:
    def __init__(self, client: RedisClient, subscriber: Subscriber, timers: RedisTimers) -> None:
        self.client = client
        self.subscriber = subscriber
        self.timers = timers
        self.marks = ArchiveMarks(client)
        self.partition_keys = [
            (outbox_key(n), alarms_key(n), subscribers_key(n), timers_key(n), heartbeat_key(client, n), log_key(n))
            for n in range(PARTITIONS)
        ]

    def stream(self, kind: str, id: str) -> "RedisStream":
        return RedisStream(self, kind, id)

    def raise_format(self, needed: int) -> None:
        identity.raise_format(self.client, needed)

    def ids(self, kind: str) -> Iterator[str]:
        seen: set[bytes] = set()
        for key in self.client.redis.scan_iter(match=f"{PREFIX}{{p*}}:{kind}:*", count=1000, _type="stream"):
            if key not in seen:
                seen.add(key)
                yield key.decode().rpartition(":")[2]


class RedisStream:
    def __init__(self, store: RedisEventStore, kind: str, id: str) -> None:
        self.store = store
        self.client = store.client
        self.kind = kind
        self.id = id
        self.keys = own = StreamKeys(kind, id)
        self._commit_keys = (
            own.events,
            own.requests,
            own.secrets,
            own.snapshots,
            *store.partition_keys[own.partition],
            own.archived,
        )

    def append(self, version: int, head: str, sealed: Sealed, extras: Extras) -> Repeat | None:
        key, snapshot, types = extras.key, extras.snapshot, " ".join(event["type"] for event in sealed.events)
        plan: Json = {"new_head": sealed.events[-1]["hash"], "logged": f"{self.kind} {self.id} {version} {types}"}
        if key:
            plan.update(key=key.digest, record=key.record(version + 1, version + len(sealed.raw)))
        if extras.tasks:
            plan["tasks"] = [(task.name, task.delay, task.if_subscribed) for task in extras.tasks]
        if extras.starts:
            plan["timer"] = [*extras.starts]
        if extras.stops_timer:
            plan["alarm"] = 0
        if extras.secrets:
            plan["secrets"] = extras.secrets
        if snapshot:
            plan["replace_snapshot"] = snapshot.replaces_newest
        answer = self._commit(version, head, plan, snapshot.data if snapshot else b"", sealed.raw)
        if answer == 0:
            raise Conflict
        return key.repeat(answer) if key and answer != 1 else None

    def repeat_of(self, key: RequestKey) -> Repeat | None:
        record = self.client.acknowledged("HGET", self.keys.requests, key.digest)
        return key.repeat(record) if record else None

    def requests(self) -> dict[str, str]:
        """The record of each idempotency key."""
        found: Any = self.client.redis.hgetall(self.keys.requests)
        return {digest.decode(): record.decode() for digest, record in found.items()}

    def archived_version(self) -> int | None:
        """Returns the stream's last version if the stream is archived, and None if it is not, or is lost or purged."""
        mark = self.store.marks.get(self.id)
        return mark if mark and mark != PURGED else None

    def drop_as_archived(self, version: int, head: str) -> bool:
        """Deletes the archived stream from Redis. Returns False if its last event is no longer this one.

        `version` becomes its mark, so with `PURGED` this purges the stream.
        """
        own = self.keys
        keys = (own.archived, own.events, own.requests, own.secrets, own.snapshots)
        return bool(self.client.run(_DROP, keys, self.id, version, head, bytes.fromhex(head), acknowledged=True))

    def pages(self, after: int = 0, upto: int | None = None) -> Iterator[list[bytes]]:
        key, end = self.keys.events, "+" if upto is None else upto
        while upto is None or after < upto:
            entries = self.client.send(key, "XRANGE", key, after + 1, end, "COUNT", PAGE)
            if entries:
                # redis-py's client makes a dict of an entry's one field, and the multiplexer leaves it a list.
                events = (each[b"event"] if isinstance(each, dict) else each[1] for _, each in entries)
                yield [*map(unpack, events, count(after + 1))]
            if len(entries) < PAGE:
                return
            after += PAGE

    def events(self, after: int = 0, upto: int | None = None) -> Iterator[Json]:
        for page in self.pages(after, upto):
            yield from map(orjson.loads, page)

    def open(self, upto: int | None = None) -> Opening | None:
        keys = (self.keys.events, self.keys.secrets, self.keys.snapshots)
        exists, flat, snapshots = self.client.run(_OPEN, keys, "+inf" if upto is None else upto)
        texts = [item.decode() for item in flat]
        secrets = dict(zip(texts[::2], texts[1::2], strict=True))
        return Opening(secrets, snapshots[0] if snapshots else None) if exists else None

    def subscribe(self, listener: Callable[[str | None], None]) -> AbstractContextManager[None]:
        def hear(message: bytes | None) -> None:
            listener(message.removeprefix(b"head ").decode(errors="replace") if message else None)

        return self.store.subscriber.listening(self.keys.events, hear)

    def snapshots(self, upto: int) -> dict[int, bytes]:
        found: Any = self.client.redis.zrangebyscore(self.keys.snapshots, 0, upto, withscores=True)
        return {int(version): data for data, version in found}

    def replace_snapshots(self, upto: int, snapshots: Mapping[int, bytes]) -> None:
        self.client.redis.zremrangebyscore(self.keys.snapshots, 0, upto)
        if snapshots:
            self.client.redis.zadd(self.keys.snapshots, {data: version for version, data in snapshots.items()})

    def alarm_fits(self, timer: Timer | None) -> bool:
        alarm: Any = self.client.redis.zscore(alarms_key(self.keys.partition), self.id)
        if timer is None or alarm is None:
            return timer is None and alarm is None
        reading = self.store.timers.read(self.id, timer)
        return bool(alarm == reading.end) or reading.run_out  # a due alarm's score may be the end of its lease

    def reset_alarm(self, version: int, head: str, timer: Timer | None) -> None:
        self._commit(version, head, {"alarm": self.store.timers.read(self.id, timer).end if timer else 0})

    def _commit(self, version: int, head: str, plan: Json, snapshot: bytes = b"", events: Sequence[bytes] = ()) -> Any:
        return self.client.run(
            _COMMIT,
            self._commit_keys,
            orjson.dumps({"id": self.id, "version": version, "head": head, **plan}),
            snapshot,
            bytes.fromhex(head),
            self.client.channel_suffix,
            ANNOUNCED_WITHIN,
            *map(pack, events, count(version + 1)),
            acknowledged=True,
        )
