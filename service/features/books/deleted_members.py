"""Records in a book the deleted accounts that its events do not show yet.

Earlier releases deleted accounts without telling their books, and an account that could leave like any member has
no `account_deleted` either. An audit has only the events, so they must show a deletion before a command relies on it.
"""

from collections.abc import Iterable

from domain.book.commands import RemoveDeleted
from service.features.books.aggregate import BookAggregate, Books
from service.features.players.players import Players


class DeletedMembers:
    def __init__(self, books: Books, players: Players) -> None:
        self.books = books
        self.players = players

    def record(self, book: BookAggregate, candidates: Iterable[str]) -> None:
        """Records each of these present or former members whose account is deleted."""
        for player in candidates:
            if player not in book.state.deleted and not self.players.exists(player):
                self.books.execute(book.id, RemoveDeleted(player))
