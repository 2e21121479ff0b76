"""The document store. An owner's documents of one kind are a hash, unless the kind gives each its own key."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from service.adapters.redis.client import RedisClient, Script
from service.adapters.redis.keys import shared
from service.eventsourcing.documents import ONLY, DocumentKind, Stored
from service.eventsourcing.meter import ENTRY_BYTES, count_written

TAGS = {"player": "u", "table": "t", "card set": "s", "server": "server"}

_SWAP = Script("swap")


def document_key(kind: DocumentKind, owner: str, id: str = ONLY) -> str:
    """Returns a document's key.

    With no id, it returns the owner's hash, the owner's only document, or the list of the owner's expiring documents,
    according to the kind.
    """
    return shared(TAGS[kind.owner] + owner, f"{kind.name}:{id}" if kind.own_key and id else kind.name)


class RedisDocuments:
    def __init__(self, client: RedisClient, kinds: Sequence[DocumentKind]) -> None:
        self.client = client
        self.kinds = kinds

    def read(self, kind: DocumentKind, owner: str, *ids: str) -> list[Stored]:
        key = document_key(kind, owner)
        if kind.own_key:
            return list(self.client.send(key, "MGET", *(document_key(kind, owner, id) for id in ids)))
        return list(self.client.send(key, "HMGET", key, *ids))

    def read_all(self, kind: DocumentKind, owner: str) -> dict[str, bytes]:
        found: Any = self.client.redis.hgetall(document_key(kind, owner))
        return {id.decode(): document for id, document in found.items()}

    def ids(self, kind: DocumentKind, owner: str) -> list[str]:
        key = document_key(kind, owner)
        return [id.decode() for id in self.client.send(key, "HKEYS", key)]

    def write(
        self,
        kind: DocumentKind,
        owner: str,
        new: Mapping[str, Stored],
        expected: Mapping[str, Stored] = {},
        *,
        replicated: bool = True,
    ) -> bool:
        assert len(new) == 1 or not kind.own_key
        keys = [document_key(kind, owner, next(iter(new))), *([document_key(kind, owner)] if kind.kept_for else ())]
        arguments: list[bytes | str | int] = ["key" if kind.own_key else "hash", kind.kept_for or 0]
        for id, document in new.items():
            arguments += [id, _value(expected[id]) if id in expected else "*", _value(document)]
        count_written(kind.name, sum(len(each) + ENTRY_BYTES * kind.own_key for each in new.values() if each))
        return bool(self.client.run(_SWAP, keys, *arguments, acknowledged=replicated))

    def erase(self, kind: DocumentKind, owner: str) -> None:
        key = document_key(kind, owner)
        listed = self.client.send(key, "ZRANGE", key, 0, -1) if kind.kept_for else ()
        self.client.acknowledged("DEL", key, *(document_key(kind, owner, id.decode()) for id in listed))

    def owners(self, kind: DocumentKind) -> Iterator[str]:
        before, _, after = (pattern := document_key(kind, "*")).partition("*")
        for key in set(self.client.redis.scan_iter(match=pattern, count=1000)):
            yield key.decode().removeprefix(before).removesuffix(after)


def swap_field(client: RedisClient, key: str, field: str, expected: bytes, new: bytes) -> None:
    """Replaces a field of any hash, unless it has changed since it was read."""
    client.run(_SWAP, [key], "hash", 0, field, _value(expected), _value(new), acknowledged=True)


def _value(document: Stored) -> bytes:
    return b"" if document is None else b"=" + document
