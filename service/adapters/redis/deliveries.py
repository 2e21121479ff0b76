"""Webhook deliveries: a log for each webhook, and a sorted set of the due ones for each player or application."""

from typing import Any

import orjson

from domain.units import Json, Millis
from service.adapters.redis.client import RedisClient, Script
from service.adapters.redis.documents import swap_field
from service.adapters.redis.heartbeat import heartbeat_key, steady_time
from service.adapters.redis.keys import in_partition, partition_of
from service.adapters.redis.outbox import outbox_key
from service.adapters.redis.webhook_subscribers import subscribers_key
from service.common.paging import first_page
from service.eventsourcing.ids import is_id
from service.eventsourcing.meter import ENTRY_BYTES, count_written
from service.eventsourcing.tasks import Task

LOG_LENGTH = 1000  # for each webhook
_READ_THE_FEED = "feed "  # an entry among the due deliveries, for when an application's feed may have a new item

_POST = Script("post_delivery")
_RECORD_ATTEMPT = Script("record_attempt")
_RESCHEDULE = Script("reschedule_deliveries")
_WAKE = Script("wake_deliverer")


class RedisDeliveries:
    def __init__(self, client: RedisClient) -> None:
        self.client = client

    def of(self, owner: str) -> "RedisDeliveryQueue":
        return RedisDeliveryQueue(self.client, owner)


class RedisDeliveryQueue:
    def __init__(self, client: RedisClient, owner: str) -> None:
        self.client = client
        self.owner = owner
        self.task = Task("deliver", owner)
        self.partition = partition_of(owner)
        self.outbox = outbox_key(self.partition)
        self.due = in_partition(self.partition, f"deliveries:{owner}")

    def post(self, delivery: Json, *, again: bool = False) -> None:
        webhook = delivery["webhook"]
        keys = (*self._log(webhook), self.due, self.outbox)
        record, channel = _record(delivery), self.client.channel(self.outbox)
        count_written("delivery", len(record) + ENTRY_BYTES)
        self.client.run(
            _POST, keys, webhook, delivery["id"], record, self._now(), self.task.name, LOG_LENGTH, int(again), channel
        )

    def wake(self) -> None:
        keys = (subscribers_key(self.partition), self.due, self.outbox, heartbeat_key(self.client, self.partition))
        self.client.run(_WAKE, keys, self.owner, _READ_THE_FEED, self.task.name, self.client.channel(self.outbox))

    def feed_cursor(self, webhook: str) -> str | None:
        found: Any = self.client.redis.get(self._cursor(webhook))
        return found.decode() if found else None

    def move_feed_cursor(self, webhook: str, cursor: str) -> None:
        self.client.redis.set(self._cursor(webhook), cursor)

    def next_due(self) -> tuple[str, str] | None:
        found: Any = self.client.redis.zrangebyscore(self.due, 0, self._now(), start=0, num=1)
        webhook, _, id = found[0].decode().partition(" ") if found else ("", "", "")
        return (webhook, id) if found else None

    def get(self, webhook: str, id: str) -> Json | None:
        found: Any = self.client.redis.hget(self._log(webhook)[0], id) if is_id(id) else None
        return orjson.loads(found) if found else None

    def record_attempt(self, webhook: str, id: str, delivery: Json | None, pause: Millis | None) -> None:
        keys = (self._log(webhook)[0], self.due)
        self.client.run(
            _RECORD_ATTEMPT,
            keys,
            webhook,
            id,
            _record(delivery) if delivery else b"",
            self._now() + pause if pause else 0,
        )

    def hold(self, webhook: str, pause: Millis) -> None:
        self.client.redis.set(self._hold(webhook), self._now() + pause)

    def held_for(self, webhook: str) -> Millis:
        until: Any = self.client.redis.get(self._hold(webhook))
        return max(0, int(until) - self._now()) if until else 0

    def reschedule_task(self) -> None:
        self.client.run(_RESCHEDULE, (self.due, self.outbox), self.task.name, self.client.channel(self.outbox))

    def page(self, webhook: str, before: str | None, limit: int) -> tuple[list[Json], str | None]:
        records, order = self._log(webhook)
        ids: Any = self.client.redis.zrevrangebyscore(order, f"({before}" if before else "+inf", 0, 0, limit + 1, True)
        page, next = first_page(ids, limit, lambda scored: int(scored[1]))
        found: Any = self.client.redis.hmget(records, [id for id, _ in page]) if page else []
        return [orjson.loads(each) for each in found if each], next

    def erase_external_id(self, webhook: str, player: str) -> None:
        """A record that changes meanwhile is left alone, since every write leaves the external id out."""
        key = self._log(webhook)[0]
        records: Any = self.client.redis.hvals(key)
        for record in records:
            delivery = orjson.loads(record)
            if delivery["payload"].get("player") == player and "external_id" in delivery["payload"]:
                swap_field(self.client, key, delivery["id"], record, _record(delivery))

    def drop_log(self, webhook: str) -> None:
        if ids := self.client.send(self.due, "ZRANGE", self._log(webhook)[1], 0, -1):
            self.client.send(self.due, "ZREM", self.due, *(f"{webhook} {id.decode()}" for id in ids))
        self.client.redis.delete(*self._log(webhook), self._hold(webhook), self._cursor(webhook))

    def _cursor(self, webhook: str) -> str:
        return f"{self.due}:{webhook}:cursor"

    def _now(self) -> Millis:
        return steady_time(self.client, self.partition)

    def _hold(self, webhook: str) -> str:
        return f"{self.due}:{webhook}:held"

    def _log(self, webhook: str) -> tuple[str, str]:
        return f"{self.due}:{webhook}", f"{self.due}:{webhook}:order"


def _record(delivery: Json) -> bytes:
    """Leaves out the external id, which a delivery or a feed's item from an earlier release may still hold."""
    payload = {name: value for name, value in delivery["payload"].items() if name != "external_id"}
    return orjson.dumps({**delivery, "payload": payload})
