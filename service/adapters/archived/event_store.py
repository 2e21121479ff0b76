"""An event store that reads a table from the archive once the table has left Redis."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, suppress

import orjson

from domain.rejections import NotFound
from domain.units import Json, Timer
from service.adapters.archived.archive import Archive
from service.adapters.redis.archive_marks import LOST, PURGED
from service.adapters.redis.event_store import RedisEventStore, RedisStream
from service.eventsourcing.chain import Sealed
from service.eventsourcing.event_store import PAGE, ArchiveEmpty, Conflict, Extras, Opening
from service.eventsourcing.idempotency import Repeat, RequestKey
from service.eventsourcing.ids import is_id

ARCHIVED_KIND = "table"


class ArchivedEventStore:
    def __init__(self, in_redis: RedisEventStore, archive: Archive) -> None:
        self.in_redis = in_redis
        self.archive = archive
        self.client = in_redis.client
        self.marks = in_redis.marks

    def stream(self, kind: str, id: str) -> "ArchivedStream | RedisStream":
        stream = self.in_redis.stream(kind, id)
        return ArchivedStream(stream, self.archive) if kind == ARCHIVED_KIND else stream

    def raise_format(self, needed: int) -> None:
        self.in_redis.raise_format(needed)

    def ids(self, kind: str) -> Iterator[str]:
        seen = set()
        for id in self.in_redis.ids(kind):
            seen.add(id)
            yield id
        for marks in self.marks.pages() if kind == ARCHIVED_KIND else ():
            yield from (id for id, version in marks.items() if version > LOST and id not in seen)

    def purge(self, kind: str, id: str, head: str) -> bool:
        in_redis = self.in_redis.stream(kind, id)
        if not in_redis.drop_as_archived(PURGED, head):
            return False
        self.marks.put(id, PURGED)  # for a stream that had already left Redis
        if kind == ARCHIVED_KIND and self.archive.in_use:
            self.archive.sql.remove(id, head)
        return True

    def is_purged(self, id: str) -> bool:
        return is_id(id) and self.marks.get(id) == PURGED

    def unmarked(self) -> Iterator[str]:
        """Yields the archived tables that Redis has no mark for, as when Redis was restored from an older copy."""
        with suppress(ArchiveEmpty):
            for id in self.archive.sql.ids():
                if not (self.in_redis.stream(ARCHIVED_KIND, id).open(0) or self.marks.get(id)):
                    yield id

    def mark(self, id: str) -> None:
        self.marks.put(id, self.archive.sql.listing(id)["version"])


class ArchivedStream:
    """A stream that may be in the archive.

    Redis keeps a mark for each archived stream. Only marked streams are looked up in the archive, so tables in play
    never wait for it.
    """

    def __init__(self, in_redis: RedisStream, archive: Archive) -> None:
        self.in_redis = in_redis
        self.archive = archive
        self.kind = in_redis.kind
        self.id = in_redis.id

    def archived_version(self) -> int | None:
        return self.in_redis.archived_version()

    def append(self, version: int, head: str, sealed: Sealed, extras: Extras) -> Repeat | None:
        try:
            return self.in_redis.append(version, head, sealed, extras)
        except Conflict:
            # A rematch, or a repeat of the request that created it, would make a second table with a lost one's id.
            if version == 0 and self.in_redis.store.marks.get(self.id) in (LOST, PURGED):
                raise NotFound("table_lost") from None
            raise

    def repeat_of(self, key: RequestKey) -> Repeat | None:
        if (repeat := self.in_redis.repeat_of(key)) or not self.archived_version():
            return repeat
        record = self.archive.sql.requests(self.id).get(key.digest)
        return key.repeat(record.encode()) if record else None

    def requests(self) -> dict[str, str]:
        in_redis = self.in_redis.requests()
        return self.archive.sql.requests(self.id) if self.archived_version() else in_redis

    def pages(self, after: int = 0, upto: int | None = None) -> Iterator[list[bytes]]:
        for page in self.in_redis.pages(after, upto):
            yield page
            after += len(page)
            if len(page) < PAGE:
                return  # a stream leaves Redis all at once, so this is its true end
        if (upto is None or after < upto) and (last := self.archived_version()):
            yield from self.archive.sql.pages(self.id, after, last if upto is None else min(upto, last))

    def events(self, after: int = 0, upto: int | None = None) -> Iterator[Json]:
        for page in self.pages(after, upto):
            yield from map(orjson.loads, page)

    def open(self, upto: int | None = None) -> Opening | None:
        if (opening := self.in_redis.open(upto)) or not (last := self.archived_version()):
            return opening
        return self.archive.sql.open(self.id, last if upto is None else upto)

    def snapshots(self, upto: int) -> dict[int, bytes]:
        in_redis = self.in_redis.snapshots(upto)
        return self.archive.sql.snapshots(self.id) if self.archived_version() else in_redis

    def replace_snapshots(self, upto: int, snapshots: Mapping[int, bytes]) -> None:
        if not self.archived_version():
            self.in_redis.replace_snapshots(upto, snapshots)
        if self.archived_version():  # the table may have been archived just now
            self.in_redis.replace_snapshots(upto, {})
            self.archive.sql.replace_snapshots(self.id, snapshots)

    def subscribe(self, listener: Callable[[str | None], None]) -> AbstractContextManager[None]:
        return self.in_redis.subscribe(listener)

    def alarm_fits(self, timer: Timer | None) -> bool:
        return self.in_redis.alarm_fits(timer)

    def reset_alarm(self, version: int, head: str, timer: Timer | None) -> None:
        self.in_redis.reset_alarm(version, head, timer)
