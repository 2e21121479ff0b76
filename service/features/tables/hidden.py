"""The tables that the operator has hidden from all but their players.

This is a document and not an event, because a finished table takes no more events, and its export never changes.
"""

from service.common.settings import Settings
from service.eventsourcing.documents import DocumentKind, DocumentStore
from service.features.players.caches import ShortCache

HIDDEN_TABLES = DocumentKind("hidden-tables", "server", personal=False)
_ALL = "0" * 24  # the cache's one entry


class HiddenTables(ShortCache[frozenset[str]]):
    """Each process reads the whole set at a time, since nearly every request asks and few tables are in it."""

    def __init__(self, store: DocumentStore, settings: Settings) -> None:
        super().__init__(settings)
        self.store = store

    def fetch(self, id: str) -> tuple[frozenset[str], int]:
        return frozenset(self.store.ids(HIDDEN_TABLES, "")), 0

    def __contains__(self, table: str) -> bool:
        return table in (self.get(_ALL) or ())

    def set(self, table: str, *, hidden: bool) -> None:
        self.store.write(HIDDEN_TABLES, "", {table: b"" if hidden else None})
        self.forget(_ALL)
