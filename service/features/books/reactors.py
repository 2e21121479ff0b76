"""What keeps books up to date: their listings, former members' streams, and the results of staked tables."""

from collections.abc import Iterator

from domain.book.events import MemberJoined, MemberLeft
from domain.book.state import Book
from domain.table.events import RoundSettled
from service.adapters.redis.book_index import BookIndex
from service.adapters.redis.revocations import Revocations
from service.eventsourcing.reactors import Change, Reactor, Trigger, share_by_last_detail
from service.features.books.aggregate import Books
from service.features.books.listing import entries_of, opener_entries
from service.features.books.results import opening_of, result_of
from service.features.tables.aggregate import Tables, TableState


def _a_member_joins_or_the_last_leaves(change: Change[Book]) -> Iterator[Trigger]:
    last = change.commit.events[-1]
    if isinstance(last, MemberJoined) or (isinstance(last, MemberLeft) and not change.after.state.member_count):
        yield Trigger((change.after.version,))


def file_listing(id: str, version: int, books: Books, index: BookIndex) -> None:
    book = books.load(id)
    index.file(entries_of(book))
    if not book.state.member_count:
        for entry in opener_entries(book):
            index.drop(entry)


def _a_member_leaves(change: Change[Book]) -> Iterator[Trigger]:
    return (Trigger((event.player,)) for event in change.commit.events if isinstance(event, MemberLeft))


def wake_streams(id: str, player: str, revocations: Revocations) -> None:
    """Each of the player's streams then checks that they may still see its table."""
    revocations.wake(player)


def _a_table_needs_its_own_book(change: Change[TableState]) -> Iterator[Trigger]:
    table = change.after.state.table
    if table.terms.own_book and change.before and (change.before.state.table.round, table.round) == (0, 1):
        yield Trigger()


def open_book(table: str, tables: Tables, books: Books) -> None:
    opening = opening_of(tables.load(table).state.table)
    books.execute(opening.book, opening)


def _a_staked_round_is_settled(change: Change[TableState]) -> Iterator[Trigger]:
    if (terms := change.after.state.table.terms).stake:
        yield from (
            Trigger((version, terms.creator)) for version, event in change.events if isinstance(event, RoundSettled)
        )


def post_result(table: str, version: int, tables: Tables, books: Books) -> None:
    """Safe to repeat, because a book ignores a round's result that it already has."""
    state = tables.load(table).state.table
    assert state.terms.book
    if state.terms.own_book and not books.find(state.terms.book):
        open_book(table, tables, books)
    books.execute(state.terms.book, result_of(state, next(tables.stream(table).events(version - 1, version))))


def _post_for_its_creator(table: str, version: int, *_: str, tables: Tables, books: Books) -> None:
    post_result(table, version, tables, books)


LISTING = Reactor("index_book", file_listing, "books", 10, {"book": _a_member_joins_or_the_last_leaves}, at_once=True)
LOST_SIGHT = Reactor("wake_streams", wake_streams, "books", 10, {"book": _a_member_leaves}, at_once=True)
OWN_BOOK = Reactor("open_book", open_book, "books", 10, {"table": _a_table_needs_its_own_book}, at_once=True)
RESULTS = Reactor(
    "post_result", _post_for_its_creator, "books", 10, {"table": _a_staked_round_is_settled}, share=share_by_last_detail
)
