"""Statements of one book, or of one player in all their books."""

import heapq
from collections import deque
from collections.abc import Iterable, Iterator
from datetime import tzinfo
from itertools import islice, takewhile
from typing import NamedTuple

from domain.book.state import Balance
from domain.units import Json, Millis
from projections.ledger import lines_of, with_balances
from service.adapters.redis.lobby import Lobby
from service.adapters.redis.players import Players
from service.common.times import format_time, in_zone, parse_time
from service.features.books.aggregate import BookAggregate, Books

LINES_AT_ONCE = 500


class Period(NamedTuple):
    """Both ends are in it."""

    first: Millis
    last: Millis
    zone: tzinfo  # for the dates that are shown


class Statement:
    """It can be read once. With `only`, it has that player's entries alone."""

    def __init__(
        self,
        covering: Iterable[BookAggregate],
        only: str | None,
        period: Period,
        books: Books,
        players: Players,
        lobby: Lobby,
    ) -> None:
        self.covering = {each.id: each for each in covering}
        self.only = only
        self.period = period
        self.books = books
        self.players = players
        self.lobby = lobby
        self._first, self._last = format_time(period.first), format_time(period.last)

    def page(self, cursor: str | None, limit: int, *, newest_first: bool) -> Json:
        wanted = filter(self._in_period, self._lines())
        if newest_first:
            lines = [*reversed(deque(takewhile(lambda line: _cursor(line) < (cursor or "~"), wanted), limit + 1))]
        else:
            lines = [*islice((line for line in wanted if _cursor(line) > (cursor or "")), limit + 1)]
        items, next = [*self._shown(lines[:limit])], _cursor(lines[limit - 1]) if len(lines) > limit else None
        return {"items": items, "next": next, **self.balances()}

    def whole(self) -> Iterator[Json]:
        """What came before the period is brought forward, so that the amounts add up to the balances."""
        earlier: dict[tuple[str, str], int] = {}
        lines, some = self._lines(), []
        for line in lines:
            if self._in_period(line):
                some = [line]
                break
            earlier |= {(entry["player"], line["currency"]): entry["balance"] for entry in line["entries"]}
        for (player, currency), balance in earlier.items():
            entry = self._named({"player": player, "amount": balance, "balance": balance})
            yield {"at": self._first, "type": "brought forward", "currency": currency, "entries": [entry]}
        while some:
            yield from self._shown(some)
            some = [*islice(lines, LINES_AT_ONCE)]

    def balances(self) -> dict[str, list[Json]]:
        """Both lists have the same players and currencies, in one order."""
        opening, closing = self._balances_at(self.period.first - 1), self._balances_at(self.period.last)

        def listed(balances: dict[tuple[str, str], Balance]) -> list[Json]:
            return [
                self._named(
                    {"player": player, "currency": currency, **balances.get((player, currency), Balance())._asdict()}
                )
                for player, currency in closing
            ]

        return {"opening": listed(opening), "closing": listed(closing)}

    def _balances_at(self, time: Millis) -> dict[tuple[str, str], Balance]:
        totals: dict[tuple[str, str], Balance] = {}
        for then in filter(None, (self.books.as_of(each, time) for each in self.covering.values())):
            for player, (won, outstanding) in then.state.balances.items():
                if self.only in (None, player):
                    total = totals.get(key := (player, then.state.terms.currency), Balance())
                    totals[key] = Balance(total.won + won, total.outstanding + outstanding)
        return totals

    def _lines(self) -> Iterator[Json]:
        """From the first, since each one's running balance needs all that came before."""
        covering = self.covering.values()
        sources = [lines_of(each.id, each.state.terms.currency, self.books.events(each, 0)) for each in covering]
        lines = with_balances(heapq.merge(*sources, key=_order), self.only)
        return takewhile(lambda line: line["at"] <= self._last, lines)

    def _shown(self, lines: list[Json]) -> Iterator[Json]:
        listings = self.lobby.listings([*{line["table"] for line in lines if line["table"]}])
        games = {listing["heading"]["id"]: listing["heading"]["game"] for listing in listings}
        disputed = {each.made.line for book in self.covering.values() for each in book.state.open_proposals.values()}
        for line in lines:
            book = self.covering[line["book"]].state
            yield {
                **line,
                "local_at": in_zone(parse_time(line["at"]), self.period.zone).isoformat(timespec="milliseconds"),
                "game": games.get(line["table"], line["game"]),
                "book_name": book.former.get(self.only or "", book.settings.name),
                "disputed": line["id"] in disputed,
                "reversed": line["id"] in book.reversed,
                "entries": [*map(self._named, line["entries"])],
            }

    def _in_period(self, line: Json) -> bool:
        return bool(line["at"] >= self._first)

    def _named(self, entry: Json) -> Json:
        return {**entry, "name": self.players.name(entry["player"])}


class Statements:
    def __init__(self, books: Books, players: Players, lobby: Lobby) -> None:
        self.parts = (books, players, lobby)

    def of(self, covering: Iterable[BookAggregate], only: str | None, period: Period) -> Statement:
        return Statement(covering, only, period, *self.parts)


def _order(line: Json) -> tuple[str, str, int]:
    return line["at"], line["book"], line["version"]


def _cursor(line: Json) -> str:
    return f"{parse_time(line['at']):013d}-{line['book']}-{line['version']:010d}"
