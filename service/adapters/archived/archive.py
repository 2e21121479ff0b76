"""Opens the archive, and checks that it belongs to this store.

With the wrong archive, this store's tables would be 404 and another store's tables would be listed.
"""

import time
from functools import cached_property
from typing import TYPE_CHECKING

from service.adapters.redis import identity
from service.adapters.redis.client import RedisClient
from service.common.settings import Settings
from service.eventsourcing.event_store import ArchiveEmpty, ArchiveUnavailable

if TYPE_CHECKING:
    from service.adapters.sql.archive import SqlArchive

ANSWER_SECONDS = 5  # for each query
PATIENT_SECONDS = 60  # the limit where no player waits: in the archiver and the operator's commands
TRUSTED_SECONDS = 1  # how often readers check whose archive it is, since a file or a database can be replaced


class Archive:
    def __init__(self, settings: Settings, client: RedisClient) -> None:
        self.url = settings.archive_url
        self.client = client
        self.answer_seconds: float = ANSWER_SECONDS  # changing it has no effect after the first query
        self._in_use = False
        self._trusted_until = 0.0

    @property
    def in_use(self) -> bool:
        """Whether the store may have archived any table, whatever this process's settings say."""
        self._in_use = self._in_use or identity.archive_is_in_use(self.client)
        return self._in_use

    @property
    def sql(self) -> "SqlArchive":
        if not self.in_use:
            raise ArchiveEmpty("this store has none yet")
        return self.unchecked if time.monotonic() < self._trusted_until else self.check()

    def check(self) -> "SqlArchive":
        if (owner := self.unchecked.owner()) is None:
            raise ArchiveEmpty("it is empty, though this store has moved tables to it", self.unchecked.location)
        if owner != identity.known_to_the_archive_as(self.client):
            raise ArchiveUnavailable("it belongs to another store", self.unchecked.location)
        self._trusted_until = time.monotonic() + TRUSTED_SECONDS
        return self.unchecked

    @cached_property
    def unchecked(self) -> "SqlArchive":
        if not self.url:
            raise ArchiveUnavailable("this process has no MAZZO_ARCHIVE_URL")
        from service.adapters.sql.archive import SqlArchive  # it is slow to import, and most commands never need it

        return SqlArchive(self.url, self.answer_seconds)

    def claim(self) -> "SqlArchive":
        """Marks an empty archive as belonging to this store."""
        self.unchecked.claim(identity.id_for_the_archive(self.client))
        return self.check()

    def for_writing(self) -> "SqlArchive":
        """Returns the archive.

        If one was in use and this one is empty, it may be the wrong one, so it is not claimed.
        """
        return self.check() if self.in_use else self.claim()

    def note_in_use(self) -> None:
        """Call it only after a table is written and read back, since the first release then refuses the store."""
        if not self.in_use:
            identity.note_archive_in_use(self.client)
