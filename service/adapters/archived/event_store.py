from collections.abc import Iterator, Mapping
from contextlib import suppress

from domain.rejections import NotFound
from service.adapters.archived.archive import Archive
from service.adapters.redis.archive_marks import LOST
from service.adapters.redis.client import RedisClient
from service.adapters.redis.event_store import RedisEventStore, RedisStream
from service.adapters.redis.subscriber import Subscriber
from service.adapters.redis.timers import RedisTimers
from service.eventsourcing.chain import Sealed
from service.eventsourcing.event_store import PAGE, ArchiveEmpty, Conflict, Extras, Opening
from service.eventsourcing.idempotency import Repeat, RequestKey

ARCHIVED_KIND = "table"


class ArchivedEventStore(RedisEventStore):
    def __init__(self, client: RedisClient, subscriber: Subscriber, timers: RedisTimers, archive: Archive) -> None:
        super().__init__(client, subscriber, timers)
        self.archive = archive

    def stream(self, kind: str, id: str) -> RedisStream:
        return (ArchivedStream if kind == ARCHIVED_KIND else RedisStream)(self, kind, id)

    def ids(self, kind: str) -> Iterator[str]:
        in_redis = set()
        for id in super().ids(kind):
            in_redis.add(id)
            yield id
        for marks in self.marks.pages() if kind == ARCHIVED_KIND else ():
            yield from (id for id, version in marks.items() if version != LOST and id not in in_redis)

    def unmarked(self) -> Iterator[str]:
        """Tables that only the archive knows of, as when Redis was restored from an earlier copy than it."""
        with suppress(ArchiveEmpty):
            for id in self.archive.sql.ids():
                if not (RedisStream(self, ARCHIVED_KIND, id).open(0) or self.marks.get(id)):
                    yield id

    def mark(self, id: str) -> None:
        self.marks.put(id, self.archive.sql.listing(id)["version"])


class ArchivedStream(RedisStream):
    """Redis notes each stream that has gone, so the archive is asked about no other, and play never waits for it."""

    store: ArchivedEventStore

    def append(self, version: int, head: str, sealed: Sealed, extras: Extras) -> Repeat | None:
        try:
            return super().append(version, head, sealed, extras)
        except Conflict:
            # A rematch, or a repeat of the request that created it, would make a second table with a lost one's id.
            if version == 0 and self.store.marks.get(self.id) == LOST:
                raise NotFound("That table has been lost from the archive. Create a new one.") from None
            raise

    def repeat_of(self, key: RequestKey) -> Repeat | None:
        if (repeat := super().repeat_of(key)) or not self.archived_version():
            return repeat
        record = self.store.archive.sql.requests(self.id).get(key.digest)
        return key.repeat(record.encode()) if record else None

    def requests(self) -> dict[str, str]:
        in_redis = super().requests()
        return self.store.archive.sql.requests(self.id) if self.archived_version() else in_redis

    def pages(self, after: int = 0, upto: int | None = None) -> Iterator[list[bytes]]:
        for page in super().pages(after, upto):
            yield page
            after += len(page)
            if len(page) < PAGE:
                return  # a stream goes all at once, so this is its true end
        if (upto is None or after < upto) and (last := self.archived_version()):
            yield from self.store.archive.sql.pages(self.id, after, last if upto is None else min(upto, last))

    def open(self, upto: int | None = None) -> Opening | None:
        if (opening := super().open(upto)) or not (last := self.archived_version()):
            return opening
        return self.store.archive.sql.open(self.id, last if upto is None else upto)

    def snapshots(self, upto: int) -> dict[int, bytes]:
        in_redis = super().snapshots(upto)
        return self.store.archive.sql.snapshots(self.id) if self.archived_version() else in_redis

    def replace_snapshots(self, upto: int, snapshots: Mapping[int, bytes]) -> None:
        if not self.archived_version():
            super().replace_snapshots(upto, snapshots)
        if self.archived_version():  # it may have gone just now
            super().replace_snapshots(upto, {})
            self.store.archive.sql.replace_snapshots(self.id, snapshots)
