"""Answers a viewer's questions about a table: how it stands, and how it stood."""

from domain.account.scopes import require_reads
from domain.phrases import Phrase
from domain.rejections import Invalid, TableNotFinished, UnknownVersion
from domain.table.clock import REMATCH_KEPT_FOR
from domain.units import Json, Seat
from service.common.times import format_time
from service.eventsourcing.event_store import PAGE
from service.features.players.players import Players
from service.features.tables.access import Viewer
from service.features.tables.aggregate import TableAggregate, Tables
from service.features.tables.secrets import LABELLED, REMATCH
from service.features.tables.views import Naming, copies, name_of, summary, view_from


class TableQueries:
    def __init__(self, tables: Tables, players: Players, naming: Naming) -> None:
        self.naming = naming
        self.tables = tables
        self.players = players

    def table(self, newest: TableAggregate, viewer: Viewer, at: int | None = None, seat: Seat | None = None) -> Json:
        if at is not None:
            require_version(newest, at)
        aggregate = newest if at is None else self.tables.at(newest, at)
        common = self.naming.with_names(summary(aggregate))
        return common | self.viewer_members(viewer, seat, newest, aggregate, common)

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
        return {player: name_of(self.players, player) for player in aggregate.state.table.players}

    def viewer_members(
        self, viewer: Viewer, seat: Seat | None, newest: TableAggregate, aggregate: TableAggregate, common: Json
    ) -> Json:
        """The members that depend on the viewer, who looks through the eyes of `seat` if it is given."""
        table, player = aggregate.state.table, viewer.player
        own = viewer.own_seat(table, newest.state.table)
        if seat is None:
            seat = own
        elif seat >= len(table.seats):
            raise Invalid({"seat": [Phrase("no_such_seat", last=len(table.seats) - 1)]})
        elif seat != own and aggregate.version > last_version(newest, seat):
            if seat == table.seat_of(player):
                require_reads(viewer.reads, "hands")
            raise TableNotFinished("view_still_secret")
        shown = view_from(aggregate, seat, current=aggregate.head == newest.head and seat == own)
        shown |= self.naming.labels_for(player, common, labelled=LABELLED in newest.secrets)
        terms = table.terms
        insider = own is not None or player == terms.creator
        if terms.visibility == "private" and insider and viewer.may_invite(staked=bool(terms.stake)):
            shown["invite"] = newest.secrets["invite"]
        if table.status == "waiting" and REMATCH in newest.secrets:
            shown["kept_until"] = format_time(table.created_at + REMATCH_KEPT_FOR)
        return shown


def last_version(aggregate: TableAggregate, seat: Seat | None) -> int:
    """The last version that may be shown as `seat` saw it. With None, the viewer's own view is meant."""
    table = aggregate.state.table
    return max(1, table.revealed) if seat is not None and table.in_round else table.version


def require_version(aggregate: TableAggregate, version: int) -> None:
    if version > aggregate.version:
        raise UnknownVersion("unknown_version", version=aggregate.version)
