"""A table's labels: the name and metadata that its creator gave it.

Labels are kept outside the stream, so that they can be erased. Erasure is their only change, so an erasure in either
the document store or the archive must win.
"""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

import orjson

from domain.units import Json
from service.common.settings import Settings
from service.eventsourcing.documents import DocumentKind, DocumentStore, Stored
from service.features.players.caches import CachedDocuments

LABELS = DocumentKind("labels", "table", personal=True)
# The tables for which a player has stored labels, kept until each table exists. If the request dies before it creates
# the table, this list is the only way to find the labels and erase them.
UNCONFIRMED_LABELS = DocumentKind("unconfirmed-labels", "player", personal=True)


class Labels(NamedTuple):
    name: str | None = None
    metadata: Mapping[str, str] = {}


class ArchivedLabels(Protocol):
    def has_table(self, id: str) -> bool: ...

    def read(self, id: str) -> Json | None:
        """None if the archive lacks the table."""

    def erase(self, id: str) -> bool:
        """False if the archive lacks the table."""


class TableLabels(CachedDocuments[Labels]):
    kind = LABELS
    ids = ("name", "metadata")

    def __init__(self, store: DocumentStore, settings: Settings, archived: ArchivedLabels) -> None:
        super().__init__(store, settings)
        self.archived = archived

    def decode(self, *stored: Stored) -> Labels | None:
        name, metadata = stored
        return Labels(name.decode() if name else None, orjson.loads(metadata)) if metadata else None

    def encode(self, value: Labels) -> tuple[bytes, ...]:
        return (value.name or "").encode(), orjson.dumps(value.metadata)

    def fetch(self, id: str) -> tuple[Labels | None, int]:
        """Call it only for a table that has been given labels. It falls back on the archive."""
        labels, size = super().fetch(id)
        if labels is None and (archived := self.archived.read(id)) is not None:
            return Labels(**archived), size + 4 * len(orjson.dumps(archived))
        return labels, size

    def claim(self, id: str, labels: Labels, creator: str) -> bool:
        """Stores the labels unless the table has some, even erased ones. Returns whether it now has the given ones."""
        self.store.write(UNCONFIRMED_LABELS, creator, {id: b"1"})
        return self.change(id, lambda stored: labels if stored is None else stored) == labels

    def confirm(self, id: str, creator: str) -> None:
        self.store.write(UNCONFIRMED_LABELS, creator, {id: None}, replicated=False)

    def unconfirmed_of(self, creator: str) -> list[str]:
        """The creator's unconfirmed tables that may have labels."""
        return [id for id in self.store.ids(UNCONFIRMED_LABELS, creator) if self.may_exist(id)]

    def may_exist(self, id: str) -> bool:
        """Whether the table may have labels: they are in the document store, or the table is archived."""
        return super().fetch(id)[0] is not None or self.archived.has_table(id)

    def erase(self, id: str) -> None:
        self.change(id, lambda _: Labels())
        if self.archived.has_table(id):
            self._drop(id, erased=True)

    def drop_as_archived(self, id: str) -> None:
        """Deletes an archived table's labels from the document store.

        If they were erased after they were copied, the archive's copy is erased too.
        """
        self._drop(id, erased=self.erasure_is_pending(id))

    def erasure_is_pending(self, id: str) -> bool:
        """Whether the labels are erased in the document store, whatever the archive has."""
        return super().fetch(id)[0] == Labels()

    def _drop(self, id: str, *, erased: bool) -> None:
        """If the archive lacks the table, the erasure is kept for when the table is brought back."""
        if not erased or self.archived.erase(id):
            self.store.erase(LABELS, id)
