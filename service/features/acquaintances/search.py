"""Finds a player's acquaintances by name. There is no search of all players, so a stranger cannot look anybody up."""

from collections.abc import Collection, Iterator
from itertools import islice

from domain.units import Json
from service.common.names import display_names
from service.common.searches import Search
from service.common.text import as_typed
from service.features.books.listing import BookLists
from service.features.players.players import Players
from service.features.tables.listing import STATUSES, TableLists, seated_scope
from service.games import GAMES

NEWEST_TABLES = 1000


class Acquaintances:
    def __init__(self, tables: TableLists, books: BookLists, players: Players) -> None:
        self.tables = tables
        self.books = books
        self.players = players

    def find(self, player: str, part_of_a_name: str, reads: Collection[str]) -> list[Json]:
        """Looks only in the tables and books that the asking token reads."""
        ids = {*(self._at_tables(player) if "games" in reads else ())}
        ids.update(self._in_books(player) if "books" in reads else ())
        known = {id: each.name for id in ids - {player} if (each := self.players.get(id)) and not each.deleted}
        shown, wanted = display_names(known), as_typed(part_of_a_name)
        found = (id for id, name in known.items() if wanted in as_typed(name))
        return [{"id": id, "name": known[id], "display_name": shown[id]} for id in found]

    def _at_tables(self, player: str) -> Iterator[str]:
        listings = self.tables.every(Search([[seated_scope(player)]], STATUSES, list(GAMES), 250))
        for heading in (listing["heading"] for listing in islice(listings, NEWEST_TABLES)):
            yield from (each["player"] for each in (*heading["seats"], *heading.get("replaced", ())) if each)

    def _in_books(self, player: str) -> Iterator[str]:
        for book in (each.state for each in self.books.of_member(player)):
            if book.has_member(player):
                yield from filter(book.has_member, book.balances)
