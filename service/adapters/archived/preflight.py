"""Checks the archive at start-up. Play needs no archive, so only a wrong URL or schema stops the server."""

from collections.abc import Iterator

from service.adapters.archived.archive import Archive
from service.adapters.redis.client import STORE_ERRORS
from service.eventsourcing.event_store import ArchiveUnavailable


def archive_warnings(archive: Archive) -> Iterator[str]:
    try:
        if archive.in_use or (archive.url and archive.unchecked.is_claimed()):
            archive.check()
        if archive.url:
            archive.unchecked.try_writing()
    except ArchiveUnavailable as error:
        yield f"{error.for_the_operator} Until then finished tables wait in Redis, and archived ones may get 503."
    except STORE_ERRORS:
        pass  # Redis's own preflight reports that
