"""Moves finished tables from Redis to the archive. Any step can be repeated, and any number of archivers may run."""

from collections.abc import Iterator, Sequence

import orjson

from domain.units import Json
from service.adapters.archived.event_store import ARCHIVED_KIND, ArchivedEventStore
from service.adapters.redis.documents import document_key
from service.adapters.redis.event_store import RedisStream
from service.adapters.redis.lobby import RedisLobby
from service.adapters.whole_tables import WholeTable
from service.common.logs import log
from service.eventsourcing.chain import GENESIS, link
from service.eventsourcing.event_store import ArchiveDamaged
from service.features.tables.labels import LABELS, TableLabels
from service.features.tables.secrets import LABELLED

EVENTS_AT_ONCE = 10_000  # in one transaction, unless one table has more


class Archiver:
    def __init__(self, store: ArchivedEventStore, lobby: RedisLobby, labels: TableLabels) -> None:
        self.store = store
        self.archive = store.archive
        self.lobby = lobby
        self.labels = labels

    def move(self, listings: Sequence[Json]) -> list[str]:
        """Returns the ids of the tables that are now only in the archive. A damaged table stays in Redis."""
        moved = []
        for wholes in self._in_batches(listings):
            for whole in self.copy(wholes):
                self._stream(whole.id).drop_as_archived(len(whole.events), whole.head)
                if self.store.is_purged(whole.id):  # while it was being copied
                    self.archive.sql.remove(whole.id, whole.head)
        for listing in listings:
            if self._stream(id := listing["heading"]["id"]).archived_version():
                moved.append(id)
                if LABELLED in listing:
                    self.labels.drop_as_archived(id)
        if moved:
            self.lobby.unfile(*moved)  # last, because a table is due for as long as it is listed in Redis
        return moved

    def copy(self, wholes: Sequence[WholeTable]) -> Iterator[WholeTable]:
        """Writes the tables to the archive, and yields each one once it has been read back intact."""
        self.archive.for_writing().put(wholes)
        self.archive.check()  # again, in case the archive was replaced during the write
        for whole in wholes:
            if self._is_copied(whole):
                self.archive.note_in_use()
                yield whole

    def for_a_backup(self, last_record: Json) -> Iterator[Json]:
        """Yields a table's last backup record, with its labels and its archived listing.

        Archiving may remove those from Redis before the backup reaches their keys.
        """
        id = last_record["id"]
        if LABELLED in last_record["secrets"] and (labels := self.labels.read(id)):
            fields = dict(zip(self.labels.ids, map(bytes.decode, self.labels.encode(labels)), strict=True))
            yield {"key": document_key(LABELS, id), "hash": fields}
        whole = self._stream(id).archived_version() == last_record["after"]
        yield {**last_record, "listing": self.archive.sql.listing(id)} if whole else last_record

    def _in_batches(self, listings: Sequence[Json]) -> Iterator[list[WholeTable]]:
        batch: list[WholeTable] = []
        for whole in filter(None, map(self._read, listings)):
            batch.append(whole)
            if sum(len(each.events) for each in batch) >= EVENTS_AT_ONCE:
                yield batch
                batch = []
        if batch:
            yield batch

    def _read(self, listing: Json) -> WholeTable | None:
        stream = self._stream(id := listing["heading"]["id"])
        events = [event for page in stream.pages() for event in page]
        opening, requests, snapshots = stream.open(0), stream.requests(), stream.snapshots(len(events))
        labels = self.labels.read(id) if LABELLED in listing else None
        if not opening or stream.archived_version():  # another archiver has moved it, so these reads may be partial
            return None
        head = GENESIS
        for event in map(orjson.loads, events):
            head = link(head, event)
        if head != listing["heading"]["head"] or len(events) != listing["version"]:
            log("a table stays in Redis, because its hashes do not lead to its listing's", "error", table=id)
            return None
        kept = labels._asdict() if labels and any(labels) else None
        return WholeTable(id, head, events, opening.secrets, requests, snapshots, listing, kept)

    def _is_copied(self, whole: WholeTable) -> bool:
        """Whether the archive's copy is intact. Reading the events back recomputes and checks their hashes."""
        id, sql = whole.id, self.archive.unchecked
        if (head := sql.head(id)) != whole.head:
            # A failover lost the table's last commits after they were copied. Redis wins while it has the table.
            if [event["hash"] for event in self._stream(id).events(len(whole.events) - 1)] != [whole.head]:
                return False
            sql.remove(id, head)
            sql.put([whole])
        try:
            events = [event for page in sql.pages(id, 0, len(whole.events)) for event in page]
        except ArchiveDamaged:
            events = []
        same = (events, sql.open(id, 0).secrets, sql.requests(id)) == (whole.events, whole.secrets, whole.requests)
        if not same:
            log("a table stays in Redis, because its copy in the archive differs", "error", table=id)
        return same

    def _stream(self, id: str) -> RedisStream:
        """The table's stream in Redis, without the archive behind it."""
        return self.store.in_redis.stream(ARCHIVED_KIND, id)
