"""Brings a book's entries in the lists up to date."""

from service.adapters.redis.book_index import BookIndex
from service.bootstrap import Application
from service.features.books.listing import entries_of

QUEUE = "books"
TIMEOUT_SECONDS = 10


def run(mazzo: Application, book: str, *_: int) -> None:
    folded = mazzo.books.find(book)
    assert folded
    BookIndex(mazzo.store).file(entries_of(folded))
