"""Statements of one book, or of one player in all their books."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from datetime import tzinfo
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import NamedTuple

from domain.book.state import Balance, Book, costs
from domain.units import Json, Millis
from projections.ledger import with_balances
from service.common.names import display_names
from service.common.paging import first_page
from service.common.times import LATEST, format_time, in_zone, parse_time
from service.features.books.aggregate import BookAggregate, Books
from service.features.books.ledger import Ledger, Position
from service.features.books.player_balances import PlayerBalances
from service.features.players.players import Players
from service.features.tables.ports import TableSearch

LINES_AT_ONCE = 250
ENTRIES_AT_ONCE = 10_000  # a line can have one for each member


class Period(NamedTuple):
    """A period of time, including both its ends."""

    first: Millis
    last: Millis
    zone: tzinfo  # for the dates that are shown


class Paging(NamedTuple):
    cursor: str | None
    limit: int
    newest_first: bool


class Unread(NamedTuple):
    """A player's balances, by currency, in the books that a page of their statement has no need to read."""

    earlier: Mapping[str, Balance] = {}  # their lines come before the page, and before the period if that has a start
    later: Mapping[str, Balance] = {}  # their lines come after the page, and within the period


class Statement:
    """A statement of some books. With `only`, it has that player's entries alone."""

    def __init__(
        self,
        covering: Iterable[BookAggregate],
        only: str | None,
        period: Period,
        unread: Unread,
        books: Books,
        players: Players,
        table_search: TableSearch,
        ledger: Ledger,
    ) -> None:
        self.covering = {each.id: each for each in covering}
        self.only = only
        self.period = period
        self.unread = unread
        self.books = books
        self.players = players
        self.table_search = table_search
        self.ledger = ledger
        self._start, self._end = Position(period.first), Position(period.last + 1)

    def page(self, paging: Paging) -> Json:
        return self.page_at(self.find(paging), paging)

    def find(self, paging: Paging) -> list[Position]:
        """Returns the positions of a page's lines, in order, and of one more line if there is one."""
        (cursor, limit, newest_first), start, end = paging, self._start, self._end
        if cursor:
            at, book, version = cursor.split("-")
            edge = Position(int(at), book, int(version))
            start, end = (start, min(end, edge)) if newest_first else (max(start, edge), end)
        return self._positions(start, end, limit + 1, newest_first=newest_first)

    def page_at(self, found: list[Position], paging: Paging) -> Json:
        _, limit, newest_first = paging
        page, next = first_page(found, limit, lambda position: "{:013d}-{}-{:010d}".format(*position))
        positions = sorted(page)
        items = self._shown(positions, self._outstanding_before(positions[0])) if positions else []
        return {"items": items[::-1] if newest_first else items, "next": next, **self.balances()}

    def whole(self) -> Iterator[Json]:
        """Yields every line.

        Earlier balances are brought forward, so that the amounts add up to the closing balances.
        """
        start, running = self._start, self._outstanding_before(self._start)
        for (player, currency), balance in filter(itemgetter(1), running.items()):
            entries = [self._named({"player": player, "amount": balance, "balance": balance})]
            yield {"at": format_time(start.at), "type": "brought forward", "currency": currency, "entries": entries}
        members = max((len(each.state.balances) for each in self.covering.values()), default=0)
        at_once = min(LINES_AT_ONCE, ENTRIES_AT_ONCE // (members + 1) + 1)
        while positions := self._positions(start, self._end, at_once, newest_first=False):
            yield from self._shown(positions, running)
            start = positions[-1]

    def balances(self) -> dict[str, list[Json]]:
        """Returns the opening and closing balances.

        Both lists have the same players and currencies, in the same order.
        """
        opening = self._balances_at(self.period.first - 1, self.unread.earlier if self.period.first else {})
        closing = self._balances_at(self.period.last, {**self.unread.earlier, **self.unread.later})

        def listed(balances: dict[tuple[str, str], Balance]) -> list[Json]:
            return [
                self._named(
                    {"player": player, "currency": currency, **balances.get((player, currency), Balance())._asdict()}
                )
                for player, currency in sorted(closing, key=itemgetter(1))
            ]

        return {"opening": listed(opening), "closing": listed(closing)}

    def _balances_at(self, time: Millis, unread: Mapping[str, Balance]) -> dict[tuple[str, str], Balance]:
        totals = {(self.only or "", currency): balance for currency, balance in unread.items()}
        for then in filter(None, (self.books.as_of(each, time) for each in self.covering.values())):
            for player, (won, outstanding) in then.state.balances.items():
                if self.only in (None, player):
                    total = totals.get(key := (player, then.state.terms.currency), Balance())
                    totals[key] = Balance(total.won + won, total.outstanding + outstanding)
        return totals

    def _positions(self, after: Position, before: Position, limit: int, *, newest_first: bool) -> list[Position]:
        """Returns the positions of the first `limit` lines. It skips any book that had no events in the range."""
        found: list[Position] = []
        for book in sorted(
            self.covering.values(), key=lambda each: -each.updated_at if newest_first else each.created_at
        ):
            if book.created_at <= before.at and book.updated_at >= after.at:
                between = after, min(before, _end_of(book))
                found += self.ledger.positions(book.state, self.only, between, limit, newest_first=newest_first)
                found = sorted(found, reverse=newest_first)[:limit]
            if len(found) == limit:
                after, before = (
                    (max(after, Position(found[-1].at)), before)
                    if newest_first
                    else (after, min(before, Position(found[-1].at + 1)))
                )
        return found

    def _outstanding_before(self, position: Position) -> Counter[tuple[str, str]]:
        """Returns the balances before that position, by player and currency."""
        earlier = self.unread.earlier.items()
        totals = Counter({(self.only or "", currency): balance.outstanding for currency, balance in earlier})
        for book in filter(None, (self._before(each, position) for each in self.covering.values())):
            for player, balance in book.state.balances.items():
                if self.only in (None, player):
                    totals[player, book.state.terms.currency] += balance.outstanding
        return totals

    def _before(self, book: BookAggregate, position: Position) -> BookAggregate | None:
        if _end_of(book) <= position:
            return book
        if book.created_at > position.at:
            return None
        last = self.ledger.positions(book.state, self.only, (Position(0), position), 1, newest_first=True)
        return self.books.at(book, last[0].version) if last else None

    def _shown(self, positions: list[Position], running: Counter[tuple[str, str]]) -> list[Json]:
        """Oldest first."""
        lines: list[Json] = []
        for id, its_own in groupby(sorted(positions, key=attrgetter("book")), attrgetter("book")):
            lines += self._of_one_book(self.covering[id].state, [each.version for each in its_own])
        lines.sort(key=itemgetter("at", "book", "version"))
        listings = self.table_search.listings([*{line["table"] for line in lines if line["table"]}])
        games = {listing["heading"]["id"]: listing["heading"]["game"] for listing in listings}
        names = display_names({id: self.players.name(id) for id in {id for line in lines for id in _named_in(line)}})
        return [
            {
                **line,
                "display_names": {id: names[id] for id in _named_in(line)},
                "local_at": in_zone(parse_time(line["at"]), self.period.zone).isoformat(timespec="milliseconds"),
                "game": games.get(line["table"], line["game"]),
                "entries": [*map(self._named, line["entries"])],
            }
            for line in with_balances(lines, running, self.only)
        ]

    def _of_one_book(self, book: Book, versions: list[int]) -> Iterator[Json]:
        lines, name = self.ledger.lines(book, versions), book.former.get(self.only or "", book.settings.name)
        disputed = {each.made.line for each in book.open_proposals.values()}
        reversed = self.ledger.reversed(book, [line["id"] for line in lines])
        proposed = self.ledger.proposed(book, lines)
        for line in lines:
            yield {
                **line,
                "book_name": name,
                "disputed": line["id"] in disputed,
                "reversed": line["id"] in reversed,
                "approved_by": [*costs(line["amounts"])] if line["id"] in proposed else [],
            }

    def _named(self, entry: Json) -> Json:
        return {**entry, "name": self.players.name(entry["player"])}


class Statements:
    def __init__(
        self, books: Books, players: Players, table_search: TableSearch, ledger: Ledger, balances: PlayerBalances
    ) -> None:
        self.parts = (books, players, table_search, ledger)
        self.balances = balances

    def of(self, covering: Iterable[BookAggregate], only: str | None, period: Period) -> Statement:
        return Statement(covering, only, period, Unread(), *self.parts)

    def page_of_player(self, player: str, period: Period, paging: Paging) -> Json:
        """Returns a page of a player's statement, reading as few of their books as it can.

        It starts at one end of their history, and doubles the number of books until the rest cannot affect the page.
        """
        attempt = self._from_the_end if paging.newest_first or period.first else self._from_the_start
        count = paging.limit + 2
        while not (page := attempt(player, period, paging, count)):
            count *= 2
        return page

    def _from_the_end(self, player: str, period: Period, paging: Paging, count: int) -> Json | None:
        books, others, last = self.balances.last_changed(player, count)
        if last and 0 < period.first <= last.changed_at:
            return None
        statement = Statement(books, player, period, Unread(earlier=others), *self.parts)
        found = statement.find(paging)
        if last and not period.first and (len(found) <= paging.limit or found[-2].at <= last.changed_at):
            return None
        return statement.page_at(found, paging)

    def _from_the_start(self, player: str, period: Period, paging: Paging, count: int) -> Json | None:
        books, others, last = self.balances.oldest(player, count)
        if not last or period.last < last.opened_at:
            return self.of(books, player, period).page(paging)
        if period.last < LATEST:
            return None
        statement = Statement(books, player, period, Unread(later=others), *self.parts)
        found = statement.find(paging)
        return statement.page_at(found, paging) if len(found) > paging.limit and found[-2].at < last.opened_at else None


def _named_in(line: Json) -> list[str]:
    return [*line["amounts"], *filter(None, [line["entered_by"]])]


def _end_of(book: BookAggregate) -> Position:
    return Position(book.updated_at, book.id, book.version + 1)
