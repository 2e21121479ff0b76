"""The server's signing keys. They live in the store, so every process signs alike and backups hold them."""

import secrets
from typing import Any

import orjson

from domain.units import Json
from service.adapters.redis.client import RedisClient
from service.adapters.redis.clock import StoreClock
from service.adapters.redis.identity import get_or_set
from service.adapters.redis.keys import shared
from service.common.signing import public_key, sign
from service.common.times import format_time

_CURRENT = shared("server", "signing-key")
_RETIRED = shared("server", "retired-keys")
_HISTORY = shared("server", "key-history")  # by public key: its `since` and `signature`


class RedisSigningKeys:
    def __init__(self, client: RedisClient) -> None:
        self.client = client

    def current(self) -> bytes:
        new = secrets.token_bytes(32)
        if (current := bytes.fromhex(get_or_set(self.client, _CURRENT, new.hex()))) == new:
            self._record(public_key(new), None)
        return current

    def public(self) -> list[str]:
        """Every key that has been used, oldest first."""
        current = public_key(self.current())
        retired: Any = self.client.redis.lrange(_RETIRED, 0, -1)
        return list(dict.fromkeys([*(key.decode() for key in retired), current]))

    def history(self) -> list[Json]:
        keys = self.public()
        records: Any = self.client.redis.hmget(_HISTORY, keys)
        return [
            {"key": key, "since": None, "signature": None, **orjson.loads(record or b"{}")}
            for key, record in zip(keys, records, strict=True)
        ]

    def rotate(self) -> str:
        """Signs with a new key from now on. The old one signs the new one, and then only its public half is kept."""
        old, new = self.current(), secrets.token_bytes(32)
        self._record(public_key(new), old)
        self.client.redis.rpush(_RETIRED, public_key(old))
        self.client.redis.set(_CURRENT, new.hex())
        return public_key(new)

    def _record(self, key: str, before: bytes | None) -> None:
        since = format_time(StoreClock(self.client).now())
        signature = sign(before, "key", public_key(before), key, since)["value"] if before else None
        self.client.redis.hset(_HISTORY, key, orjson.dumps({"since": since, "signature": signature}).decode())
