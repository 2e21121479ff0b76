"""Lists of books."""

from collections.abc import Iterator

from service.adapters.redis.book_index import BookIndex
from service.features.books.aggregate import FoldedBook
from service.features.books.repository import Books

EVERY_BOOK = "all"


def member_scope(player: str) -> str:
    return f"m:{player}"


def treasurer_scope(player: str) -> str:
    return f"t:{player}"


def entries_of(folded: FoldedBook) -> list[str]:
    treasurer = folded.book.terms.treasurer
    scopes = [
        EVERY_BOOK,
        *map(member_scope, folded.book.balances),
        *([treasurer_scope(treasurer)] if treasurer else []),
    ]
    return [f"{scope}|{folded.opened_at:013d}-{folded.id}" for scope in scopes]


def books_at(books: Books, positions: list[str]) -> Iterator[FoldedBook]:
    return filter(None, (books.find(_book_at(position)) for position in positions))


def books_of(books: Books, player: str) -> Iterator[FoldedBook]:
    return books_at(books, BookIndex(books.store).page(member_scope(player)))


def opened_by(books: Books, player: str) -> Iterator[str]:
    return map(_book_at, BookIndex(books.store).page(treasurer_scope(player)))


def _book_at(position: str) -> str:
    return position.partition("-")[2]
