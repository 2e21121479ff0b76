from collections.abc import Callable

from domain.book.commands import Adjust, Pay, Reverse
from domain.book.state import Book
from domain.messages import Command
from domain.units import Json
from projections.ledger import line_of
from service.api.call import Call
from service.api.routing import SIGNED, Routes
from service.api.schemas import books as schemas
from service.eventsourcing.ids import new_id
from service.eventsourcing.repository import Committed
from service.features.books.aggregate import Books
from service.features.books.commands import BookCommands
from service.features.books.ledger import Ledger
from service.features.books.membership import BookMembership

routes = Routes("books")


@routes(
    "POST /v1/books/<book>/payments",
    "recordPayment",
    effect="settles",
    scope="money",
    auth="player",
    body=schemas.NewPayment,
    reply=schemas.Line,
    headers=SIGNED,
    status=201,
    errors=(409,),
)
def record_payment(call: Call, book: str, membership: BookMembership, books: Books) -> Json:
    """Record a payment.

    It is recorded by the one who was paid, or by the treasurer unless the treasurer paid.
    """

    def pay() -> Pay:
        body = call.body
        return Pay(new_id(), body["from"], body["to"], body["amount"], call.player, body.get("note"))

    return _enter(call, book, membership, books, pay)


@routes(
    "POST /v1/books/<book>/payments/<payment>/reversal",
    "reversePayment",
    effect="settles",
    scope="money",
    auth="player",
    reply=schemas.Line,
    headers=SIGNED,
    status=201,
    errors=(409,),
)
def reverse_payment(call: Call, book: str, payment: str, membership: BookMembership, books: Books) -> Json:
    """Undo a mistaken payment, once.

    It is reversed by its payer, or by the treasurer unless the treasurer was paid.
    """
    return _enter(call, book, membership, books, lambda: Reverse(payment, call.player))


@routes(
    "POST /v1/books/<book>/adjustments",
    "makeAdjustment",
    effect="settles",
    scope="money",
    auth="player",
    body=schemas.NewAdjustment,
    reply=schemas.Line,
    headers=SIGNED,
    status=201,
    errors=(409,),
)
def make_adjustment(call: Call, book: str, membership: BookMembership, books: Books) -> Json:
    """Enter a correction.

    It is entered by the one player whom it costs, or by the treasurer unless it favours them.
    """

    def adjust() -> Adjust:
        return Adjust(new_id(), call.body["amounts"], call.body["reason"], call.player)

    return _enter(call, book, membership, books, adjust)


@routes(
    "POST /v1/books/<book>/write-offs",
    "writeOff",
    effect="settles",
    scope="money",
    auth="player",
    body=schemas.NewWriteOff,
    reply=schemas.Line,
    headers=SIGNED,
    status=201,
    errors=(409,),
)
def write_off(call: Call, book: str, membership: BookMembership, books: Books, commands: BookCommands) -> Json:
    """Cancel a debt to or from a deleted account, for good.

    The debt is one of the book's `transfers`, or part of one. It is written off by its other party, or by the treasurer
    unless that party's consent is needed. The line is an adjustment.
    """
    aggregate = membership.known_book(book, call.player)
    repeated = books.repeated(book, call.key)
    return _line_of(books, repeated or commands.write_off(aggregate, call.player, call.body, call.key, call.origin))


@routes("GET /v1/books/<book>/lines/<line>", "getLine", auth="reader", reads="books", reply=schemas.Line)
def get_line(call: Call, book: str, line: str, membership: BookMembership, ledger: Ledger) -> Json:
    """Read one line.

    A former member gets only a line that names them.
    """
    return ledger.visible_line(membership.known_book(book, call.reader).state, line, call.reader)


def _enter(call: Call, book: str, membership: BookMembership, books: Books, command: Callable[[], Command]) -> Json:
    """`command` reads the body, so it is called only for a new request from someone who knows the book."""
    membership.known_book(book, call.player)
    repeated = books.repeated(book, call.key)
    return _line_of(books, repeated or books.execute(book, command(), call.key, origin=call.origin))


def _line_of(books: Books, committed: Committed[Book]) -> Json:
    aggregate, after = committed
    return line_of(aggregate.id, aggregate.state.terms.currency, next(books.events(aggregate, after)))
