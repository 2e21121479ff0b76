"""Labels never change but to be erased, so an erasure in either store must win."""

from service.adapters.archived.event_store import ARCHIVED_KIND, ArchivedEventStore
from service.adapters.redis.table_labels import Labels, TableLabels


class ArchivedLabels(TableLabels):
    def __init__(self, store: ArchivedEventStore) -> None:
        super().__init__(store.client)
        self.store = store

    def decode(self, id: str, *values: str) -> Labels | None:
        if (in_redis := super().decode(id, *values)) is not None or not self._is_archived(id):
            return in_redis
        return Labels(**self.store.archive.sql.labels(id) or {})

    def set(self, id: str, labels: Labels) -> None:
        super().set(id, labels)
        if self._is_archived(id):
            self.drop_as_archived(id)

    def drop_as_archived(self, id: str) -> None:
        """For a table that has gone. They may have been erased in Redis since they were copied."""
        self.forget(id)
        if not any(self.read(id) or ()):
            self.store.archive.sql.erase_labels(id)
        self.client.acknowledged("DEL", self.key(id))

    def _is_archived(self, id: str) -> bool:
        return bool(self.store.stream(ARCHIVED_KIND, id).archived_version())
