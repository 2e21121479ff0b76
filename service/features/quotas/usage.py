"""How many bytes each player and application has made the server keep."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from ipaddress import IPv6Address, IPv6Network
from typing import Any

import msgspec
import orjson

from service.eventsourcing.codec import members_of
from service.eventsourcing.documents import DocumentKind, DocumentStore, Stored, update
from service.eventsourcing.idempotent_responses import IdempotentResponses
from service.eventsourcing.ids import new_id
from service.features.players.authentication import hash_of

# One hash for all, so that finding who uses most is one read. It holds ids and numbers, and outlasts a deletion.
USAGES = DocumentKind("storage", "server", personal=False)
# For a day after registering: a keyed hash of the player's address. A quota is shared by all who have the same one.
NEWCOMERS = DocumentKind("newcomer", "player", personal=True, backed_up=False, kept_for=86_400_000, own_key=True)
_GROUP = "group"


@dataclass(frozen=True, slots=True)
class Usage:
    """In bytes. Events count at their size in an export."""

    tables: int = 0
    books: int = 0
    card_sets: int = 0
    account: int = 0
    day: int = 0  # the last day, counted from 1970, on which anything was written
    written: int = 0  # on that day, with what is kept only for a while
    purged: bool = False  # while suspended or deleted. Lifting the suspension clears it
    # Differs for every change. The store takes a write that it already holds for a resent one, so two equal charges
    # at the same moment would otherwise count as one.
    revision: str = ""

    @property
    def total(self) -> int:
        return self.tables + self.books + self.card_sets + self.account

    def written_on(self, day: int) -> int:
        return self.written if day == self.day else 0

    def plus(self, sizes: Mapping[str, int]) -> "Usage":
        changed: dict[str, Any] = {part: max(0, getattr(self, part) + size) for part, size in sizes.items()}
        return replace(self, **changed)


class Usages:
    def __init__(self, store: DocumentStore) -> None:
        self.store = store

    def of(self, owner: str) -> Usage:
        return _decoded(self.store.read(USAGES, "", owner)[0])

    def all(self) -> dict[str, Usage]:
        return {owner: _decoded(stored) for owner, stored in self.store.read_all(USAGES, "").items()}

    def change(self, owner: str, edit: Callable[[Usage], Usage]) -> Usage:
        def edited(old: Stored) -> list[Stored]:
            return [orjson.dumps(members_of(replace(edit(_decoded(old)), revision=new_id()[:8])))]

        return _decoded(update(self.store, USAGES, "", [owner], edited)[0])


def _decoded(stored: Stored) -> Usage:
    return msgspec.json.decode(stored or b"{}", type=Usage)


class Newcomers:
    def __init__(self, store: DocumentStore, responses: IdempotentResponses) -> None:
        self.store = store
        self.responses = responses

    def group_at(self, address: str) -> str:
        """One subscriber usually has a whole /64 of IPv6 addresses, so those count as one."""
        with suppress(ValueError):
            if not (ip := IPv6Address(address)).ipv4_mapped:
                address = str(IPv6Network((int(ip), 64), strict=False))
        return hash_of(self.responses.secret_for(address, "newcomers"))[:12]

    def add(self, player: str, group: str) -> None:
        self.store.write(NEWCOMERS, player, {_GROUP: group.encode()}, replicated=False)

    def group_of(self, player: str) -> str | None:
        (group,) = self.store.read(NEWCOMERS, player, _GROUP)
        return group.decode() if group else None
