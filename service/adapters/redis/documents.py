"""A player's own records of one kind, such as saved decks, each a JSON object with an `id`."""

from typing import Any

import orjson

from domain.units import Json
from service.adapters.redis.client import RedisClient, Script
from service.adapters.redis.keys import is_id, of_player

_REPLACE = Script("replace")


class Documents:
    def __init__(self, store: RedisClient, player: str, kind: str) -> None:
        self.store = store
        self.key = of_player(player, kind)

    def replace(self, record: Json) -> bool:
        """False if no record has this id any more."""
        return bool(self.store.run(_REPLACE, [self.key], record["id"], orjson.dumps(record), acknowledged=True))

    def add(self, record: Json) -> Json:
        """Keeps the record that already has this id, if there is one, and returns whichever is kept."""
        self.store.acknowledged("HSETNX", self.key, record["id"], orjson.dumps(record))
        return self.get(record["id"]) or record

    def get(self, id: str) -> Json | None:
        found: Any = self.store.redis.hget(self.key, id) if is_id(id) else None
        return orjson.loads(found) if found else None

    def remove(self, id: str) -> bool:
        return is_id(id) and bool(self.store.acknowledged("HDEL", self.key, id))

    def all(self) -> list[Json]:
        found: Any = self.store.redis.hvals(self.key)
        return [*map(orjson.loads, found)]

    def ids(self) -> list[str]:
        found: Any = self.store.redis.hkeys(self.key)
        return [id.decode() for id in found]


def owners(store: RedisClient, kind: str) -> set[str]:
    """Every player who has a record of this kind."""
    keys = store.redis.scan_iter(match=of_player("*", kind), count=1000)
    return {key.decode().partition("{u")[2].partition("}")[0] for key in keys}
