"""The listings of tables in both stores, for `mazzo rebuild`."""

from collections.abc import Iterator
from functools import partial

from service.adapters.archived.event_store import ARCHIVED_KIND, ArchivedEventStore
from service.adapters.redis.lobby import RedisLobby
from service.eventsourcing.chain import canonical
from service.eventsourcing.read_models import Difference
from service.features.tables.aggregate import TableAggregate, Tables
from service.features.tables.listing import listing_of
from service.features.tables.read_models import TableListings


class ArchivedListings(TableListings):
    def __init__(self, tables: Tables, lobby: RedisLobby, store: ArchivedEventStore) -> None:
        super().__init__(tables, lobby)
        self.store = store

    def differences(self, aggregate: TableAggregate) -> Iterator[Difference]:
        id, in_redis = aggregate.id, [*super().differences(aggregate)]
        if not self.store.stream(ARCHIVED_KIND, id).archived_version():
            yield from in_redis
            return
        sql, listing = self.store.archive.sql, listing_of(aggregate)
        if canonical(sql.listings([id])) != canonical([listing]) or not sql.has_entries(listing):
            yield Difference(f"table {id}: its listing in the archive", partial(sql.file_again, id, listing))

    def leftovers(self) -> Iterator[Difference]:
        yield from super().leftovers()
        for id in self.store.unmarked():
            yield Difference(f"table {id}: its mark as archived", partial(self.store.mark, id))
