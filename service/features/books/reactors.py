"""What keeps books up to date: listings, players' balances, former members' streams and staked tables' results."""

from collections.abc import Iterator
from itertools import islice

from domain.book.commands import Admit
from domain.book.events import MemberJoined, MemberLeft, ProposalApproved, ProposalMade, ProposalRejected
from domain.book.state import Book, costs
from domain.table.commands import Sit
from domain.table.events import ForfeitSettled, RoundSettled
from projections.ledger import KINDS
from service.eventsourcing.reactors import Change, Reactor, Trigger, share_by_last_detail
from service.features.books.aggregate import Books
from service.features.books.ledger import Ledger
from service.features.books.listing import entries_of, opener_entries, position_of
from service.features.books.player_balances import PlayerBalances
from service.features.books.ports import BookIndex
from service.features.books.results import opening_of, result_of
from service.features.players.players import Players
from service.features.players.revocations import Revocations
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


def _a_book_changes(change: Change[Book]) -> Iterator[Trigger]:
    yield Trigger((change.before.version if change.before else 0, change.after.version))


def file_balances(id: str, after: int, upto: int, books: Books, ledger: Ledger, balances: PlayerBalances) -> None:
    """Updates the balance index of each player whom these events concern.

    That is anyone who joins, is named in a line, or whose approval is asked for, given or no longer needed.
    """
    book, players, proposals = books.load(id), set[str](), set[str]()
    for event in islice(books.events(book, after), upto - after):
        data = event["data"]
        if event["type"] == MemberJoined.type:
            players.add(data["player"])
        elif event["type"] in KINDS:
            players.update(data["amounts"])
        elif event["type"] == ProposalMade.type:
            players.update(costs(data["amounts"]))
        elif event["type"] == ProposalApproved.type:
            players.add(data["by"])
        elif event["type"] == ProposalRejected.type:
            proposals.add(data["proposal"])
    for rejected in ledger.recall(book.state, *proposals).history.closed_proposals.values():
        players.update(costs(rejected.made.amounts))
    for player in players:
        balances.file(player, [position_of(book)])


def _a_member_leaves(change: Change[Book]) -> Iterator[Trigger]:
    return (Trigger((event.player,)) for event in change.commit.events if isinstance(event, MemberLeft))


def wake_streams(id: str, player: str, revocations: Revocations) -> None:
    """Wakes the player's open streams, so that each checks again whether the player may see its table."""
    revocations.wake(player)


def _a_table_needs_its_own_book(change: Change[TableState]) -> Iterator[Trigger]:
    table = change.after.state.table
    if table.terms.own_book and change.before and (change.before.state.table.round, table.round) == (0, 1):
        yield Trigger()


def open_book(table: str, tables: Tables, books: Books) -> None:
    opening = opening_of(tables.load(table).state.table)
    books.execute(opening.book, opening)


def _a_substitute_sits(change: Change[TableState]) -> Iterator[Trigger]:
    table, command = change.after.state.table, change.commit.cause.move
    if table.terms.own_book and table.round and isinstance(command, Sit):
        yield Trigger((command.player, table.version))


def admit_substitute(table: str, player: str, version: int, tables: Tables, books: Books, players: Players) -> None:
    state = tables.load(table).state.table
    assert state.terms.book
    open_book(table, tables, books)
    if players.exists(player) and state.seat_of(player) is not None:
        books.execute(state.terms.book, Admit(player))


def _a_staked_round_is_settled(change: Change[TableState]) -> Iterator[Trigger]:
    if (terms := change.after.state.table.terms).stake:
        yield from (
            Trigger((version, terms.creator))
            for version, event in change.events
            if isinstance(event, RoundSettled | ForfeitSettled)
        )


def post_result(table: str, version: int, tables: Tables, books: Books) -> None:
    """Safe to repeat, because a book ignores a round's result that it already has."""
    state = tables.load(table).state.table
    assert state.terms.book
    if state.terms.own_book and not books.find(state.terms.book):
        open_book(table, tables, books)
    result = result_of(state, next(tables.stream(table).events(version - 1, version)))
    if state.terms.own_book and state.terms.substitutes:
        for player in result.amounts.keys() - books.load(state.terms.book).state.balances.keys():
            books.execute(state.terms.book, Admit(player))
    books.execute(state.terms.book, result)


def _post_for_its_creator(table: str, version: int, *_: str, tables: Tables, books: Books) -> None:
    post_result(table, version, tables, books)


LISTING = Reactor("index_book", file_listing, "books", 10, {"book": _a_member_joins_or_the_last_leaves}, at_once=True)
BALANCES = Reactor("index_balances", file_balances, "books", 10, {"book": _a_book_changes}, at_once=True)
LOST_SIGHT = Reactor("wake_streams", wake_streams, "books", 10, {"book": _a_member_leaves}, at_once=True)
OWN_BOOK = Reactor("open_book", open_book, "books", 10, {"table": _a_table_needs_its_own_book}, at_once=True)
SUBSTITUTES = Reactor("admit_substitute", admit_substitute, "books", 10, {"table": _a_substitute_sits}, at_once=True)
RESULTS = Reactor(
    "post_result", _post_for_its_creator, "books", 10, {"table": _a_staked_round_is_settled}, share=share_by_last_detail
)
