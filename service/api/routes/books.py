from domain.book.commands import Adjust, Pay, Reverse
from domain.book.state import Book
from domain.units import Json
from projections.ledger import line_of
from service.adapters.redis.players import Players
from service.adapters.redis.replies import Replies
from service.api.call import Call
from service.api.routing import Routes
from service.api.schemas import books as schemas
from service.common.fields import page_of
from service.common.money import DECIMALS
from service.eventsourcing.ids import new_id
from service.eventsourcing.repository import Committed
from service.features.books import listing
from service.features.books.aggregate import BookAggregate, Books
from service.features.books.commands import BookCommands
from service.features.books.listing import BookLists
from service.features.books.membership import BookMembership
from service.features.books.views import shown_book

routes = Routes("books", "A group's running account. Mazzo keeps accounts and moves no money.")


@routes(
    "POST /v1/books",
    "createBook",
    scope="money",
    auth="player",
    body=schemas.NewBook,
    example={"name": "Thursday club", "currency": "EUR"},
    reply=schemas.Book,
    status=201,
    errors=(409,),
)
def create_book(call: Call, replies: Replies, books: Books, book_commands: BookCommands, players: Players) -> Json:
    """Open a book.

    You are its first member and its treasurer.
    """
    id = replies.id_for(call.key)
    committed = books.repeated(id, call.key)
    committed = committed or book_commands.open(id, call.player, call.body["name"], call.body["currency"], call.key)
    return _with_invite(call, committed.aggregate, players)


@routes("GET /v1/books", "listBooks", auth="reader", query=schemas.BooksQuery, reply=page_of(schemas.Book))
def list_books(call: Call, book_lists: BookLists, players: Players) -> Json:
    """List my books, newest first.

    The operator gets every book.
    """
    scope = listing.EVERY_BOOK if call.operator else listing.member_scope(call.player)
    page, next = book_lists.page(scope, call.query.get("cursor"), call.query["limit"])
    return {"items": [shown_book(each, players) for each in page], "next": next}


@routes("GET /v1/books/<book>", "getBook", auth="reader", reply=schemas.Book)
def get_book(call: Call, book: str, membership: BookMembership, players: Players) -> Json:
    """Read a book: its balances, and the transfers that would square it."""
    return _with_invite(call, membership.visible_book(book, call.sender and call.sender.id), players)


@routes(
    "POST /v1/books/<book>/members",
    "joinBook",
    scope="money",
    auth="player",
    body=schemas.Membership,
    reply=schemas.Book,
    status=201,
    errors=(409,),
)
def join_book(call: Call, book: str, books: Books, book_commands: BookCommands, players: Players) -> Json:
    """Join a book.

    Joining again changes nothing.
    """
    committed = books.repeated(book, call.key) or book_commands.join(book, call.player, call.body["invite"], call.key)
    return _with_invite(call, committed.aggregate, players)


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
    membership.visible_book(book, call.sender and call.sender.id)
    return _line(
        books.repeated(book, call.key)
        or books.execute(
            book, Pay(new_id(), call.body["from"], call.body["to"], call.body["amount"], call.player), call.key
        ),
        books,
    )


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
    membership.visible_book(book, call.sender and call.sender.id)
    return _line(books.repeated(book, call.key) or books.execute(book, Reverse(payment, call.player), call.key), books)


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
    membership.visible_book(book, call.sender and call.sender.id)
    return _line(
        books.repeated(book, call.key)
        or books.execute(book, Adjust(new_id(), call.body["amounts"], call.body["reason"], call.player), call.key),
        books,
    )


@routes("GET /v1/currencies", "listCurrencies", auth="none", reply=page_of(schemas.Currency))
def list_currencies(call: Call) -> Json:
    """List the currencies that can be staked."""
    return {"items": [{"code": code, "decimals": DECIMALS[code]} for code in sorted(DECIMALS)], "next": None}


def _line(committed: Committed[Book], books: Books) -> Json:
    aggregate = committed.aggregate
    return line_of(aggregate.id, aggregate.state.terms.currency, next(books.events(aggregate, committed.after)))


def _with_invite(call: Call, aggregate: BookAggregate, players: Players) -> Json:
    invite = aggregate.secrets.get("invite") if "money" in call.viewer.scopes else None
    return {**shown_book(aggregate, players), **({"invite": invite} if invite else {})}
