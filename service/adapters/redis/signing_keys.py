"""The server's signing keys. They live in the store, so every process signs alike and backups hold them."""

import secrets
from typing import Any

from service.adapters.redis.client import RedisClient
from service.adapters.redis.identity import get_or_set
from service.adapters.redis.keys import shared
from service.common.signing import public_key

_CURRENT = shared("server", "signing-key")
_RETIRED = shared("server", "retired-keys")


class RedisSigningKeys:
    def __init__(self, client: RedisClient) -> None:
        self.client = client

    def current(self) -> bytes:
        return bytes.fromhex(get_or_set(self.client, _CURRENT, secrets.token_hex(32)))

    def public(self) -> list[str]:
        """Every key that has been used, oldest first."""
        current = public_key(self.current())
        retired: Any = self.client.redis.lrange(_RETIRED, 0, -1)
        return list(dict.fromkeys([*(key.decode() for key in retired), current]))

    def rotate(self) -> str:
        """Signs with a new key from now on. Only the public half of the old one is kept."""
        self.client.redis.rpush(_RETIRED, public_key(self.current()))
        new = secrets.token_bytes(32)
        self.client.redis.set(_CURRENT, new.hex())
        return public_key(new)
