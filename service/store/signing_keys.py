"""The server's signing keys. They live in the store, so every process signs alike and backups hold them."""

import secrets
from typing import Any

from service.signing import public_key
from service.store.connection import Store
from service.store.identity import get_or_set
from service.store.keys import shared

_CURRENT = shared("server", "signing-key")
_RETIRED = shared("server", "retired-keys")


class SigningKeys:
    def __init__(self, store: Store) -> None:
        self.store = store

    def current(self) -> bytes:
        return bytes.fromhex(get_or_set(self.store, _CURRENT, secrets.token_hex(32)))

    def public(self) -> list[str]:
        """Every key that has been used, oldest first."""
        current = public_key(self.current())
        retired: Any = self.store.redis.lrange(_RETIRED, 0, -1)
        return list(dict.fromkeys([*(key.decode() for key in retired), current]))

    def rotate(self) -> str:
        """Signs with a new key from now on. Only the public half of the old one is kept."""
        self.store.redis.rpush(_RETIRED, public_key(self.current()))
        new = secrets.token_bytes(32)
        self.store.redis.set(_CURRENT, new.hex())
        return public_key(new)
