"""Documents hold what does not belong in a stream, because it is personal, secret or not worth a history.

Each kind is declared once. The declarations drive erasure, caps and backups.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import ClassVar, Literal, NamedTuple, Protocol, TypeAlias

import orjson

from domain.units import Json, Millis
from service.eventsourcing.event_store import Conflict
from service.eventsourcing.ids import is_id

Stored: TypeAlias = bytes | None  # None is a document that does not exist

ATTEMPTS = 50  # for one update; each conflict means that another update succeeded
ONLY = ""  # the id to use when an owner has only one document of a kind


class DocumentKind(NamedTuple):
    name: str  # in keys, so it never changes
    owner: Literal["player", "table", "card set", "server"]  # an application owns documents as a player does
    personal: bool  # whether deleting the player, or the table's creator, erases it
    backed_up: bool = True
    limit: int | None = None  # for each owner, where an owner can ask for more
    kept_for: Millis | None = None
    own_key: bool = False  # each document has its own key in the store. Such a kind cannot be listed


class DocumentStore(Protocol):
    kinds: Sequence[DocumentKind]

    def read(self, kind: DocumentKind, owner: str, *ids: str) -> list[Stored]: ...

    def read_all(self, kind: DocumentKind, owner: str) -> dict[str, bytes]: ...

    def ids(self, kind: DocumentKind, owner: str) -> list[str]: ...

    def write(
        self,
        kind: DocumentKind,
        owner: str,
        new: Mapping[str, Stored],
        expected: Mapping[str, Stored] = {},
        *,
        replicated: bool = True,
    ) -> bool:
        """Stores or deletes documents atomically.

        Returns False, and writes nothing, if a stored document matches neither `expected` nor `new`.
        """

    def erase(self, kind: DocumentKind, owner: str) -> None:
        """Deletes all of an owner's documents of this kind."""

    def owners(self, kind: DocumentKind) -> Iterator[str]:
        """Every player who has a document of this kind, in no order."""


def get_or_add(store: DocumentStore, kind: DocumentKind, owner: str, id: str, document: bytes) -> bytes:
    """Keeps the document that already has this id, if there is one, and returns whichever is kept."""
    while (found := store.read(kind, owner, id)[0]) is None:
        if store.write(kind, owner, {id: document}, {id: None}, replicated=kind.backed_up):
            return document
    return found


def update(
    store: DocumentStore,
    kind: DocumentKind,
    owner: str,
    ids: Sequence[str],
    edit: Callable[..., Sequence[Stored]],
) -> Sequence[Stored]:
    """Stores what `edit` makes of these documents. `edit` is called again if another change comes first."""
    for _ in range(ATTEMPTS):
        new = edit(*(old := store.read(kind, owner, *ids)))
        if store.write(kind, owner, dict(zip(ids, new, strict=True)), dict(zip(ids, old, strict=True))):
            return new
    raise Conflict


class JsonDocuments:
    """A kind whose documents are JSON objects with an `id`, such as saved decks."""

    kind: ClassVar[DocumentKind]

    def __init__(self, store: DocumentStore) -> None:
        self.store = store

    def add(self, owner: str, document: Json) -> Json:
        """Keeps the document that already has this id, if there is one, and returns whichever is kept."""
        id = document["id"]
        added = self.store.write(self.kind, owner, {id: orjson.dumps(document)}, {id: None})
        return document if added else self.get(owner, id) or document

    def replace(self, owner: str, document: Json, unless_changed: Json | None = None) -> bool:
        """Returns False if the document is gone, or if it no longer equals `unless_changed`."""
        return self._swap(owner, document["id"], orjson.dumps(document), unless_changed)

    def remove(self, owner: str, id: str, unless_changed: Json | None = None) -> bool:
        return self._swap(owner, id, None, unless_changed)

    def get(self, owner: str, id: str) -> Json | None:
        found = self.store.read(self.kind, owner, id)[0] if is_id(id) else None
        return orjson.loads(found) if found else None

    def all(self, owner: str) -> list[Json]:
        return [*map(orjson.loads, self.store.read_all(self.kind, owner).values())]

    def ids(self, owner: str) -> list[str]:
        return self.store.ids(self.kind, owner)

    def owners(self) -> set[str]:
        return set(self.store.owners(self.kind))

    def _swap(self, owner: str, id: str, new: Stored, old: Json | None) -> bool:
        while stored := self.store.read(self.kind, owner, id)[0]:
            if old and stored not in (orjson.dumps(old), new):
                break
            if self.store.write(self.kind, owner, {id: new}, {id: stored}):
                return True
        return False
