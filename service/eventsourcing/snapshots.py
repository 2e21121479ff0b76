"""Snapshots, so that a cold load does not grow with a stream's history.

They are a cache. One that does not have its type's `snapshot_version` is ignored, and the stream is folded instead.
"""

import zlib
from functools import cache
from hashlib import sha256
from pathlib import Path
from types import ModuleType
from typing import Any

import msgspec

from service.eventsourcing.aggregates import Aggregate, AggregateType, S
from service.eventsourcing.event_store import Snapshot

_BODY: Any = tuple[msgspec.Raw, int, str, int, int, tuple[tuple[int, int], ...]]


@cache
def source_version(*modules: ModuleType) -> str:
    """A `snapshot_version` that is a hash of the source of these modules or packages, and of this file."""
    digest = sha256()
    for file in map(Path, (__file__, *(str(module.__file__) for module in modules))):
        for source in sorted(file.parent.rglob("*.py")) if file.name == "__init__.py" else [file]:
            digest.update(source.read_bytes())
    return digest.hexdigest()[:12]


def snapshot_after(type: AggregateType[S], before: Aggregate[S] | None, after: Aggregate[S]) -> Snapshot | None:
    """The snapshot that this commit calls for, if any."""
    if not (before and type.takes_snapshot(before, after)):
        return None
    state = msgspec.Raw(type.encode_state(after.state))
    body = msgspec.json.encode((state, after.version, after.head, after.created_at, after.updated_at, after.formats))
    return Snapshot(_label(type) + zlib.compress(body, 1), replaces_newest=not type.keeps_snapshot(before))


def restore(type: AggregateType[S], id: str, data: bytes) -> Aggregate[S] | None:
    if not data.startswith(label := _label(type)):
        return None
    state, *rest = msgspec.json.decode(zlib.decompress(data.removeprefix(label)), type=_BODY)
    return Aggregate(id, type.decode_state(bytes(state)), *rest)


def same_snapshot(one: bytes, other: bytes) -> bool:
    """Members can come in another order, so equal states need not be equal bytes."""
    try:
        (*label, packed), (*other_label, other_packed) = one.split(b" ", 2), other.split(b" ", 2)
        return label == other_label and _unpacked(packed) == _unpacked(other_packed)
    except (zlib.error, ValueError):
        return False


def _label(type: AggregateType[S]) -> bytes:
    return f"{type.snapshot_version} {type.name} ".encode()


def _unpacked(packed: bytes) -> object:
    return msgspec.json.decode(zlib.decompress(packed))
