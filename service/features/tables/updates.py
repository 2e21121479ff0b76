"""Updates: a viewer's copies of some events, and the table as those events leave it."""

import time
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


class _Page(NamedTuple):
    """A run of a table's events, with the parts of an update that are the same for every viewer."""

    events: list[Json]
    public: bytes | None  # the events' encoded copies, if every viewer gets the same
    aggregate: TableAggregate  # the table after these events
    summary: Json
    encoded_summary: bytes  # without its closing brace, so that a viewer's own members can follow
    # Encoded views, by the view's `id()`. The view is kept too, so that Python cannot reuse that id.
    encodings: dict[int, tuple[object, Fragment]]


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
        text: bool = False,
    ) -> Update:
        """The events after a version, and the table as they leave it.

        With `seat`, it shows what that seat saw, and stops before a round that is in play.
        """
        if (now := time.monotonic()) >= self._pages_until:
            self._pages, self._pages_until = {}, now + SHOWN_FOR / 1000
        pages, key = self._pages, (newest.head, after, limit, seat)
        if key not in pages:
            pages[key] = self._page(newest, after, limit, seat)
        events, told, aggregate, common, encoded_summary, encodings = pages[key]
        own = self.queries.viewer_members(viewer, seat, newest, aggregate, common)
        for member in _OFTEN_SHARED:
            if (identity := id(view := own[member])) not in encodings:
                encodings[identity] = view, Fragment(dumps(view))
            own[member] = encodings[identity][1]
        if text:
            told = dumps(narrated(self.tables, self.players, newest, own["you"], events))
        told = told or dumps(copies(newest, own["you"], events))
        return Update(b'{"events":%b,"table":%b,%b}' % (told, encoded_summary, dumps(own)[1:]), aggregate)

    def _page(self, newest: TableAggregate, after: int, limit: int, seat: Seat | None) -> _Page:
        require_version(newest, after)
        last = last_version(newest, seat)
        after = min(after, last)
        stored = islice(self.tables.events(newest, after), last - after)
        events = [*islice(stored, limit)]
        if len(events) == limit:
            events += takewhile(lambda event: "cause" not in event, stored)
        public = dumps(copies(newest, None, events)) if are_public(newest, events) else None
        aggregate = self.tables.at(newest, after + len(events))
        common = self.naming.with_names(summary(aggregate))
        return _Page(events, public, aggregate, common, dumps(common)[:-1], {})


def is_far_behind(aggregate: TableAggregate, after: int) -> bool:
    """Whether the events after this version must be read from the store."""
    return aggregate.version - after > len(aggregate.recent)
