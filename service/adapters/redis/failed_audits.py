"""The finished tables that failed their audit, for the operator."""

from typing import Any

import orjson

from domain.units import Json, Millis
from service.adapters.redis.client import RedisClient
from service.adapters.redis.keys import shared
from service.common.times import format_time

_KEY = shared("server", "failed-audits")


def note_audit(store: RedisClient, table: str, problems: list[Json], at: Millis) -> None:
    if problems:
        store.redis.hset(_KEY, table, orjson.dumps({"table": table, "at": format_time(at), "problems": problems}))
    else:
        forget_audit(store, table)


def forget_audit(store: RedisClient, table: str) -> None:
    store.redis.hdel(_KEY, table)


def failed_audits(store: RedisClient) -> list[Json]:
    found: Any = store.redis.hvals(_KEY)
    return [*map(orjson.loads, found)]
