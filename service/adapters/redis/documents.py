"""Players' own records, such as saved decks. Each is a JSON object with an `id`."""

from typing import Any, ClassVar

import orjson

from domain.units import Json
from service.adapters.redis.client import RedisClient, Script
from service.adapters.redis.keys import of_player
from service.eventsourcing.ids import is_id

_REPLACE = Script("replace")


class Documents:
    kind: ClassVar[str]

    def __init__(self, client: RedisClient) -> None:
        self.client = client

    def add(self, player: str, record: Json) -> Json:
        """Keeps the record that already has this id, if there is one, and returns whichever is kept."""
        self.client.acknowledged("HSETNX", self._key(player), record["id"], orjson.dumps(record))
        return self.get(player, record["id"]) or record

    def replace(self, player: str, record: Json, unless_changed: Json | None = None) -> bool:
        """False if no record has this id any more, or if it is no longer as `unless_changed` read it."""
        return self._swap(player, record["id"], orjson.dumps(record), unless_changed)

    def get(self, player: str, id: str) -> Json | None:
        found: Any = self.client.redis.hget(self._key(player), id) if is_id(id) else None
        return orjson.loads(found) if found else None

    def remove(self, player: str, id: str, unless_changed: Json | None = None) -> bool:
        return self._swap(player, id, b"", unless_changed)

    def remove_all(self, player: str) -> None:
        self.client.acknowledged("DEL", self._key(player))

    def all(self, player: str) -> list[Json]:
        found: Any = self.client.redis.hvals(self._key(player))
        return [*map(orjson.loads, found)]

    def ids(self, player: str) -> list[str]:
        found: Any = self.client.redis.hkeys(self._key(player))
        return [id.decode() for id in found]

    def owners(self) -> set[str]:
        """Every player who has a record of this kind."""
        keys = self.client.redis.scan_iter(match=self._key("*"), count=1000)
        return {key.decode().partition("{u")[2].partition("}")[0] for key in keys}

    def _swap(self, player: str, id: str, new: bytes, old: Json | None) -> bool:
        expected = orjson.dumps(old) if old else b""
        return bool(self.client.run(_REPLACE, [self._key(player)], id, new, expected, acknowledged=True))

    def _key(self, player: str) -> str:
        return of_player(player, self.kind)
