"""The store's own archive. No other may stand in for it, or its tables would seem never to have been."""

from functools import cached_property
from typing import TYPE_CHECKING

from service.adapters.redis import identity
from service.adapters.redis.client import RedisClient
from service.common.settings import Settings
from service.eventsourcing.event_store import ArchiveUnavailable

if TYPE_CHECKING:
    from service.adapters.sql.archive import SqlArchive


class Archive:
    def __init__(self, settings: Settings, client: RedisClient) -> None:
        self.url = settings.archive_url
        self.client = client
        self._checked = False

    @property
    def in_use(self) -> bool:
        """Whether any table may be there, whatever this process's settings say."""
        return self._checked or identity.archive_in_use(self.client) is not None

    @property
    def sql(self) -> "SqlArchive":
        """For one that is in use."""
        if not self._checked:
            self.check()
        return self.unchecked

    def check(self) -> None:
        owner = self.unchecked.owner()
        if owner is None or owner != identity.archive_in_use(self.client):
            raise ArchiveUnavailable("MAZZO_ARCHIVE_URL names another one than this store's")
        self._checked = True

    @cached_property
    def unchecked(self) -> "SqlArchive":
        if not self.url:
            raise ArchiveUnavailable("this process has no MAZZO_ARCHIVE_URL")
        from service.adapters.sql.archive import SqlArchive  # it is slow to import, and most commands never need it

        return SqlArchive(self.url)

    def start_using(self) -> "SqlArchive":
        if not self.in_use:
            self.unchecked.claim(id := identity.id_for_the_archive(self.client))
            if self.unchecked.owner() != id:
                raise ArchiveUnavailable("MAZZO_ARCHIVE_URL names that of another store")
            identity.note_archive_in_use(self.client)
        return self.sql
