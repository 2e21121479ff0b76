"""Opening and joining a book, which involve its invite. Its other commands go straight to the repository."""

import secrets

from domain.book.commands import Join, Open
from domain.book.state import Book
from service.common.text import same_secret
from service.eventsourcing.idempotency import RequestKey
from service.eventsourcing.repository import Committed
from service.features.books.aggregate import Books, NoSuchBook
from service.features.books.listing import BookLists
from service.features.players.limits import Limits


class BookCommands:
    def __init__(self, books: Books, lists: BookLists, limits: Limits) -> None:
        self.books = books
        self.lists = lists
        self.limits = limits

    def open(self, id: str, treasurer: str, name: str, currency: str, key: RequestKey | None) -> Committed[Book]:
        with self.limits.room("books", treasurer, id, lambda: self.lists.opened_by(treasurer)):
            opening = Open(id, name, currency, treasurer, None, (treasurer,))
            return self.books.execute(id, opening, key, {"invite": secrets.token_urlsafe(16)})

    def join(self, id: str, player: str, invite: str, key: RequestKey | None) -> Committed[Book]:
        if not same_secret(invite, self.books.load(id).secrets.get("invite", "")):
            raise NoSuchBook
        return self.books.execute(id, Join(player), key)
