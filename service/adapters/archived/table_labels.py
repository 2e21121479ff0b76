"""The labels of archived tables."""

from contextlib import suppress

from domain.units import Json
from service.adapters.archived.archive import Archive
from service.adapters.redis.archive_marks import LOST, ArchiveMarks
from service.eventsourcing.event_store import ArchiveDamaged


class LabelsInArchive:
    def __init__(self, archive: Archive, marks: ArchiveMarks) -> None:
        self.archive = archive
        self.marks = marks

    def has_table(self, id: str) -> bool:
        return (self.marks.get(id) or LOST) > LOST

    def read(self, id: str) -> Json | None:
        """Reads the labels even if the table has no mark, since a failover on a cluster can lose the mark alone."""
        with suppress(ArchiveDamaged):
            if self.archive.in_use:
                return self.archive.sql.labels(id) or {}
        return None

    def erase(self, id: str) -> bool:
        return self.archive.sql.erase_labels(id)
