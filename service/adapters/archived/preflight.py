"""What can be said of the archive at the start. Play needs none, so only a URL or a schema that is wrong stops it."""

import os
from collections.abc import Iterator

from service.adapters.archived.archive import Archive
from service.adapters.redis.client import STORE_ERRORS, RedisClient
from service.adapters.redis.topology import connect
from service.common.settings import Settings
from service.eventsourcing.event_store import ArchiveUnavailable


def archive_warnings(settings: Settings) -> Iterator[str]:
    archive = Archive(settings, RedisClient(connect(settings.redis_url)))
    try:
        if archive.in_use:
            archive.check()
        elif os.environ.get("MAZZO_ARCHIVE_URL"):
            archive.unchecked.owner()
    except ArchiveUnavailable as error:
        yield f"The archive cannot be used: {error}. Requests for archived tables get 503 until it can."
    except STORE_ERRORS:
        pass  # Redis's own preflight reports that
