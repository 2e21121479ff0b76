"""Snapshots, taken as a round starts, so that a cold load does not grow with a table's history.

They are a cache. One that other code wrote is ignored, and the stream is folded instead.
"""

import zlib
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

import domain
import projections
from domain.table.events import TableCreated
from domain.table.state import Table
from service.adapters.redis.event_store import Snapshot
from service.features.tables.aggregate import Folded
from service.games import GAMES
from service.games.game import GameInstance

KEEP_EVERY = 20  # rounds; these stay for time travel, and otherwise only the newest does


def snapshot_after(before: Folded, after: Folded) -> Snapshot | None:
    """The snapshot that this commit calls for, if any."""
    table = after.table
    if table.round == before.table.round or table.round == 1:
        return None
    body = msgspec.json.encode((table, after.known, after.head))
    data = b"%s %s " % (_code_fingerprint(), table.terms.game.encode()) + zlib.compress(body, 1)
    return Snapshot(data, replaces_newest=before.table.round % KEEP_EVERY != 0)


def restore(data: bytes, host: Callable[[TableCreated], GameInstance]) -> Folded | None:
    fingerprint, game, packed = data.split(b" ", 2)
    if fingerprint != _code_fingerprint():
        return None
    table, known, head = _decoder(game.decode()).decode(zlib.decompress(packed))
    return Folded(host(table.terms), table, known, head, ())


def same_snapshot(one: bytes, other: bytes) -> bool:
    """Members can come in another order, so equal states need not be equal bytes."""
    try:
        (*label, packed), (*other_label, other_packed) = one.split(b" ", 2), other.split(b" ", 2)
        return label == other_label and _unpacked(packed) == _unpacked(other_packed)
    except (zlib.error, ValueError):
        return False


def _unpacked(packed: bytes) -> object:
    return msgspec.json.decode(zlib.decompress(packed))


@cache
def _decoder(name: str) -> msgspec.json.Decoder[Any]:
    game: Any = GAMES[name]
    generic: Any = Table
    return msgspec.json.Decoder(tuple[generic[game.state], tuple[game.known, ...], str])


@cache
def _code_fingerprint() -> bytes:
    digest = sha256()
    for package in (domain, projections):
        for source in sorted(Path(package.__path__[0]).rglob("*.py")):
            digest.update(source.read_bytes())
    return digest.hexdigest()[:12].encode()
