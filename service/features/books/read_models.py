"""What `mazzo rebuild` checks of books: listings, ledgers, players' balances, and that each has its tables' results."""

from collections.abc import Iterable, Iterator
from functools import partial

from domain.book.state import result_id
from service.eventsourcing.read_models import Difference, ReadModel
from service.features.books.aggregate import BookAggregate, Books
from service.features.books.ledger import Ledger
from service.features.books.listing import entries_of
from service.features.books.player_balances import PlayerBalances
from service.features.books.ports import BookIndex
from service.features.books.reactors import open_book, post_result
from service.features.books.results import unposted
from service.features.tables.aggregate import TableAggregate, Tables
from service.features.tables.settlements import round_of


class BookListings(ReadModel):
    of = "book"

    def __init__(self, index: BookIndex) -> None:
        self.index = index
        self.entries = index.entries()

    def differences(self, aggregate: BookAggregate) -> Iterator[Difference]:
        entries = set(entries_of(aggregate))
        if entries - self.entries:
            yield Difference(f"book {aggregate.id}: its listing", partial(self.index.file, entries))
        self.entries -= entries

    def leftovers(self) -> Iterator[Difference]:
        for entry in self.entries:
            yield Difference(f"books: the stray entry {entry}", partial(self.index.drop, entry))


class Ledgers(ReadModel):
    of = "book"

    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger

    def differences(self, aggregate: BookAggregate) -> Iterator[Difference]:
        if not (index := self.ledger.index(aggregate.id)).is_sound():
            yield Difference(f"book {aggregate.id}: its ledger", index.drop)


class BalanceIndexes(ReadModel):
    of = "book"

    def __init__(self, balances: PlayerBalances) -> None:
        self.balances = balances
        self.players: set[str] = set()

    def differences(self, aggregate: BookAggregate) -> Iterable[Difference]:
        self.players.update(aggregate.state.balances)
        return ()

    def leftovers(self) -> Iterator[Difference]:
        """Checks players' balances.

        It runs last, once the books' snapshots, listings and ledgers have been repaired.
        """
        for player in sorted(self.players):
            if not self.balances.is_sound(player):
                yield Difference(f"player {player}: their balances", partial(self.balances.rebuild, player))


class PostedResults(ReadModel):
    """Checks that each staked table's results are in its book. It reads the book's events, and not its ledger."""

    of = "table"

    def __init__(self, tables: Tables, books: Books) -> None:
        self.tables = tables
        self.books = books
        self._read: dict[str, tuple[int, set[str]]] = {}  # by book: the version read so far, and the result ids

    def differences(self, aggregate: TableAggregate) -> Iterator[Difference]:
        id, table = aggregate.id, aggregate.state.table
        if not (table.terms.stake and table.terms.book and table.round):
            return
        book = self.books.find(table.terms.book)
        if book is None:
            yield Difference(f"table {id}: its book is not open", partial(open_book, id, self.tables, self.books))
        for event in unposted(id, self.tables.events(aggregate, 0), self._posted(book, id) if book else ()):
            post = partial(post_result, id, event["version"], self.tables, self.books)
            yield Difference(f"table {id}: round {round_of(event)} is not in its book", post)

    def _posted(self, book: BookAggregate, table: str) -> set[str]:
        after, ids = self._read.get(book.id, (0, set[str]()))
        results = (event["data"] for event in self.books.events(book, after) if event["type"] == "result_posted")
        ids.update(result_id(data["table"], data["round"]) for data in results)
        self._read[book.id] = book.version, ids
        return ids


class IndexedResults(PostedResults):
    """The same check through the ledger's index, for a long-lived process that must not read whole books."""

    def __init__(self, tables: Tables, books: Books, ledger: Ledger) -> None:
        super().__init__(tables, books)
        self.ledger = ledger

    def _posted(self, book: BookAggregate, table: str) -> set[str]:
        return self.ledger.results(book.state, table)
