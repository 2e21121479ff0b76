from domain.book.commands import Adjust, Join, Open, Pay, Reverse
from domain.messages import Move
from domain.units import Json
from projections.ledger import line_of
from service.adapters.redis.book_index import BookIndex
from service.adapters.redis.keys import new_id
from service.api.books import visible_book
from service.api.call import Call, same_secret
from service.api.routing import Routes
from service.api.schemas import books as schemas
from service.common.fields import page_of
from service.common.money import DECIMALS
from service.features.books import listing
from service.features.books.aggregate import FoldedBook
from service.features.books.repository import NoSuchBook
from service.features.books.views import shown_book

routes = Routes("books", "A group's running account. Mazzo keeps accounts and moves no money.")


@routes(
    "POST /v1/books",
    "createBook",
    auth="player",
    body=schemas.NewBook,
    example={"name": "Thursday club", "currency": "EUR"},
    reply=schemas.Book,
    status=201,
    errors=(409,),
)
def create_book(call: Call) -> Json:
    """Open a book.

    You are its first member and its treasurer.
    """
    mazzo, id, me = call.mazzo, call.mazzo.id_for(call.key), call.player
    folded = mazzo.books.repeated(id, call.key)
    if folded is None:
        opening = Open(id, call.body["name"], call.body["currency"], me, None, (me,))
        with mazzo.limits.room("books", me, id, lambda: listing.opened_by(mazzo.books, me)):
            folded = mazzo.books.execute(id, opening, call.key)
    return _with_invite(call, folded)


@routes("GET /v1/books", "listBooks", auth="reader", query=schemas.BooksQuery, reply=page_of(schemas.Book))
def list_books(call: Call) -> Json:
    """List my books, newest first.

    The operator gets every book.
    """
    mazzo, limit = call.mazzo, call.query["limit"]
    scope = listing.EVERY_BOOK if call.operator else listing.member_scope(call.player)
    positions = BookIndex(mazzo.store).page(scope, call.query.get("cursor"), limit + 1)
    items = [shown_book(folded, mazzo.players) for folded in listing.books_at(mazzo.books, positions[:limit])]
    return {"items": items, "next": positions[limit - 1] if len(positions) > limit else None}


@routes("GET /v1/books/<book>", "getBook", auth="reader", reply=schemas.Book)
def get_book(call: Call, book: str) -> Json:
    """Read a book: its balances, and the transfers that would square it."""
    return _with_invite(call, visible_book(call, book))


@routes(
    "POST /v1/books/<book>/members",
    "joinBook",
    auth="player",
    body=schemas.Membership,
    reply=schemas.Book,
    status=201,
    errors=(409,),
)
def join_book(call: Call, book: str) -> Json:
    """Join a book.

    Joining again changes nothing.
    """
    books = call.mazzo.books
    folded = books.repeated(book, call.key)
    if folded is None and not same_secret(call.body["invite"], books.invite(book) or ""):
        raise NoSuchBook
    return _with_invite(call, folded or books.execute(book, Join(call.player), call.key))


@routes(
    "POST /v1/books/<book>/payments",
    "recordPayment",
    auth="player",
    body=schemas.NewPayment,
    reply=schemas.Line,
    status=201,
    errors=(409,),
)
def record_payment(call: Call, book: str) -> Json:
    """Record a payment.

    It is recorded by the one who was paid, or by the treasurer unless the treasurer paid.
    """
    return _repeat(call, book) or _enter(
        call, book, Pay(new_id(), call.body["from"], call.body["to"], call.body["amount"], call.player)
    )


@routes(
    "POST /v1/books/<book>/payments/<payment>/reversal",
    "reversePayment",
    auth="player",
    reply=schemas.Line,
    status=201,
    errors=(409,),
)
def reverse_payment(call: Call, book: str, payment: str) -> Json:
    """Undo a mistaken payment, once.

    It is reversed by its payer, or by the treasurer unless the treasurer was paid.
    """
    return _repeat(call, book) or _enter(call, book, Reverse(payment, call.player))


@routes(
    "POST /v1/books/<book>/adjustments",
    "makeAdjustment",
    auth="player",
    body=schemas.NewAdjustment,
    reply=schemas.Line,
    status=201,
    errors=(409,),
)
def make_adjustment(call: Call, book: str) -> Json:
    """Enter a correction.

    It is entered by the one player whom it costs, or by the treasurer unless it favours them.
    """
    return _repeat(call, book) or _enter(
        call, book, Adjust(new_id(), call.body["amounts"], call.body["reason"], call.player)
    )


@routes("GET /v1/currencies", "listCurrencies", auth="none", reply=page_of(schemas.Currency))
def list_currencies(call: Call) -> Json:
    """List the currencies that can be staked."""
    return {"items": [{"code": code, "decimals": DECIMALS[code]} for code in sorted(DECIMALS)], "next": None}


def _repeat(call: Call, book: str) -> Json | None:
    first = call.mazzo.books.repeated(visible_book(call, book).id, call.key)
    return _last_line(first) if first else None


def _enter(call: Call, book: str, command: Move) -> Json:
    return _last_line(call.mazzo.books.execute(book, command, call.key))


def _last_line(folded: FoldedBook) -> Json:
    return line_of(folded.id, folded.book.terms.currency, folded.last)


def _with_invite(call: Call, folded: FoldedBook) -> Json:
    invite = None if call.operator else call.mazzo.books.invite(folded.id)
    return {**shown_book(folded, call.mazzo.players), **({"invite": invite} if invite else {})}
