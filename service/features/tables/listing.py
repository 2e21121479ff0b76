"""Lists of tables: the lobby, a player's history and a book's tables. A scope names one such list in the index."""

from collections.abc import Sequence
from typing import get_args

from domain.table.state import Status
from domain.units import Json
from service.adapters.redis.lobby import Lobby
from service.adapters.redis.players import Players
from service.features.tables.aggregate import TableAggregate, Tables
from service.features.tables.views import summary, with_names
from service.games import GAMES

STATUSES: tuple[str, ...] = get_args(Status)
OPEN = ("waiting", "playing")
PUBLIC = "public"
PRIVATE = "private"


def seated_scope(player: str) -> str:
    return f"s:{player}"


def created_scope(player: str) -> str:
    return f"c:{player}"


def book_scope(book: str) -> str:
    return f"b:{book}"


def listing_of(aggregate: TableAggregate) -> Json:
    table, terms = aggregate.state.table, aggregate.state.table.terms
    scopes = [terms.visibility, created_scope(terms.creator)]
    scopes += [seated_scope(seated.player) for seated in table.seats if seated and not seated.bot]
    scopes += [book_scope(terms.book)] if terms.book else []
    place = f"|{table.status}|{terms.game}|{table.created_at:013d}-{aggregate.id}"
    return {"version": table.version, "scopes": scopes, "place": place, "heading": summary(aggregate)}


class TableLists:
    def __init__(self, lobby: Lobby, tables: Tables, players: Players) -> None:
        self.lobby = lobby
        self.tables = tables
        self.players = players

    def page(self, scopes: Sequence[str], viewer: str | None, query: Json, also_in: Sequence[str] = ()) -> Json:
        """Tables in any of `scopes`, newest first. With `also_in`, only those in one of these too."""
        statuses = [query["status"]] if "status" in query else STATUSES
        games = [query["game"]] if "game" in query else list(GAMES)
        limit = query["limit"]
        positions = self.lobby.page(scopes, statuses, games, query.get("cursor"), limit + 1)
        listings = self.lobby.listings([_table_at(position) for position in positions[:limit]])
        items = [
            self._item(listing["heading"], viewer)
            for listing in listings
            if not also_in or set(also_in) & set(listing["scopes"])
        ]
        return {"items": items, "next": positions[limit - 1] if len(positions) > limit else None}

    def open_tables(self, scope: str, most: int = 10_000) -> list[str]:
        return [_table_at(position) for position in self.lobby.page([scope], OPEN, list(GAMES), None, most)]

    def _item(self, filed: Json, viewer: str | None) -> Json:
        # Moves do not touch the lobby, so a table in play is read from its stream.
        live = summary(self.tables.load(filed["id"])) if filed["status"] == "playing" else filed
        players = [seat and seat["player"] for seat in live["seats"]]
        return {
            **with_names(self.players, live),
            "you": players.index(viewer) if viewer and viewer in players else None,
        }


def _table_at(position: str) -> str:
    return position.partition("-")[2]
