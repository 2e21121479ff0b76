"""What the routes of books share."""

from service.api.call import Call
from service.features.books.aggregate import FoldedBook
from service.features.books.repository import NoSuchBook


def visible_book(call: Call, id: str) -> FoldedBook:
    """To an outsider, a book does not exist."""
    folded = call.mazzo.books.find(id)
    if folded is None or not (call.operator or call.player in folded.book.balances):
        raise NoSuchBook
    return folded
