"""Checks Redis's version, permissions and settings before anything is served from it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from redis import Redis
from redis.exceptions import AuthenticationError, NoPermissionError, ResponseError

from service.adapters.redis.client import STORE_ERRORS, RedisClient
from service.adapters.redis.identity import mark_format, refuse_half_restored
from service.adapters.redis.permissions import QUEUE, REPLICAS, STORE, Needs, missing_permissions
from service.adapters.redis.signing_keys import RedisSigningKeys
from service.adapters.redis.topology import Cluster, connect
from service.common.settings import Settings, SetupError

OLDEST_REDIS = (7, 0)

_SAFE = {
    "appendonly": ("yes", "a restart can lose acknowledged moves"),
    "appendfsync": ("always", "a crash can lose acknowledged moves"),
    "aof-load-truncated": ("no", "after a power cut it can lose later moves too (see docs/durability.md)"),
    "maxmemory-policy": ("noeviction", "it can evict games and books when memory is short"),
}


def preflight(settings: Settings, *, needs_queue: bool = False) -> list[str]:
    """Raises if the store cannot be used, and returns warnings if it can lose data."""
    try:
        client = RedisClient(connect(settings.redis_url))
        warnings: list[str] = []
        for node in client.topology.primaries():
            _require_usable(node, STORE + REPLICAS if settings.wait_replicas else STORE)
            warnings += _risks(node)
        if not isinstance(client.topology, Cluster) and client.redis.info("cluster").get("cluster_enabled"):
            raise SetupError("This Redis is part of a cluster. Start its URL with redis+cluster://.")
        mark_format(client)
        refuse_half_restored(client)
        RedisSigningKeys(client).current()
        queues = connect(settings.queue_url) if settings.queue_url else client.topology
        if needs_queue:
            _require_allowed(queues.for_queue(), QUEUE)
    except AuthenticationError:
        raise SetupError("Redis refused the password. Put the right one in the Redis URL.") from None
    except STORE_ERRORS as error:
        raise SetupError(f"Cannot use Redis: {str(error).rstrip('.')}. Check the Redis URL.") from None
    return list(dict.fromkeys(warnings))


def _require_usable(node: Redis, needs: tuple[Needs, ...]) -> None:
    with suppress(NoPermissionError):  # `_require_allowed` reports it
        info: Any = node.info("server")
        if tuple(map(int, str(info["redis_version"]).split(".")[:2])) < OLDEST_REDIS:
            raise SetupError(f"This Redis is {info['redis_version']}. Mazzo needs 7.0 or later, or Valkey.")
    _require_allowed(node, needs)


def _require_allowed(node: Redis, needs: tuple[Needs, ...]) -> None:
    if missing := missing_permissions(node, needs):
        raise SetupError(f"Redis does not allow Mazzo's user: {'; '.join(missing)}. docs/redis.md has an ACL line.")


def _risks(node: Redis) -> Iterator[str]:
    try:
        config: Any = node.config_get(*_SAFE)
    except ResponseError:
        yield "Redis does not show its settings. Check " + ", ".join(f"{n} {v[0]}" for n, v in _SAFE.items()) + "."
        return
    for name, (safe, risk) in _SAFE.items():
        if config.get(name) != safe:
            yield f"Redis has {name} {config.get(name)}, so {risk}. Set it to {safe}."
