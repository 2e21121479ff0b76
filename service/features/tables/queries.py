"""Answers a viewer's questions about a table: how it stands, how it stood, and what has happened."""

import time
from itertools import islice, takewhile
from typing import NamedTuple

from orjson import Fragment, dumps

from domain.rejections import Invalid, TableNotFinished, UnknownVersion
from domain.units import Json, Seat
from service.eventsourcing.event_store import PAGE
from service.features.players.caches import SHOWN_FOR
from service.features.players.players import Players
from service.features.tables.access import Viewer
from service.features.tables.aggregate import TableAggregate, Tables
from service.features.tables.narration import narrated
from service.features.tables.secrets import LABELLED
from service.features.tables.views import Naming, are_public, copies, name_of, summary, view_from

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


class TableQueries:
    def __init__(self, tables: Tables, players: Players, naming: Naming) -> None:
        self.naming = naming
        self.tables = tables
        self.players = players
        # Kept for a moment, so that a move's reply and all the table's listeners share one.
        self._pages: dict[tuple[str, int, int, Seat | None], _Page] = {}
        self._pages_until = 0.0

    def table(self, newest: TableAggregate, viewer: Viewer, at: int | None = None, seat: Seat | None = None) -> Json:
        if at is not None:
            require_version(newest, at)
        aggregate = newest if at is None else self.tables.at(newest, at)
        common = self.naming.with_names(summary(aggregate))
        return common | self._viewer_members(viewer, seat, newest, aggregate, common)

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
        own = self._viewer_members(viewer, seat, newest, aggregate, common)
        for member in _OFTEN_SHARED:
            if (identity := id(view := own[member])) not in encodings:
                encodings[identity] = view, Fragment(dumps(view))
            own[member] = encodings[identity][1]
        if text:
            told = dumps(narrated(self.tables, self.players, newest, own["you"], events))
        told = told or dumps(copies(newest, own["you"], events))
        return Update(b'{"events":%b,"table":%b,%b}' % (told, encoded_summary, dumps(own)[1:]), aggregate)

    def score_page(self, aggregate: TableAggregate, score: Json, before: int | None, limit: int) -> Json:
        """A score with `limit` of its rounds, ending before a version, and the cursor for earlier ones.

        The view holds only the latest rounds, so earlier ones come from the events, a page at a time.
        """
        if "rounds" not in score:
            return score
        rows = [row for row in score["rounds"] if before is None or row["version"] < before]
        edge = min(before or aggregate.version, score["rounds"][0]["version"]) if score["rounds"] else 0
        stream, projection = self.tables.stream(aggregate.id), aggregate.state.instance.projection
        while len(rows) <= limit and edge > 1:
            earlier = copies(aggregate, None, stream.events(max(0, edge - 1 - PAGE), edge - 1))
            rows, edge = [*filter(None, map(projection.scored_round, earlier)), *rows], edge - PAGE
        rows, rest = rows[-limit:], rows[:-limit]
        return {**score, "rounds": rows, "next": str(rows[0]["version"]) if rest else None}

    def names(self, aggregate: TableAggregate) -> dict[str, str]:
        return {each.player: name_of(self.players, each.player) for each in aggregate.state.table.seats if each}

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

    def _viewer_members(
        self, viewer: Viewer, seat: Seat | None, newest: TableAggregate, aggregate: TableAggregate, common: Json
    ) -> Json:
        """The members that depend on the viewer, who looks through the eyes of `seat` if it is given."""
        table, player = aggregate.state.table, viewer.player
        own = table.seat_of(player)
        if seat is None:
            seat = own
        elif seat >= len(table.seats):
            raise Invalid({"seat": [f"This game has seats 0 to {len(table.seats) - 1}."]})
        elif seat != own and aggregate.version > last_version(newest, seat):
            raise TableNotFinished("Another seat's view opens when its round has ended. Ask for an earlier at.")
        shown = view_from(aggregate, seat, current=aggregate.head == newest.head and seat == own)
        shown |= self.naming.labels_for(player, common, labelled=LABELLED in newest.secrets)
        terms = table.terms
        insider = own is not None or player == terms.creator
        if terms.visibility == "private" and insider and (not terms.stake or "money" in viewer.scopes):
            shown["invite"] = newest.secrets["invite"]
        return shown


def last_version(aggregate: TableAggregate, seat: Seat | None) -> int:
    """The last version that may be shown as `seat` saw it. With None, the viewer's own view is meant."""
    table = aggregate.state.table
    return max(1, table.revealed) if seat is not None and table.in_round else table.version


def is_far_behind(aggregate: TableAggregate, after: int) -> bool:
    """Whether the events after this version must be read from the store."""
    return aggregate.version - after > len(aggregate.recent)


def require_version(aggregate: TableAggregate, version: int) -> None:
    if version > aggregate.version:
        raise UnknownVersion(f"The table is at version {aggregate.version}. Read it again, and go on from there.")
