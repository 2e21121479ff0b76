from collections.abc import Callable

from domain.book.commands import Adjust, Pay, Reverse
from domain.messages import Command
from domain.units import Json
from projections.ledger import line_of
from service.api.call import Call
from service.api.routing import Routes
from service.api.schemas import books as schemas
from service.eventsourcing.ids import new_id
from service.features.books.aggregate import Books
from service.features.books.membership import BookMembership

routes = Routes("books")


@routes(
    "POST /v1/books/<book>/payments",
    "recordPayment",
    scope="money",
    auth="player",
    body=schemas.NewPayment,
    reply=schemas.Line,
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
    scope="money",
    auth="player",
    reply=schemas.Line,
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
    scope="money",
    auth="player",
    body=schemas.NewAdjustment,
    reply=schemas.Line,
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


def _enter(call: Call, book: str, membership: BookMembership, books: Books, command: Callable[[], Command]) -> Json:
    """`command` reads the body, so it is called only for a new request from someone who knows the book."""
    membership.known_book(book, call.player)
    aggregate, after = books.repeated(book, call.key) or books.execute(book, command(), call.key)
    return line_of(book, aggregate.state.terms.currency, next(books.events(aggregate, after)))
