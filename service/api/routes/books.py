from datetime import UTC
from typing import Any

from domain.book.commands import ReplaceInvite, WithdrawInvite
from domain.units import Json
from service.api.call import Call
from service.api.routing import INVITE, SIGNED, Routes
from service.api.schemas import books as schemas
from service.api.schemas.dates import end_of
from service.api.schemas.moderation import ReasonQuery
from service.common.fields import page_of
from service.common.logs import log
from service.common.money import DECIMALS
from service.eventsourcing.idempotent_responses import IdempotentResponses
from service.features.books import listing
from service.features.books.aggregate import BookAggregate, Books
from service.features.books.commands import BookCommands
from service.features.books.departures import Departures
from service.features.books.listing import BookLists
from service.features.books.membership import BookMembership
from service.features.books.views import BookViews
from service.features.operator_log.log import OperatorLog

routes = Routes("books", "A group's running account. Mazzo keeps accounts and moves no money.")

_WRITES: dict[str, Any] = {"auth": "player", "scope": "money"}
_SIGNED: dict[str, Any] = {**_WRITES, "headers": SIGNED}


@routes(
    "POST /v1/books",
    "createBook",
    body=schemas.NewBook,
    example={"name": "Thursday club", "currency": "EUR"},
    reply=schemas.Book,
    status=201,
    errors=(409,),
    **_WRITES,
)
def create_book(
    call: Call, responses: IdempotentResponses, books: Books, commands: BookCommands, views: BookViews
) -> Json:
    """Open a book.

    You are its first member and its treasurer.
    """
    id = responses.id_for(call.key)
    committed = books.repeated(id, call.key) or commands.open(id, call.player, call.body, call.key, call.origin)
    return _with_invite(call, committed.aggregate, views)


@routes(
    "GET /v1/books", "listBooks", auth="reader", reads="books", query=schemas.BooksQuery, reply=page_of(schemas.Book)
)
def list_books(call: Call, book_lists: BookLists, views: BookViews) -> Json:
    """List my books, newest first.

    The operator gets every book.
    """
    scope = listing.EVERY_BOOK if call.operator else listing.member_scope(call.player)
    page, next = book_lists.page(scope, call.reader, call.query.get("cursor"), call.query["limit"])
    return {"items": [*map(views.book, page)], "next": next}


@routes("GET /v1/books/<book>", "getBook", auth="reader", reads="books", query=schemas.BookQuery, reply=schemas.Book)
def get_book(call: Call, book: str, membership: BookMembership, views: BookViews) -> Json:
    """Read a book: its balances, and the transfers that would square it."""
    aggregate = membership.visible_book(book, call.reader)
    if "at" in call.query:
        return views.book_at(aggregate, end_of(call.query["at"], call.query.get("tz", UTC)))
    return _with_invite(call, aggregate, views)


@routes(
    "PATCH /v1/books/<book>",
    "changeBook",
    effect="settles",
    auth="reader",
    scope="money",
    body=schemas.BookChange,
    query=ReasonQuery,
    headers=SIGNED,
    example={"max_stake": 500},
    reply=schemas.Book,
    errors=(409,),
)
def change_book(
    call: Call,
    book: str,
    membership: BookMembership,
    commands: BookCommands,
    views: BookViews,
    operator_log: OperatorLog,
) -> Json:
    """Change a book's settings, or hand it over.

    For its treasurer. The operator can hand it over too. If the treasurer's account is deleted, any member can take
    over, by sending their own id as `treasurer` and nothing else.
    """
    if call.body.keys() - {"treasurer"}:
        call.require_not_suspended()
    committed = commands.change_settings(
        membership.visible_book(book, call.reader), call.reader, call.body, call.origin
    )
    if call.operator and committed.changed:
        log("the operator handed a book over", "warning", book=book)
        operator_log.record("hand_over_book", book, call.reason, committed.aggregate.state.members)
    return _with_invite(call, committed.aggregate, views)


