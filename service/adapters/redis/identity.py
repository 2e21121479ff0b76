"""What marks a store as Mazzo's: its format, and the id that its archive knows it by."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from service.adapters.redis.client import RedisClient
from service.adapters.redis.keys import shared
from service.common.settings import SetupError

# The newest that this code opens. A store is marked with the lowest format that holds all that is in it, so an earlier
# release opens it until something new is used.
FORMAT = 3
ARCHIVE_FORMAT = 2
ACCOUNTS_FORMAT = 3

_FORMAT_KEY = shared("server", "format")
ARCHIVE_KEY = shared("server", "archive")
_RESTORING_KEY = shared("server", "restoring")


def get_or_set(client: RedisClient, key: str, value: str | int) -> str:
    found: Any = client.redis.get(key) or client.redis.set(key, value, nx=True, get=True)
    return found.decode() if found else str(value)


def mark_format(client: RedisClient) -> None:
    get_or_set(client, _FORMAT_KEY, 1)
    refuse_newer_format(client)


def marked_format(client: RedisClient) -> int:
    marked: Any = client.redis.get(_FORMAT_KEY)
    return int(marked or 1)


def raise_format(client: RedisClient, needed: int) -> None:
    while marked_format(client) < needed:
        # Another process may have raised it further in between, and then its mark is put back.
        needed = max(needed, int(client.acknowledged("SET", _FORMAT_KEY, needed, "GET") or 1))


def refuse_newer_format(client: RedisClient) -> None:
    if (found := marked_format(client)) > FORMAT:
        raise SetupError(f"The store has format {found} and this Mazzo knows only {FORMAT}. Upgrade Mazzo.")


@contextmanager
def restoring(client: RedisClient) -> Iterator[None]:
    """Marks the store as being restored. If the restore fails the mark stays, so half a store is never served."""
    client.redis.set(_RESTORING_KEY, 1)
    yield
    client.redis.delete(_RESTORING_KEY)


def refuse_half_restored(client: RedisClient) -> None:
    if client.redis.exists(_RESTORING_KEY):
        raise SetupError("A restore into this store did not finish. Empty it, and restore again.")


def id_for_the_archive(client: RedisClient) -> str:
    """Returns the id that ties this store to its archive.

    A restored copy gets a new id, so two never share an archive.
    """
    client.acknowledged("HSETNX", ARCHIVE_KEY, "id", secrets.token_hex(12))
    return str(client.send(ARCHIVE_KEY, "HGET", ARCHIVE_KEY, "id").decode())


def known_to_the_archive_as(client: RedisClient) -> str | None:
    """Returns the id that ties this store to its archive, or None if it has none yet."""
    id = client.send(ARCHIVE_KEY, "HGET", ARCHIVE_KEY, "id")
    return str(id.decode()) if id else None


def archive_is_in_use(client: RedisClient) -> bool:
    return bool(client.send(ARCHIVE_KEY, "HGET", ARCHIVE_KEY, "in_use"))


def note_archive_in_use(client: RedisClient) -> None:
    raise_format(client, ARCHIVE_FORMAT)
    client.acknowledged("HSET", ARCHIVE_KEY, "in_use", 1)
