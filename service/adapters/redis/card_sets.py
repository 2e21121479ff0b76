"""Uploaded card sets. They are immutable and never deleted, because tables refer to them by id."""

import re
from typing import Any

from service.adapters.redis.client import RedisClient
from service.adapters.redis.keys import of_player, shared

_ID = re.compile(r"[0-9a-f]{64}")


def save_card_set(store: RedisClient, id: str, canonical: bytes) -> None:
    store.acknowledged("SETNX", _key(id), canonical)


def read_card_set(store: RedisClient, id: str) -> bytes | None:
    found: Any = store.redis.get(_key(id)) if _ID.fullmatch(id) else None
    return bytes(found) if found else None


def note_upload(store: RedisClient, player: str, id: str, name: str) -> None:
    store.redis.hset(of_player(player, "card-sets"), id, name)


def uploads(store: RedisClient, player: str) -> dict[str, str]:
    """Names by id."""
    found: Any = store.redis.hgetall(of_player(player, "card-sets"))
    return {id.decode(): name.decode() for id, name in found.items()}


def _key(id: str) -> str:
    return shared(f"s{id[:8]}", f"card-set:{id}")
