from collections.abc import Iterable
from typing import Any

from flask import Response

from domain.rejections import Forbidden
from domain.units import Json
from service.adapters.redis.players import Players
from service.api.call import Call
from service.api.downloads import csv_file
from service.api.routing import INVITE, TEXT, Routes
from service.api.schemas.books import MyBalances, Settlement, StatementLine, StatementQuery
from service.common.fields import page_of
from service.features.books.aggregate import BookAggregate, Books
from service.features.books.listing import BookLists
from service.features.books.membership import BookMembership
from service.features.books.statements import Statement
from service.features.books.views import balances_by_currency
from service.features.tables.access import Access

routes = Routes("statements", "Who owes what, and why.")

_STATEMENT: dict[str, Any] = {
    "query": StatementQuery,
    "reply": page_of(StatementLine),
    "also_gives": {"text/csv": TEXT},
}


@routes("GET /v1/tables/<table>/settlement", "getSettlement", auth="reader", headers=INVITE, reply=Settlement)
def get_settlement(call: Call, table: str, access: Access) -> Json:
    """Read what each seat has won or lost."""
    aggregate = access.visible_table(table, call.viewer)
    terms, viewer = aggregate.state.table.terms, call.viewer
    in_book = terms.book and access.sees_book(terms.book, viewer)
    if aggregate.state.table.seat_of(viewer.player) is None and not in_book and not call.operator:
        raise Forbidden("A settlement is for the table's players and the members of its book.")
    stakes = aggregate.state.instance.projection.score(aggregate.state.viewer_state(None))["totals"]
    amounts = [each * terms.stake.amount if terms.stake else 0 for each in stakes]
    return {"currency": terms.stake and terms.stake.currency, "book": terms.book, "stakes": stakes, "amounts": amounts}


@routes("GET /v1/books/<book>/statement", "getBookStatement", auth="reader", **_STATEMENT)
def get_book_statement(
    call: Call, book: str, membership: BookMembership, books: Books, players: Players
) -> Json | Response:
    """Read a book's lines.

    As CSV it comes whole, with one row for each player in a line.
    """
    return _statement(
        call, f"book-{book}", [membership.visible_book(book, call.sender and call.sender.id)], None, books, players
    )


@routes("GET /v1/players/me/statement", "getMyStatement", auth="player", **_STATEMENT)
def get_my_statement(call: Call, book_lists: BookLists, books: Books, players: Players) -> Json | Response:
    """Read my lines in all my books.

    The running balance is by currency.
    """
    return _statement(call, "statement", book_lists.of_member(call.player), call.player, books, players)


@routes("GET /v1/players/me/balances", "getMyBalances", auth="player", reply=MyBalances)
def get_my_balances(call: Call, book_lists: BookLists) -> Json:
    """Read my balances over all my books, by currency."""
    return {"balances": balances_by_currency(book_lists.of_member(call.player), call.player)}


def _statement(
    call: Call, name: str, covering: Iterable[BookAggregate], only: str | None, books: Books, players: Players
) -> Json | Response:
    statement = Statement(books, players, covering, only, call.query)
    return csv_file(name, statement.csv()) if call.wants_csv else statement.page()
