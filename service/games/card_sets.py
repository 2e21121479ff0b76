"""Uploaded card sets. They are immutable and never deleted, because tables refer to them by id."""

import re
from typing import Any

from service.adapters.redis.client import RedisClient
from service.adapters.redis.keys import of_player, shared

_ID = re.compile(r"[0-9a-f]{64}")


class CardSets:
    def __init__(self, client: RedisClient) -> None:
        self.client = client

    def save(self, id: str, canonical: bytes) -> None:
        self.client.acknowledged("SETNX", _key(id), canonical)

    def read(self, id: str) -> bytes | None:
        found: Any = self.client.redis.get(_key(id)) if _ID.fullmatch(id) else None
        return bytes(found) if found else None

    def note_upload(self, player: str, id: str, name: str) -> None:
        self.client.redis.hset(of_player(player, "card-sets"), id, name)

    def forget_upload(self, player: str, id: str) -> None:
        self.client.acknowledged("HDEL", of_player(player, "card-sets"), id)

    def forget_uploads(self, player: str) -> None:
        self.client.redis.delete(of_player(player, "card-sets"))

    def uploads(self, player: str) -> dict[str, str]:
        """Names by id."""
        found: Any = self.client.redis.hgetall(of_player(player, "card-sets"))
        return {id.decode(): name.decode() for id, name in found.items()}


def _key(id: str) -> str:
    return shared(f"s{id[:8]}", f"card-set:{id}")
