"""Enters a round's result in its table's book. The book takes each table's round once."""

from service.bootstrap import Application
from service.features.books.results import result_of
from service.worker.kinds import open_book

QUEUE = "books"
TIMEOUT_SECONDS = 10


def run(mazzo: Application, table: str, version: int) -> None:
    state = mazzo.loader.current(table).folded.table
    assert state.terms.book
    if state.terms.own_book and not mazzo.books.find(state.terms.book):
        open_book.run(mazzo, table)
    settled = next(mazzo.loader.stream(table).events(version - 1, version))
    mazzo.books.execute(state.terms.book, result_of(state, settled))
