"""Answers a viewer's questions about a table: how it stands, how it stood, and what has happened."""

import time
from itertools import islice, takewhile

from orjson import Fragment, dumps

from domain.rejections import Invalid, TableNotFinished, UnknownVersion
from domain.units import Json, Seat
from service.adapters.redis.cached_records import SHOWN_FOR
from service.adapters.redis.players import Players
from service.eventsourcing.event_store import PAGE
from service.features.tables.access import Viewer
from service.features.tables.aggregate import TableAggregate, Tables
from service.features.tables.narration import narrated
from service.features.tables.secrets import LABELLED
from service.features.tables.views import Naming, copies, name_of, summary, view_from

MOST_EVENTS = 1000
_OFTEN_SHARED = ("seats", "field", "score")


class TableQueries:
    def __init__(self, tables: Tables, players: Players, naming: Naming) -> None:
        self.naming = naming
        self.tables = tables
        self.players = players
        self._moment = 0
        self._summaries: dict[str, Json] = {}  # by head
        self._encodings: dict[int, tuple[object, Fragment]] = {}  # by identity

    def table(self, newest: TableAggregate, viewer: Viewer, at: int | None = None, seat: Seat | None = None) -> Json:
        if at is not None:
            require_version(newest, at)
        aggregate = newest if at is None else self.tables.at(newest, at)
        own = aggregate.state.table.seat_of(viewer.player)
        if seat is not None and seat >= len(aggregate.state.table.seats):
            raise Invalid({"seat": [f"This game has seats 0 to {len(aggregate.state.table.seats) - 1}."]})
        if seat != own and aggregate.version > last_version(newest, seat):
            raise TableNotFinished("Another seat's view opens when its round has ended. Ask for an earlier at.")
        current = aggregate is newest and seat in (None, own)
        shown = self._summary(aggregate) | view_from(aggregate, own if seat is None else seat, current=current)
        shown |= self.naming.labels_for(viewer.player, shown, labelled=LABELLED in newest.secrets)
        terms = aggregate.state.table.terms
        insider = own is not None or viewer.player == terms.creator
        if terms.visibility == "private" and insider and (not terms.stake or "money" in viewer.scopes):
            shown["invite"] = newest.secrets["invite"]
        return shown

    def update(
        self,
        aggregate: TableAggregate,
        viewer: Viewer,
        after: int,
        *,
        limit: int = MOST_EVENTS,
        seat: Seat | None = None,
        text: bool = False,
    ) -> Json:
        """With `seat`, that seat's copies, which stop short of a round in play."""
        require_version(aggregate, after)
        last = last_version(aggregate, seat)
        after = min(after, last)
        stored = islice(self.tables.events(aggregate, after), last - after)
        events = [*islice(stored, limit)]
        if len(events) == limit:
            events += takewhile(lambda event: "cause" not in event, stored)
        table = self.table(aggregate, viewer, after + len(events), seat)
        for member in _OFTEN_SHARED:
            table[member] = self._encoded(table[member])
        if text:
            return {"events": narrated(self.tables, self.players, aggregate, table["you"], events), "table": table}
        return {"events": copies(aggregate, table["you"], events), "table": table}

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

    def _encoded(self, part: object) -> Fragment:
        """Viewers who hold the very same object share its JSON. The object is kept too, so no other gets its `id`."""
        if (known := self._encodings.get(id(part))) is None:
            known = self._encodings[id(part)] = part, Fragment(dumps(part))
        return known[1]

    def _summary(self, aggregate: TableAggregate) -> Json:
        """Cached for a moment, so that a move's reply and all the table's listeners share one."""
        if (moment := int(time.monotonic() * 1000) // SHOWN_FOR) != self._moment:
            self._moment, self._summaries, self._encodings = moment, {}, {}
        summaries = self._summaries
        if aggregate.head not in summaries:
            summaries[aggregate.head] = self.naming.with_names(summary(aggregate))
        return summaries[aggregate.head]


def last_version(aggregate: TableAggregate, seat: Seat | None) -> int:
    """The last that anybody may see through the eyes of `seat`. None is the viewer's own eyes."""
    table = aggregate.state.table
    return max(1, table.revealed) if seat is not None and table.in_round else table.version


def is_far_behind(aggregate: TableAggregate, after: int) -> bool:
    """Whether the events after this version must be read from the store."""
    return aggregate.version - after > len(aggregate.recent)


def require_version(aggregate: TableAggregate, version: int) -> None:
    if version > aggregate.version:
        raise UnknownVersion(f"The table is at version {aggregate.version}. Read it again, and go on from there.")
