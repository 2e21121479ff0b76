"""Updates: a viewer's copies of some events, and the table as those events leave it."""

import time
from dataclasses import dataclass, field
from functools import partial
from itertools import islice, takewhile
from typing import NamedTuple

from orjson import Fragment, dumps

from domain.units import Json, Seat
from service.features.players.caches import SHOWN_FOR
from service.features.players.players import Players
from service.features.tables.access import Viewer
from service.features.tables.aggregate import TableAggregate, Tables
from service.features.tables.narration import narrated
from service.features.tables.queries import TableQueries, last_version, require_version
from service.features.tables.views import Naming, are_public, copies, summary

MOST_EVENTS = 1000
_OFTEN_SHARED = ("field", "score")


class Update(NamedTuple):
    encoded: bytes  # JSON
    aggregate: TableAggregate  # the table after the update's events


@dataclass(slots=True)
class _Page:
    """A run of a table's events. What several viewers need of it is made for the first of them, and then shared."""

    events: list[Json]
    aggregate: TableAggregate  # the table after these events
    public: bool  # whether every viewer gets the same copies
    copies: dict[tuple[Seat | None, str | None], bytes] = field(default_factory=dict)  # by seat and language
    summary: Json | None = None
    encoded_summary: bytes = b""  # without its closing brace, so that a viewer's own members can follow
    # Encoded views, by the view's `id()`. The view is kept too, so that Python cannot reuse that id.
    views: dict[int, tuple[object, Fragment]] = field(default_factory=dict)


class TableUpdates:
    def __init__(self, tables: Tables, players: Players, naming: Naming, queries: TableQueries) -> None:
        self.tables = tables
        self.players = players
        self.naming = naming
        self.queries = queries
        # Kept for a moment, so that a move's reply and all the table's listeners share one.
        self._pages: dict[tuple[str, int, int, Seat | None], _Page] = {}
        self._pages_until = 0.0

    def update(
        self,
        newest: TableAggregate,
        viewer: Viewer,
        after: int,
        *,
        limit: int = MOST_EVENTS,
        seat: Seat | None = None,
        language: str | None = None,
        on_turn_only: bool = False,
    ) -> Update:
        """The events after a version, and the table as they leave it.

        With `language`, each event has its `text`. With `seat`, it shows what that seat saw, and stops before a round
        that is in play. With `on_turn_only`, the table is null unless the viewer owes a move or the table has finished.
        """
        if (now := time.monotonic()) >= self._pages_until:
            self._pages, self._pages_until = {}, now + SHOWN_FOR / 1000
        pages, key = self._pages, (newest.head, after, limit, seat)
        if (page := pages.get(key)) is None:
            page = pages[key] = self._page(newest, after, limit, seat)
        table = page.aggregate.state.table
        you = viewer.own_seat(table, newest.state.table) if seat is None else seat
        if on_turn_only and table.status != "finished" and (you is None or table.decisions[you] is None):
            shown = b"null"
        else:
            shown = self._table(page, newest, viewer, seat)
        return Update(b'{"events":%b,"table":%b}' % (self._events(page, newest, you, language), shown), page.aggregate)

    def _page(self, newest: TableAggregate, after: int, limit: int, seat: Seat | None) -> _Page:
        require_version(newest, after)
        last = last_version(newest, seat)
        after = min(after, last)
        stored = islice(self.tables.events(newest, after), last - after)
        events = [*islice(stored, limit)]
        if len(events) == limit:
            events += takewhile(lambda event: "cause" not in event, stored)
        return _Page(events, self.tables.at(newest, after + len(events)), are_public(newest, events))

    def _events(self, page: _Page, newest: TableAggregate, seat: Seat | None, language: str | None) -> bytes:
        """Public events read the same from every seat, so all get the spectator's copies and sentences."""
        seat = None if page.public else seat
        if (encoded := page.copies.get((seat, language))) is None:
            told = partial(narrated, self.tables, self.players, language) if language else copies
            encoded = page.copies[seat, language] = dumps(told(newest, seat, page.events))
        return encoded

    def _table(self, page: _Page, newest: TableAggregate, viewer: Viewer, seat: Seat | None) -> bytes:
        if page.summary is None:
            page.summary = self.naming.with_names(summary(page.aggregate))
            page.encoded_summary = dumps(page.summary)[:-1]
        own = self.queries.viewer_members(viewer, seat, newest, page.aggregate, page.summary)
        for member in _OFTEN_SHARED:
            if (identity := id(view := own[member])) not in page.views:
                page.views[identity] = view, Fragment(dumps(view))
            own[member] = page.views[identity][1]
        return b"%b,%b" % (page.encoded_summary, dumps(own)[1:])


def is_far_behind(aggregate: TableAggregate, after: int) -> bool:
    """Whether the events after this version must be read from the store."""
    return aggregate.version - after > len(aggregate.recent)
