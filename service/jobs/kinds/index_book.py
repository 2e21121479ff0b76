"""Brings a book's entries in the lists up to date."""

from service.books.listing import entries_of
from service.store.book_index import BookIndex
from service.wiring import Mazzo

QUEUE = "books"
TIMEOUT_SECONDS = 10


def run(mazzo: Mazzo, book: str, *_: int) -> None:
    folded = mazzo.books.find(book)
    assert folded
    BookIndex(mazzo.store).file(entries_of(folded))
