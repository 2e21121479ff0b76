"""Looks a store over before anything is served from it."""

from collections.abc import Iterator
from typing import Any

from redis import Redis
from redis.exceptions import AuthenticationError, ResponseError

from service.settings import Settings, SetupError
from service.store.connection import STORE_ERRORS, Store
from service.store.identity import mark_format, refuse_half_restored
from service.store.signing_keys import SigningKeys
from service.store.topology import Cluster

OLDEST_REDIS = (7, 0)

_SAFE = {
    "appendonly": ("yes", "a restart can lose acknowledged moves"),
    "appendfsync": ("always", "a crash can lose acknowledged moves"),
    "aof-load-truncated": ("no", "after a power cut it can lose later moves too (see docs/durability.md)"),
    "maxmemory-policy": ("noeviction", "it can evict games and books when memory is short"),
}


def check_store(settings: Settings, *, needs_queue: bool = False) -> list[str]:
    """Raises if the store cannot be used, and returns warnings if it can lose data."""
    try:
        store = Store(settings.redis_url)
        if not isinstance(store.topology, Cluster) and store.redis.info("cluster").get("cluster_enabled"):
            raise SetupError("This Redis is part of a cluster. Start its URL with redis+cluster://.")
        warnings = [warning for node in store.topology.primaries() for warning in _check_node(node)]
        mark_format(store)
        refuse_half_restored(store)
        SigningKeys(store).current()
        if needs_queue:
            (Store(settings.queue_url) if settings.queue_url else store).topology.for_queue().ping()
    except AuthenticationError:
        raise SetupError("Redis refused the password. Put the right one in the Redis URL.") from None
    except STORE_ERRORS as error:
        raise SetupError(f"Cannot use Redis: {str(error).rstrip('.')}. Check the Redis URL.") from None
    return list(dict.fromkeys(warnings))


def _check_node(node: Redis) -> Iterator[str]:
    info: Any = node.info("server")
    if tuple(map(int, str(info["redis_version"]).split(".")[:2])) < OLDEST_REDIS:
        raise SetupError(f"This Redis is {info['redis_version']}. Mazzo needs 7.0 or later, or Valkey.")
    try:
        config: Any = node.config_get(*_SAFE)
    except ResponseError:
        yield "Redis does not show its settings. Check " + ", ".join(f"{n} {v[0]}" for n, v in _SAFE.items()) + "."
        return
    for name, (safe, risk) in _SAFE.items():
        if config.get(name) != safe:
            yield f"Redis has {name} {config.get(name)}, so {risk}. Set it to {safe}."
