"""Opens the book of a staked table that named none."""

from service.bootstrap import Application
from service.features.books.results import opening_of

QUEUE = "books"
TIMEOUT_SECONDS = 10


def run(mazzo: Application, table: str) -> None:
    opening = opening_of(mazzo.loader.current(table).folded.table)
    mazzo.books.execute(opening.book, opening)