@routes("DELETE /v1/books/<book>", "closeBook", reply=None, status=204, errors=(409,), **_SIGNED)
def close_book(call: Call, book: str, departures: Departures) -> None:
    """Close a book and leave it, as its only member.

    Everybody must be square, former members too. Nobody can join it again, and former members can still read their own
    lines.
    """
    departures.close(book, call.player, call.origin)


@routes("POST /v1/books/<book>/invite", "replaceInvite", effect="plays", reply=schemas.Invite, status=201, **_SIGNED)
def replace_invite(call: Call, book: str, books: Books, views: BookViews) -> Json:
    """Get a new invite, as the treasurer. The old one stops working."""
    repeated = books.repeated(book, call.key)
    committed = repeated or books.execute(book, ReplaceInvite(call.player), call.key, origin=call.origin)
    return {"invite": views.invite(committed.aggregate)}


@routes("DELETE /v1/books/<book>/invite", "withdrawInvite", reply=None, status=204, **_SIGNED)
def withdraw_invite(call: Call, book: str, books: Books) -> None:
    """Close a book to newcomers, as the treasurer. A new invite opens it again."""
    books.execute(book, WithdrawInvite(call.player), origin=call.origin)


@routes(
    "GET /v1/books/<book>/invitation",
    "getBookInvitation",
    auth="optional",
    headers=INVITE,
    reply=schemas.BookInvitation,
)
def get_invitation(call: Call, book: str, views: BookViews) -> Json:
    """Read a book's name and terms before joining it.

    Send its invite as `Invite`.
    """
    return views.invitation(book, call.viewer.invite or "")


@routes(
    "GET /v1/books/<book>/head", "getBookHead", auth="reader", reads="books", headers=INVITE, reply=schemas.BookHead
)
def get_head(call: Call, book: str, membership: BookMembership, views: BookViews) -> Json:
    """Read the version and hash at which to sign a command.

    For members and former members. To join, send the book's invite as `Invite`.
    """
    invite = call.header("Invite")
    aggregate = views.invited_to(book, invite) if invite else membership.known_book(book, call.reader)
    return {"version": aggregate.version, "head": aggregate.head, "currency": aggregate.state.terms.currency}


@routes(
    "POST /v1/books/<book>/members",
    "joinBook",
    effect="plays",
    body=schemas.Membership,
    reply=schemas.Book,
    status=201,
    errors=(409,),
    **_SIGNED,
)
def join_book(call: Call, book: str, books: Books, commands: BookCommands, views: BookViews) -> Json:
    """Join a book.

    Joining again changes nothing.
    """
    repeated = books.repeated(book, call.key)
    committed = repeated or commands.join(book, call.player, call.body["invite"], call.key, call.origin)
    return _with_invite(call, committed.aggregate, views)


@routes("DELETE /v1/books/<book>/members/<player>", "removeMember", reply=None, status=204, errors=(409,), **_SIGNED)
def remove_member(call: Call, book: str, player: str, departures: Departures) -> None:
    """Leave a book, with your own id or `me`, or as its treasurer remove a member.

    Removing a member also replaces the invite. In both cases the player gives up their seats at the book's waiting
    tables.
    """
    departures.remove(book, call.player if player == "me" else player, call.player, call.origin)


@routes("GET /v1/currencies", "listCurrencies", auth="none", reply=page_of(schemas.Currency))
def list_currencies(call: Call) -> Json:
    """List the currencies that can be staked. XXX stands for points."""
    return {"items": [{"code": code, "decimals": DECIMALS[code]} for code in sorted(DECIMALS)], "next": None}


def _with_invite(call: Call, aggregate: BookAggregate, views: BookViews) -> Json:
    invite = views.invite(aggregate) if "money" in call.viewer.scopes else None
    return {**views.book(aggregate), **({"invite": invite} if invite else {})}
