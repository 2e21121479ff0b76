"""Labels never change but to be erased, so an erasure in either store must win."""

from contextlib import suppress

from service.adapters.archived.event_store import ARCHIVED_KIND, ArchivedEventStore
from service.eventsourcing.event_store import ArchiveDamaged
from service.features.tables.labels import Labels, TableLabels


class ArchivedLabels(TableLabels):
    def __init__(self, store: ArchivedEventStore) -> None:
        super().__init__(store.client)
        self.store = store

    def read(self, id: str) -> Labels | None:
        """For a table that has been given labels. It needs no mark, which a failover on a cluster can lose alone."""
        if (in_redis := super().read(id)) is not None or not self.store.archive.in_use:
            return in_redis
        with suppress(ArchiveDamaged):
            return Labels(**self.store.archive.sql.labels(id) or {})
        return None

    def set(self, id: str, labels: Labels) -> None:
        super().set(id, labels)
        if self.store.stream(ARCHIVED_KIND, id).archived_version():
            self._drop(id, erased=True)

    def drop_as_archived(self, id: str) -> None:
        """For a table that has gone. They may have been erased in Redis since they were copied."""
        self._drop(id, erased=self.erased_in_redis(id))

    def erased_in_redis(self, id: str) -> bool:
        return super().read(id) == Labels()

    def _drop(self, id: str, *, erased: bool) -> None:
        """If the archive lacks the table, Redis keeps the erasure for when the table is brought back."""
        if not erased or self.store.archive.sql.erase_labels(id):
            self.client.acknowledged("DEL", self.key(id))
