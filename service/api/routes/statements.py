from pathlib import Path
from typing import Any

from flask import Response

from domain.rejections import Forbidden
from domain.units import Json
from service.api.call import Call
from service.api.downloads import csv_file, workbook_file
from service.api.routing import BYTES, INVITE, TEXT, Routes
from service.api.schemas.books import MyBalances, MyBalancesQuery, Settlement
from service.api.schemas.statements import MyStatementQuery, StatementPage, StatementQuery, paging_of, period_of
from service.common import workbooks
from service.features.books.aggregate import BookAggregate
from service.features.books.listing import BookLists
from service.features.books.membership import BookMembership
from service.features.books.player_balances import PlayerBalances
from service.features.books.statement_files import as_csv, as_workbook
from service.features.books.statements import Period, Statement, Statements
from service.features.books.views import BookViews
from service.features.tables.access import Access

routes = Routes("statements", "Who owes what, and why.")

_FILES = {"text/csv": "csv", workbooks.MEDIA_TYPE: "xlsx"}
_STATEMENT: dict[str, Any] = {
    "reply": StatementPage,
    "errors": (409,),
    "also_gives": {"text/csv": TEXT, workbooks.MEDIA_TYPE: BYTES},
}


@routes(
    "GET /v1/tables/<table>/settlement", "getSettlement", auth="reader", reads="books", headers=INVITE, reply=Settlement
)
def get_settlement(call: Call, table: str, access: Access) -> Json:
    """Read what each seat has won or lost."""
    viewer = call.viewer._replace(player=call.reader)  # `books` is enough, without `games`
    aggregate = access.visible_table(table, viewer)
    terms = aggregate.state.table.terms
    in_book = terms.book and access.sees_book(terms.book, viewer)
    if viewer.player not in aggregate.state.table.players and not in_book and not call.operator:
        raise Forbidden("settlement_not_yours")
    score = aggregate.state.instance.projection.score(aggregate.state.viewer_state(None))
    worth = terms.stake.amount if terms.stake else 0
    return {
        "currency": terms.stake and terms.stake.currency,
        "book": terms.book,
        "stakes": score["totals"],
        "amounts": [each * worth for each in score["totals"]],
        **(
            {"by_player": {id: each * worth for id, each in score["by_player"].items()}} if "by_player" in score else {}
        ),
    }


@routes(
    "GET /v1/books/<book>/statement",
    "getBookStatement",
    auth="reader",
    reads="books",
    query=StatementQuery,
    **_STATEMENT,
)
def get_book_statement(call: Call, book: str, membership: BookMembership, statements: Statements) -> Json | Response:
    """Read a book's lines.

    As CSV or as a workbook it comes whole, with one row for each player in a line.
    """
    statement = statements.of([membership.visible_book(book, call.reader)], None, period_of(call.query))
    return _in_its_format(call, f"book-{book}", statement)


@routes(
    "GET /v1/players/me/statement", "getMyStatement", auth="player", reads="books", query=MyStatementQuery, **_STATEMENT
)
def get_my_statement(
    call: Call, book_lists: BookLists, balances: PlayerBalances, statements: Statements
) -> Json | Response:
    """Read my lines in all my books, and in those that I have left.

    The running balance is by currency.
    """
    player, period, book = call.player, period_of(call.query), call.query.get("book")
    if not book and call.format(_FILES) not in _FILES.values():
        with call.fair_queue():
            return statements.page_of_player(player, period, paging_of(call.query))
    books = filter(None, [balances.find(player, book)]) if book else book_lists.of_member(player)
    return _in_its_format(call, "statement", statements.of(books, player, period))


@routes(
    "GET /v1/players/me/balances",
    "getMyBalances",
    auth="player",
    reads="books",
    query=MyBalancesQuery,
    reply=MyBalances,
)
def get_my_balances(call: Call, balances: PlayerBalances, views: BookViews) -> Json:
    """Read my balances, by currency and by book.

    The newest book comes first. Books come in pages only with `limit`, and the totals are always of them all.
    """
    player, query = call.player, call.query
    if "book" in query:
        some = balances.one(player, query["book"])
    else:
        some = balances.newest(player, query.get("limit"), before=query.get("cursor"), waiting=query["waiting"])
    paged = {"next": some.last and some.last.position} if "limit" in query else {}
    return {**views.balances_of(player, some), **paged}


def _in_its_format(call: Call, name: str, statement: Statement) -> Json | Response:
    match call.format(_FILES):
        case "csv":
            return csv_file(call, name, as_csv(statement))
        case "xlsx":
            books = [*statement.covering.values()]
            return workbook_file(call, name, _workbook, books, statement.only, statement.period)
    with call.fair_queue():
        return statement.page(paging_of(call.query))


def _workbook(books: list[BookAggregate], only: str | None, period: Period, file: Path, statements: Statements) -> None:
    as_workbook(statements.of(books, only, period), file)
