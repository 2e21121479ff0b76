"""Fills applications' feeds from the commit log, so that each table's items come once and in order."""

import time
from collections.abc import Iterable, Iterator

from cachetools import LRUCache, cachedmethod

from domain.units import Json
from service.common.settings import Settings
from service.eventsourcing.aggregate_cache import MIB, AggregateCache
from service.eventsourcing.commit_log import LogEntry
from service.eventsourcing.event_store import StoreErrors
from service.eventsourcing.reactors import Reactor, Trigger
from service.features.books.aggregate import Books
from service.features.books.ledger import Ledger
from service.features.feeds.ports import ApplicationFeeds
from service.features.notices.notices import (
    PROPOSAL_STATUSES,
    RESULTS,
    book_notice,
    proposals_in,
    table_notice,
    who_is_told,
    who_is_told_in,
)
from service.features.players.applications import Applications
from service.features.players.players import Players
from service.features.tables.access import Access
from service.features.tables.aggregate import Tables
from service.features.webhooks.ports import Deliveries

# A read of the log looks at every partition, and commits wait for it. So it is frequent only while it is of use.
READ_EVERY_SECONDS = {"busy": 0.02, "quiet": 0.1, "no applications": 1.0}
BUSY_FOR_SECONDS = 5  # after an item


class FeedWriter:
    def __init__(
        self,
        tables: Tables,
        access: Access,
        books: Books,
        players: Players,
        applications: Applications,
        feeds: ApplicationFeeds,
        deliveries: Deliveries,
        ledger: Ledger,
        settings: Settings,
        store_errors: StoreErrors,
    ) -> None:
        self.ledger = ledger
        self.tables = tables
        self.access = access
        self.books = books
        self.players = players
        self.applications = applications
        self.feeds = feeds
        self.deliveries = deliveries
        self.store_errors = store_errors
        self._busy_until = 0.0
        self._has_applications = False
        # Each as of its last commit that was read.
        self._followed = AggregateCache(tables.type, settings.cache_mib * MIB)
        self._of_no_application: LRUCache[str, bool] = LRUCache(50_000)  # whose seats can no longer change
        self._creators: LRUCache[object, str | None] = LRUCache(50_000)

    def seconds_between_reads(self) -> float:
        try:
            self._has_applications = self._has_applications or self.applications.any()
        except self.store_errors:
            self._has_applications = True  # so that a node that is down is not asked before every read
        if time.monotonic() < self._busy_until:
            return READ_EVERY_SECONDS["busy"]
        return READ_EVERY_SECONDS["quiet" if self._has_applications else "no applications"]

    def table_commit(self, id: str, after: int, version: int) -> None:
        if self._of_no_application.get(id):
            return
        last = self._followed.pop(id)
        aggregate = (
            self.tables.ahead(last, version) if last and last.version <= after else self.tables.read(id, version)
        )
        assert aggregate
        table = aggregate.state.table
        creator = self._if_an_application(table.terms.creator)
        if table.status != "waiting" and not (creator or self.access.applications_at(table)):
            self._of_no_application[id] = True
            return
        if table.status != "finished":
            self._followed.put(id, aggregate)
        events = {event["version"]: event for event in self.tables.events(aggregate, after)}
        told = who_is_told(table, ((version, event["type"]) for version, event in events.items()))
        items = self._for_players(
            (player, table_notice(aggregate, events[at], topic, player)) for at, topic, player in told
        )
        for event in events.values():
            if creator and event["type"] in RESULTS:
                items.setdefault(creator, []).append(feed_item(table_notice(aggregate, event, event["type"], None)))
        self._append(id, version, items)

    @cachedmethod(lambda self: self._creators)
    def _if_an_application(self, creator: str) -> str | None:
        return creator if self.applications.get(creator) else None

    def book_commit(self, id: str, after: int, version: int) -> None:
        events = [*self.books.stream(id).events(after, version)]
        book = self.ledger.recall(self.books.load(id).state, *proposals_in(events))
        told = who_is_told_in(book, events)
        notices = ((player, book_notice(book, events[at - after - 1])) for at, _, player in told)
        self._append(id, version, self._for_players(notices))

    def _for_players(self, notices: Iterable[tuple[str, Json]]) -> dict[str, list[Json]]:
        """By application."""
        items: dict[str, list[Json]] = {}
        for id, notice in notices:
            if (player := self.players.get(id)) and player.application and not player.deleted:
                items.setdefault(player.application, []).append(feed_item(notice, id))
        return items

    def _append(self, subject: str, version: int, items: dict[str, list[Json]]) -> None:
        for application, its_items in items.items():
            self.feeds.append(
                application, subject, version, sorted(its_items, key=lambda item: item["data"]["version"])
            )
            self.deliveries.of(application).wake()
            self._busy_until = time.monotonic() + BUSY_FOR_SECONDS


def feed_item(notice: Json, player: str | None = None) -> Json:
    return {"type": notice["type"], "at": notice["timestamp"], "player": player, "data": notice["data"]}


def _may_be_news(entry: LogEntry) -> Iterator[Trigger]:
    if entry.aggregate_type == "table" or {"payment_recorded", *PROPOSAL_STATUSES}.intersection(entry.event_types):
        yield Trigger((entry.aggregate_type, entry.after, entry.after + len(entry.event_types)))


def write_feeds(id: str, kind: str, after: int, version: int, writer: FeedWriter) -> None:
    (writer.table_commit if kind == "table" else writer.book_commit)(id, after, version)


def _read_every(writer: FeedWriter) -> float:
    return writer.seconds_between_reads()


FEEDS = Reactor("feed", write_feeds, "notices", 10, follows=_may_be_news, read_every=_read_every)
