"""Statements of one book or of one player, as pages of JSON and as CSV."""

import heapq
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice, takewhile

from domain.units import Json
from projections.ledger import lines_of, with_balances
from service.adapters.redis.players import Players
from service.common.money import in_major_units
from service.common.text import write_csv
from service.common.times import parse_time
from service.features.books.aggregate import BookAggregate, Books
from service.features.books.views import decimals_of

HEADER = "date,type,name,amount,balance,currency,table,round,reason,entered_by,player,book,line\r\n"
ROWS_AT_ONCE = 500


class Statement:
    """`query` may have `from` and `to`, as times in the form that events use."""

    def __init__(
        self, books: Books, players: Players, covering: Iterable[BookAggregate], only: str | None, query: Json
    ) -> None:
        self.players = players
        self.query = query
        sources = [lines_of(each.id, each.state.terms.currency, books.events(each, 0)) for each in covering]
        lines = with_balances(heapq.merge(*sources, key=_order), only)
        self.lines = takewhile(lambda line: line["at"] <= query.get("to", "~"), lines)

    def page(self) -> Json:
        cursor, limit = self.query.get("cursor"), self.query["limit"]
        wanted = filter(self._in_range, self.lines)
        if self.query["order"] == "newest":
            lines = [*reversed(deque(takewhile(lambda line: _cursor(line) < (cursor or "~"), wanted), limit + 1))]
        else:
            lines = [*islice((line for line in wanted if _cursor(line) > (cursor or "")), limit + 1)]
        items = [{**line, "entries": [*map(self._named, line["entries"])]} for line in lines[:limit]]
        return {"items": items, "next": _cursor(lines[limit - 1]) if len(lines) > limit else None}

    def csv(self) -> list[str]:
        """Built before any is sent, so that a store that fails half way gives an error and not a short statement."""
        rows, chunks = self._rows(), [HEADER]
        while some := list(islice(rows, ROWS_AT_ONCE)):
            chunks.append(write_csv(some))
        return chunks

    def _rows(self) -> Iterator[list[object]]:
        # What came before the range is brought forward, so that the amounts add up to the balances.
        earlier: dict[tuple[str, str], int] = {}
        for line in self.lines:
            if self._in_range(line):
                yield from self._brought_forward(earlier)
                yield from (self._row(line, entry) for entry in line["entries"])
            else:
                earlier |= {(entry["player"], line["currency"]): entry["balance"] for entry in line["entries"]}
        yield from self._brought_forward(earlier)

    def _brought_forward(self, earlier: dict[tuple[str, str], int]) -> Iterator[list[object]]:
        for (player, currency), balance in earlier.items():
            line = {"at": self.query["from"], "type": "brought forward", "currency": currency}
            yield self._row(line, {"player": player, "amount": balance, "balance": balance})
        earlier.clear()

    def _row(self, line: Json, entry: Json) -> list[object]:
        decimals = decimals_of(line["currency"])
        return [
            line["at"][:19].replace("T", " "),
            line["type"],
            self.players.name(entry["player"]),
            *(in_major_units(entry[figure], decimals) for figure in ("amount", "balance")),
            *map(line.get, ("currency", "table", "round", "reason")),
            line.get("entered_by") and self.players.name(line["entered_by"]),
            entry["player"],
            *map(line.get, ("book", "id")),
        ]

    def _in_range(self, line: Json) -> bool:
        return bool(line["at"] >= self.query.get("from", ""))

    def _named(self, entry: Json) -> Json:
        return {**entry, "name": self.players.name(entry["player"])}


def _order(line: Json) -> tuple[str, str, int]:
    return line["at"], line["book"], line["version"]


def _cursor(line: Json) -> str:
    return f"{parse_time(line['at']):013d}-{line['book']}-{line['version']:010d}"
