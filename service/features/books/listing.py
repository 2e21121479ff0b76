"""Lists of books."""

from collections.abc import Iterator

from service.common.paging import first_page
from service.eventsourcing.ids import id_at
from service.features.books.aggregate import BookAggregate, Books
from service.features.books.ports import BookIndex

EVERY_BOOK = "all"


def member_scope(player: str) -> str:
    return f"m:{player}"


def treasurer_scope(player: str) -> str:
    return f"t:{player}"


def entries_of(aggregate: BookAggregate) -> list[str]:
    scopes = [EVERY_BOOK, *map(member_scope, aggregate.state.balances)]
    entries = [f"{scope}|{position_of(aggregate)}" for scope in scopes]
    return entries + opener_entries(aggregate) if aggregate.state.member_count else entries


def opener_entries(aggregate: BookAggregate) -> list[str]:
    """Returns the entry that counts the book towards its first treasurer's limit on open books."""
    treasurer = aggregate.state.terms.treasurer
    return [f"{treasurer_scope(treasurer)}|{position_of(aggregate)}"] if treasurer else []


def position_of(aggregate: BookAggregate) -> str:
    return f"{aggregate.created_at:013d}-{aggregate.id}"


class BookLists:
    def __init__(self, books: Books, index: BookIndex) -> None:
        self.books = books
        self.index = index

    def page(
        self, scope: str, reader: str | None, before: str | None, limit: int
    ) -> tuple[list[BookAggregate], str | None]:
        """Returns books, newest first, and the next cursor. Books that the reader has left are skipped."""
        found: list[BookAggregate] = []
        while len(found) <= limit and (positions := self.index.page(scope, before, limit + 1)):
            found += (each for each in self._at(positions) if reader not in each.state.former)
            before = positions[-1]
        return first_page(found, limit, position_of)

    def of_member(self, player: str) -> Iterator[BookAggregate]:
        """Returns the player's books, including those that they have left."""
        return self._at(self.index.page(member_scope(player)))

    def opened_by(self, player: str) -> Iterator[str]:
        """Returns the ids of the books that the player has opened, except closed ones."""
        return map(id_at, self.index.page(treasurer_scope(player)))

    def _at(self, positions: list[str]) -> Iterator[BookAggregate]:
        return filter(None, (self.books.find(id_at(position)) for position in positions))
