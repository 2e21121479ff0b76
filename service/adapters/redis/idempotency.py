"""Idempotency keys. A stream's are kept with it for good; the rest are kept for a day."""

from base64 import urlsafe_b64encode
from collections.abc import Callable
from hashlib import sha256
from typing import Any, NamedTuple

import orjson

from domain.rejections import Rejection
from domain.units import Json
from service.adapters.redis.client import RedisClient
from service.adapters.redis.keys import of_player
from service.eventsourcing.chain import canonical

KEPT_SECONDS = 24 * 60 * 60


class KeyReused(Rejection):
    code = "idempotency_key_reused"

    def __init__(self) -> None:
        super().__init__("This Idempotency-Key was used with another body. Send a new key for a new request.")


class Repeat(NamedTuple):
    """The versions of the events that a key's first use committed."""

    first: int
    last: int


class RequestKey(NamedTuple):
    """Short digests, because a table keeps one record for each move."""

    player: str
    digest: str  # of the player, the route and the key
    fingerprint: str  # of the body

    @classmethod
    def of(cls, player: str, route: str, key: str, body: bytes) -> "RequestKey":
        return cls(player, _digest(canonical([player, route, key]), 12), _digest(body, 6))

    def derived_id(self, salt: str) -> str:
        """The id of what the request creates, so that a repeat finds it and cannot create another."""
        return sha256(f"{salt}:{self.digest}".encode()).hexdigest()[:24]

    def record(self, first: int, last: int) -> str:
        return f"{self.fingerprint} {first} {last - first}"

    def repeat(self, record: bytes) -> Repeat:
        fingerprint, first, more = record.decode().split()
        if fingerprint != self.fingerprint:
            raise KeyReused
        return Repeat(int(first), int(first) + int(more))


def once(store: RedisClient, key: RequestKey | None, act: Callable[[], Json]) -> Json:
    """For a change outside the streams. A crash can still repeat `act`, so let it use `derived_id`."""
    if key is None:
        return act()
    name = of_player(key.player, f"request:{key.digest}")
    record: Any = store.redis.get(name)
    if record is None:
        mine = orjson.dumps([key.fingerprint, act()])
        record = store.redis.set(name, mine, ex=KEPT_SECONDS, nx=True, get=True) or mine
    fingerprint, reply = orjson.loads(record)
    if fingerprint != key.fingerprint:
        raise KeyReused
    return dict(reply)


def _digest(data: bytes, size: int) -> str:
    return urlsafe_b64encode(sha256(data).digest()[:size]).decode()
