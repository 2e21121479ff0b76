"""Lists of tables: the lobby, a player's history and a book's tables. A scope names one such list in the index."""

from collections.abc import Iterator, Sequence
from typing import get_args

from domain.table.state import Status
from domain.units import Json
from service.adapters.redis.lobby import Lobby
from service.eventsourcing.ids import id_at
from service.features.tables.aggregate import TableAggregate, Tables
from service.features.tables.secrets import LABELLED
from service.features.tables.views import Naming, summary
from service.games import GAMES

STATUSES: tuple[str, ...] = get_args(Status)
OPEN = ("waiting", "playing")
PUBLIC = "public"
PRIVATE = "private"


def seated_scope(player: str) -> str:
    return f"s:{player}"


def created_scope(player: str) -> str:
    return f"c:{player}"


def invited_scope(player: str) -> str:
    return f"i:{player}"


def book_scope(book: str) -> str:
    return f"b:{book}"


def listing_of(aggregate: TableAggregate) -> Json:
    table, terms = aggregate.state.table, aggregate.state.table.terms
    scopes = [terms.visibility, created_scope(terms.creator)]
    scopes += [seated_scope(seated.player) for seated in table.seats if seated and not seated.bot]
    scopes += map(invited_scope, table.invited.values())
    scopes += [book_scope(terms.book)] if terms.book else []
    place = f"|{table.status}|{terms.game}|{table.created_at:013d}-{aggregate.id}"
    listing = {"version": table.version, "scopes": scopes, "place": place, "heading": summary(aggregate)}
    return {**listing, LABELLED: True} if LABELLED in aggregate.secrets else listing


class TableLists:
    def __init__(self, lobby: Lobby, tables: Tables, naming: Naming) -> None:
        self.lobby = lobby
        self.tables = tables
        self.naming = naming

    def page(self, scopes: Sequence[str], viewer: str | None, query: Json, *also_in: Sequence[str]) -> Json:
        """Tables in any of `scopes`, newest first. They must be in one scope of each of `also_in` too."""
        statuses = [query["status"]] if "status" in query else STATUSES
        games = [query["game"]] if "game" in query else list(GAMES)
        limit = query["limit"]
        positions = self.lobby.page(scopes, statuses, games, query.get("cursor"), limit + 1)
        listings = self.lobby.listings([id_at(position) for position in positions[:limit]])
        items = [
            self._item(listing, viewer)
            for listing in listings
            if all(set(any_of) & set(listing["scopes"]) for any_of in also_in)
        ]
        return {"items": items, "next": positions[limit - 1] if len(positions) > limit else None}

    def open_tables(self, *scopes: str) -> list[str]:
        return self.tables_in(scopes, OPEN, 10_000)

    def tables_in(self, scopes: Sequence[str], statuses: Sequence[str], most: int) -> list[str]:
        return [id_at(position) for position in self.lobby.page(scopes, statuses, list(GAMES), None, most)]

    def labelled_tables(self, scope: str) -> Iterator[str]:
        before = None
        while positions := self.lobby.page([scope], STATUSES, list(GAMES), before, 1000):
            listings, before = self.lobby.listings([*map(id_at, positions)]), positions[-1]
            yield from (listing["heading"]["id"] for listing in listings if LABELLED in listing)

    def _item(self, listing: Json, viewer: str | None) -> Json:
        filed = listing["heading"]
        # Moves do not touch the lobby, so a table in play is read from its stream.
        live = summary(self.tables.load(filed["id"])) if filed["status"] == "playing" else filed
        players = [seat and seat["player"] for seat in live["seats"]]
        return {
            **self.naming.with_names(live),
            **self.naming.labels_for(viewer, live, labelled=LABELLED in listing),
            "you": players.index(viewer) if viewer and viewer in players else None,
        }
