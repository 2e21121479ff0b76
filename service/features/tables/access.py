"""Who may look at a table, and who may sit down at it."""

import hmac
from typing import NamedTuple

from domain.rejections import Forbidden
from service.eventsourcing.repository import Loaded, NoSuchTable
from service.features.books.repository import Books


class Viewer(NamedTuple):
    player: str | None = None
    invite: str | None = None
    operator: bool = False  # sees every table, as a spectator


class Access:
    def __init__(self, books: Books) -> None:
        self.books = books

    def require_sight(self, loaded: Loaded, viewer: Viewer) -> None:
        """To an outsider, a private table does not exist."""
        table = loaded.folded.table
        if not (
            table.terms.visibility == "public"
            or table.seat_of(viewer.player) is not None
            or viewer.player == table.terms.creator
            or viewer.operator
            or _invited(loaded, viewer)
            or (table.terms.book and self.sees_book(table.terms.book, viewer))
        ):
            raise NoSuchTable

    def require_welcome(self, loaded: Loaded, player: str) -> None:
        terms = loaded.folded.table.terms
        if terms.book and not terms.own_book and not self.books.has_member(terms.book, player):
            raise Forbidden("This table seats only the members of its book. Join it with the book's invite.")

    def sees_book(self, book: str, viewer: Viewer) -> bool:
        return viewer.operator or self.books.has_member(book, viewer.player)


def _invited(loaded: Loaded, viewer: Viewer) -> bool:
    return hmac.compare_digest((viewer.invite or "").encode(errors="replace"), loaded.vault.invite.encode())
