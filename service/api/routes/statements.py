from typing import Any

from flask import Response

from domain.rejections import Forbidden
from domain.units import Json
from service.api.call import Call
from service.api.downloads import csv_file, workbook_file
from service.api.routing import BYTES, INVITE, TEXT, Routes
from service.api.schemas.books import MyBalances, Settlement
from service.api.schemas.statements import MyStatementQuery, StatementPage, StatementQuery, period_of
from service.common import workbooks
from service.features.books.aggregate import BookAggregate
from service.features.books.listing import BookLists
from service.features.books.membership import BookMembership
from service.features.books.statement_files import as_csv, as_workbook
from service.features.books.statements import Period, Statement, Statements
from service.features.books.views import BookViews
from service.features.tables.access import Access

routes = Routes("statements", "Who owes what, and why.")

_STATEMENT: dict[str, Any] = {
    "reply": StatementPage,
    "errors": (409,),
    "also_gives": {"text/csv": TEXT, workbooks.MEDIA_TYPE: BYTES},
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


@routes("GET /v1/books/<book>/statement", "getBookStatement", auth="reader", query=StatementQuery, **_STATEMENT)
def get_book_statement(call: Call, book: str, membership: BookMembership, statements: Statements) -> Json | Response:
    """Read a book's lines.

    As CSV or as a workbook it comes whole, with one row for each player in a line.
    """
    statement = statements.of([membership.visible_book(book, call.reader)], None, period_of(call.query))
    return _in_its_format(call, f"book-{book}", statement)


@routes("GET /v1/players/me/statement", "getMyStatement", auth="player", query=MyStatementQuery, **_STATEMENT)
def get_my_statement(call: Call, book_lists: BookLists, statements: Statements) -> Json | Response:
    """Read my lines in all my books, and in those that I have left.

    The running balance is by currency.
    """
    books = [each for each in book_lists.of_member(call.player) if call.query.get("book") in (None, each.id)]
    statement = statements.of(books, call.player, period_of(call.query))
    return _in_its_format(call, "statement", statement)


@routes("GET /v1/players/me/balances", "getMyBalances", auth="player", reply=MyBalances)
def get_my_balances(call: Call, book_lists: BookLists, views: BookViews) -> Json:
    """Read my balances, by currency and by book."""
    return views.balances_of(call.player, book_lists.of_member(call.player))


def _in_its_format(call: Call, name: str, statement: Statement) -> Json | Response:
    match call.format({"text/csv": "csv", workbooks.MEDIA_TYPE: "xlsx"}):
        case "csv":
            return csv_file(call, name, as_csv(statement))
        case "xlsx":
            books = [*statement.covering.values()]
            return workbook_file(name, call.in_another_process(_workbook, books, statement.only, statement.period))
    with call.turn():
        return statement.page(
            call.query.get("cursor"), call.query["limit"], newest_first=call.query["order"] == "newest"
        )


def _workbook(books: list[BookAggregate], only: str | None, period: Period, statements: Statements) -> bytes:
    return as_workbook(statements.of(books, only, period))
