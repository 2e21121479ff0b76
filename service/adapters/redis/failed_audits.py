"""The finished tables that failed their audit, for the operator."""

from typing import Any

import orjson

from domain.units import Json, Millis
from service.adapters.redis.client import RedisClient
from service.adapters.redis.keys import shared
from service.common.times import format_time

_KEY = shared("server", "failed-audits")


class RedisFailedAudits:
    def __init__(self, client: RedisClient) -> None:
        self.client = client

    def add(self, table: str, problems: list[Json], at: Millis) -> None:
        failure = {"table": table, "at": format_time(at), "problems": problems}
        self.client.redis.hset(_KEY, table, orjson.dumps(failure))

    def remove(self, table: str) -> None:
        self.client.redis.hdel(_KEY, table)

    def all(self) -> list[Json]:
        found: Any = self.client.redis.hvals(_KEY)
        return [*map(orjson.loads, found)]
