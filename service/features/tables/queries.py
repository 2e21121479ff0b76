"""Answers a viewer's questions about a table: how it stands, how it stood, and what has happened."""

import time
from itertools import islice, takewhile

from domain.rejections import Invalid, TableNotFinished, UnknownVersion
from domain.units import Json, Seat
from service.adapters.redis.players import SHOWN_FOR, Players
from service.eventsourcing.repository import Loaded, Loader
from service.features.tables.access import Viewer
from service.features.tables.aggregate import Folded
from service.features.tables.views import copies, name_of, summary, view_from, with_names

MOST_EVENTS = 1000


class Reader:
    def __init__(self, loader: Loader, players: Players) -> None:
        self.loader = loader
        self.players = players
        self._moment = 0
        self._summaries: dict[str, Json] = {}  # by head

    def table(self, loaded: Loaded, viewer: Viewer, at: int | None = None, seat: Seat | None = None) -> Json:
        newest = loaded.folded
        if at is not None:
            require_version(newest, at)
        folded = newest if at is None else self.loader.at(newest, at)
        own = folded.table.seat_of(viewer.player)
        if seat is not None and seat >= len(folded.table.seats):
            raise Invalid({"seat": [f"This game has seats 0 to {len(folded.table.seats) - 1}."]})
        if seat is not None and seat != own and newest.table.in_round and folded.version > newest.table.revealed:
            raise TableNotFinished("Another seat's view opens when its round has ended. Ask for an earlier at.")
        current = folded is newest and seat in (None, own)
        shown = {**self._summary(folded), **view_from(folded, own if seat is None else seat, current=current)}
        terms = folded.table.terms
        if terms.visibility == "private" and (own is not None or viewer.player == terms.creator):
            shown["invite"] = loaded.vault.invite
        return shown

    def update(self, loaded: Loaded, viewer: Viewer, after: int, limit: int = MOST_EVENTS) -> Json:
        folded = loaded.folded
        require_version(folded, after)
        stored = self.loader.events(folded, after)
        events = [*islice(stored, limit)]
        if after + len(events) < folded.version:
            events += takewhile(lambda event: "cause" not in event, stored)
        table = self.table(loaded, viewer, at=after + len(events))
        return {"events": copies(folded, table["you"], events), "table": table}

    def score_page(self, loaded: Loaded, score: Json, before: int | None, limit: int) -> Json:
        """A score with `limit` of its rounds, ending before a version, and the cursor for earlier ones.

        The view holds only the latest rounds, so earlier ones come from the views that held them.
        """
        if "rounds" not in score:
            return score
        rows = [row for row in score["rounds"] if before is None or row["version"] < before]
        edge = min(before or loaded.folded.version, score["rounds"][0]["version"]) if score["rounds"] else 0
        while len(rows) <= limit and edge > 1:
            earlier = self.loader.at(loaded.folded, edge - 1)
            more = earlier.instance.projection.score(earlier.viewer_state(None))["rounds"]
            rows, edge = [*more, *rows], more[0]["version"] if more else 0
        rows, rest = rows[-limit:], rows[:-limit]
        return {**score, "rounds": rows, "next": str(rows[0]["version"]) if rest else None}

    def names(self, folded: Folded) -> dict[str, str]:
        return {each.player: name_of(self.players, each.player) for each in folded.table.seats if each}

    def _summary(self, folded: Folded) -> Json:
        """Made once for a move's reply and all its listeners."""
        if (moment := int(time.monotonic() * 1000) // SHOWN_FOR) != self._moment:
            self._moment, self._summaries = moment, {}
        summaries = self._summaries
        if folded.head not in summaries:
            summaries[folded.head] = with_names(self.players, summary(folded))
        return summaries[folded.head]


def require_version(folded: Folded, version: int) -> None:
    if version > folded.version:
        raise UnknownVersion(f"The table is at version {folded.version}. Read it again, and go on from there.")
