"""Applications, and their players by the ids that they have for them."""

from dataclasses import dataclass
from hashlib import sha256
from typing import Any

import msgspec

from domain.units import Millis
from service.adapters.redis.client import RedisClient, Script
from service.adapters.redis.keys import of_player, shared
from service.features.players.caches import CachedRecords

_INDEX_KEY = shared("server", "applications")
_CLAIM = Script("claim_external_id")


@dataclass(frozen=True, slots=True)
class Application:
    id: str
    name: str
    key_hash: str
    created_at: Millis
    suspended: bool = False


class Applications(CachedRecords[Application]):
    fields = ("application",)

    def key(self, id: str) -> str:
        return of_player(id, "application")

    def decode(self, id: str, *values: str) -> Application | None:
        return msgspec.json.decode(values[0], type=Application) if values[0] else None

    def encode(self, record: Application) -> tuple[str, ...]:
        return (msgspec.json.encode(record).decode(),)

    def add(self, new: Application) -> Application:
        """Keeps the one that already has this id, if there is one. It is listed first, so that none is unlisted."""
        self.client.acknowledged("HSET", _INDEX_KEY, new.id, "")
        return self.change(new.id, lambda existing: existing or new)

    def any(self) -> bool:
        return bool(self.client.redis.exists(_INDEX_KEY))

    def all(self) -> list[Application]:
        ids: Any = self.client.redis.hkeys(_INDEX_KEY)
        return [found for id in ids if (found := self.read(id.decode()))]


class ExternalIds:
    """One hash for each application, so that a backup reads it whole. Its players are numbered as they come.

    Fields: `count`; each number, with its player; and the SHA-256 of each external id, with its number.
    """

    def __init__(self, client: RedisClient) -> None:
        self.client = client

    def claim(self, application: str, external_id: str, new: str, *, instead_of: str = "", most: int = 0) -> str | None:
        """The player who has this id, who is `new` if nobody had it, or `instead_of` did. None if `most` have come."""
        keys, field = [_key(application)], _field(external_id)
        found = self.client.run(_CLAIM, keys, field, new, instead_of, most, acknowledged=True)
        return found.decode() if found else None

    def find(self, application: str, external_id: str) -> str | None:
        redis: Any = self.client.redis
        number = redis.hget(_key(application), _field(external_id))
        return redis.hget(_key(application), number).decode() if number else None

    def page(self, application: str, after: int, limit: int) -> tuple[list[str], bool]:
        """Players in the order that they came, and whether more follow."""
        found: Any = self.client.redis.hmget(_key(application), [*map(str, range(after + 1, after + limit + 2))])
        return [player.decode() for player in found[:limit] if player], found[limit] is not None


def _key(application: str) -> str:
    return of_player(application, "external-ids")


def _field(external_id: str) -> str:
    return sha256(external_id.encode()).hexdigest()
