"""A player's balances in all their books, so that a page reads only its own books and has the totals of the others.

Each player's index has four kinds of entry. A book's position is its time of opening and its id.

    b <position> <summary>                    each book
    w <position> <summary>                    those in which a proposal waits for the player
    c <time of change> <position> <summary>   each book again
    t <currency> <won> <outstanding> <books>  the totals
"""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from domain.book.state import Balance
from domain.units import Millis
from service.eventsourcing.ids import id_at
from service.eventsourcing.stream_index import Range
from service.features.books.aggregate import BookAggregate, Books
from service.features.books.ledger import Ledger, Position
from service.features.books.listing import member_scope, position_of
from service.features.books.ports import BalanceIndex, BookIndex

BOOKS_AT_ONCE = 100

_TOTALS = Range("t ")


class Summary(NamedTuple):
    """One player's figures in one book."""

    position: str
    changed_at: Millis  # no earlier than the player's joining, or any of their lines
    currency: str
    won: int
    outstanding: int
    waiting: int  # how many proposals wait for the player's approval

    @classmethod
    def of(cls, book: BookAggregate, player: str) -> "Summary":
        state = book.state
        balance, waiting = state.balances[player], state.proposals_waiting_for(player)
        return cls(position_of(book), book.updated_at, state.terms.currency, *balance, waiting)

    @classmethod
    def read(cls, entry: str) -> "Summary":
        position, changed_at, currency, *figures = entry.split()[-len(cls._fields) :]
        return cls(position, int(changed_at), currency, *map(int, figures))

    @property
    def opened_at(self) -> Millis:
        return int(self.position.partition("-")[0])

    def fits(self, book: BookAggregate, player: str) -> bool:
        """Whether the summary is up to date. It ignores `changed_at`, which other players' lines move too."""
        return self == Summary.of(book, player)._replace(changed_at=self.changed_at)

    def entries(self) -> Iterator[str]:
        text = " ".join(map(str, self))
        yield from (f"b {text}", f"c {self.changed_at:013d} {text}")
        if self.waiting:
            yield f"w {text}"


class Totals:
    """A player's totals by currency. Python adds them up, since they can exceed what Lua and Redis count exactly."""

    def __init__(self, entries: Iterable[str] = ()) -> None:
        self._sums = {currency: [*map(int, figures)] for currency, *figures in map(str.split, entries)}

    def add(self, summaries: Iterable[Summary], sign: int = 1) -> "Totals":
        for each in summaries:
            won, outstanding, books = self._sums.get(each.currency, (0, 0, 0))
            self._sums[each.currency] = [won + sign * each.won, outstanding + sign * each.outstanding, books + sign]
        return self

    @property
    def books(self) -> int:
        return sum(books for *_, books in self._sums.values())

    def balances(self) -> dict[str, Balance]:
        return {currency: Balance(*figures) for currency, (*figures, books) in self._sums.items() if books}

    def entries(self) -> set[str]:
        return {f"t {currency} {' '.join(map(str, sums))}" for currency, sums in self._sums.items() if any(sums)}


class SomeBooks(NamedTuple):
    books: list[BookAggregate]  # as they are now
    others: dict[str, Balance]  # the totals of all the player's other books, by currency
    last: Summary | None  # the last book that was read, or None if no more follow


class PlayerBalances:
    def __init__(self, books: Books, listings: BookIndex, index: BalanceIndex, ledger: Ledger) -> None:
        self.books = books
        self.listings = listings
        self.index = index
        self.ledger = ledger

    def newest(self, player: str, limit: int | None, *, before: str | None = None, waiting: bool = False) -> SomeBooks:
        return self._some(player, Range("w " if waiting else "b ", before=before or "~", backwards=True), limit)

    def oldest(self, player: str, limit: int) -> SomeBooks:
        return self._some(player, Range("b "), limit)

    def last_changed(self, player: str, limit: int) -> SomeBooks:
        return self._some(player, Range("c ", backwards=True), limit)

    def one(self, player: str, id: str) -> SomeBooks:
        """Returns that book alone, or no book if the player has never been in it."""
        book = self.find(player, id)
        return self._some(player, _range_of(position_of(book) if book else id), None)

    def find(self, player: str, id: str) -> BookAggregate | None:
        book = self.books.find(id)
        return book if book and player in book.state.balances else None

    def file(self, player: str, positions: Collection[str]) -> None:
        """Updates these books' summaries.

        It reads the index before the books, so an old summary never replaces a new one.
        """
        while True:
            revision, (sums, *found) = self.index.read(player, [_TOTALS, *map(_range_of, positions)])
            old = [Summary.read(entry) for entries in found for entry in entries]
            new = [Summary.of(book, player) for book in self._at(player, positions)]
            before, after = Totals(sums), Totals(sums).add(old, -1).add(new)
            if self.index.change(player, revision, _entries(old, before), _entries(new, after)):
                return

    def is_sound(self, player: str) -> bool:
        """An index that only lacks some books counts as sound, since its readers add them."""
        _, (entries, found) = self.index.read(player, [Range(""), Range("b ")])
        summaries = [*map(Summary.read, found)]
        consistent = set(entries) == _entries(summaries, Totals().add(summaries))
        return consistent and all(self._is_current(player, each) for each in summaries)

    def rebuild(self, player: str) -> None:
        self.index.drop(player)
        self._add_missing(player)

    def _some(self, player: str, among: Range, limit: int | None) -> SomeBooks:
        ranges = [_TOTALS, among._replace(limit=limit + 1) if limit else among]
        _, (sums, found) = self.index.read(player, ranges)
        if Totals(sums).books < self.listings.count(member_scope(player)):
            self._add_missing(player)
            _, (sums, found) = self.index.read(player, ranges)
        summaries = {each.position: each for each in map(Summary.read, found[:limit])}
        books = [*self._at(player, summaries)]
        if behind := [position_of(each) for each in books if not summaries[position_of(each)].fits(each, player)]:
            self.file(player, behind)
        last = Summary.read(found[-2]) if limit and len(found) > limit else None
        return SomeBooks(books, Totals(sums).add(summaries.values(), -1).balances(), last)

    def _add_missing(self, player: str) -> None:
        """Adds the books that the index lacks. Earlier releases kept no such index, and backups leave it out."""
        _, (found,) = self.index.read(player, [Range("b ")])
        missing = [*{*self.listings.page(member_scope(player))} - {Summary.read(each).position for each in found}]
        for start in range(0, len(missing), BOOKS_AT_ONCE):
            self.file(player, missing[start : start + BOOKS_AT_ONCE])

    def _is_current(self, player: str, summary: Summary) -> bool:
        if not (book := self.find(player, id_at(summary.position))) or not summary.fits(book, player):
            return False
        since = Position(summary.changed_at + 1), Position(book.updated_at, book.id, book.version + 1)
        return book.updated_at <= summary.changed_at or not self.ledger.positions(
            book.state, player, since, 1, newest_first=True
        )

    def _at(self, player: str, positions: Iterable[str]) -> Iterator[BookAggregate]:
        return filter(None, (self.find(player, id_at(position)) for position in positions))


def _range_of(position: str) -> Range:
    return Range("b ", f"{position} ", f"{position} ~")


def _entries(summaries: Iterable[Summary], totals: Totals) -> set[str]:
    return {entry for each in summaries for entry in each.entries()} | totals.entries()
