"""Finds a book's lines and closed proposals, at a cost that does not grow with the book.

Its index has four kinds of entry, in which versions and times are padded so that they sort:

    a <id> <version>                 an event about this result, line or proposal
    r <id> <version>                 the reversal of this line
    l <player or *> <time> <version> a line
    p <scope> <version> <id>         a proposal, by when it was made; the scope is *, a player or how it ended
"""

from collections.abc import Collection, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from domain.book import events as e
from domain.book.commands import COMMANDS, SENDERS
from domain.book.state import Book, History, evolve, result_id
from domain.book.transfers import Plan
from domain.rejections import NotFound
from domain.units import Json, Millis
from projections.ledger import KINDS, line_of, lines_of
from service.common.times import parse_time
from service.eventsourcing.codec import Codec
from service.eventsourcing.ids import is_id
from service.eventsourcing.stream_index import Range, StreamIndex, StreamIndexes

CODEC = Codec(e.EVENTS, COMMANDS, SENDERS)
EVERYBODY = "*"

_ENDINGS = {"proposal_entered": "entered", "proposal_rejected": "rejected"}


class Position(NamedTuple):
    """A line's place among those of all books."""

    at: Millis
    book: str = ""
    version: int = 0

    def within(self, book: str) -> str:
        """Returns the text at which this position sorts among one book's index entries."""
        return f"{self.at:013d} " + (f"{self.version:010d}" if book == self.book else "~" if book < self.book else "")


class Ledger:
    """Every answer is as of the version of the `Book` that it is given."""

    def __init__(self, indexes: StreamIndexes) -> None:
        self.indexes = indexes

    def recall(self, book: Book, *ids: str) -> Book:
        """The book with the history of these results, lines and proposals, and of no others."""
        past = book._replace(recalled=History(), open_proposals={})
        for event in self._about(book, ids):
            past = past._replace(version=event["version"] - 1, plan=Plan())
            past = evolve(past, CODEC.event(event), parse_time(event["at"]))
        return book._replace(recalled=past.recalled)

    def line(self, book: Book, id: str) -> Json | None:
        return self.lines_by_id(book, [id]).get(id)

    def visible_line(self, book: Book, id: str, reader: str | None) -> Json:
        """A `reader` of None is the operator."""
        line = self.line(book, id) if is_id(id) else None
        if not (line and (reader is None or book.has_member(reader) or reader in line["amounts"])):
            raise NotFound("no_such_line")
        return line

    def lines_by_id(self, book: Book, ids: Collection[str]) -> dict[str, Json]:
        return {line["id"]: line for line in _lines(book, self._about(book, ids)) if line["id"] in ids}

    def lines(self, book: Book, versions: Collection[int]) -> list[Json]:
        return _lines(book, self.index(book.terms.book).events(versions))

    def positions(
        self, book: Book, player: str | None, between: tuple[Position, Position], limit: int, *, newest_first: bool
    ) -> list[Position]:
        """Returns the positions of a player's lines, or of all lines.

        `between` must not reach past the book's version.
        """
        id = book.terms.book
        after, before = (each.within(id) for each in between)
        (found,) = self._read(book, [Range(f"l {player or EVERYBODY} ", after, before, limit, newest_first)])
        return [Position(int(at), id, int(version)) for at, version in map(str.split, found)]

    def reversed(self, book: Book, ids: Collection[str]) -> set[str]:
        return {id for id, versions in zip(ids, self._versions(book, "r", ids), strict=True) if versions}

    def proposed(self, book: Book, lines: Collection[Json]) -> set[str]:
        """Returns the ids of the given lines that were entered through a proposal."""
        about = self._versions(book, "a", [line["id"] for line in lines])
        return {line["id"] for line, (first, *_) in zip(lines, about, strict=True) if int(first) < line["version"]}

    def results(self, book: Book, table: str = "") -> set[str]:
        """Returns the ids of the results that one table has posted, or that all tables have."""
        found, after = set[str](), ""
        while entries := self._read(book, [Range(f"a {table}", after, limit=1000)])[0]:
            about = (f"{table}{entry}".split() for entry in entries)
            found.update(id for id, version in about if "/" in id and int(version) <= book.version)
            after = entries[-1]
        return found

    def proposals(self, book: Book, scope: str, before: int, limit: int) -> dict[int, str]:
        """Returns proposals' ids, newest first, keyed by the version that made each."""
        last = f"{min(before, book.version + 1):010d}"
        (found,) = self._read(book, [Range(f"p {scope} ", before=last, limit=limit, backwards=True)])
        return {int(version): id for version, id in map(str.split, found)}

    def index(self, book: str) -> StreamIndex:
        return self.indexes.of("book", book, "ledger-1", partial(self.entries_of, book))

    def entries_of(self, book: str, events: Iterable[Json]) -> Iterator[str]:
        """Returns the index entries for events that the index does not cover yet."""
        made: dict[str, str] = {}
        for event in events:
            data, version = event["data"], f"{event['version']:010d}"
            if event["type"] in KINDS:
                yield from _entries_of_line(line_of(book, "", event), version)
            elif id := data.get("proposal"):
                yield f"a {id} {version}"
                if event["type"] == "proposal_made":
                    made[id] = version
                    yield from (f"p {scope} {version} {id}" for scope in {EVERYBODY, data["by"], *data["amounts"]})
                elif ending := _ENDINGS.get(event["type"]):
                    first = (
                        [made[id]] if id in made else self.index(book).read_without_updating([Range(f"a {id} ")])[1][0]
                    )
                    yield from (f"p {ending} {each} {id}" for each in first[:1])

    def _read(self, book: Book, ranges: list[Range]) -> list[list[str]]:
        return self.index(book.terms.book).read(book.version, ranges) if ranges else []

    def _versions(self, book: Book, kind: str, ids: Iterable[str]) -> list[list[str]]:
        return self._read(book, [Range(f"{kind} {id} ", before=f"{book.version + 1:010d}") for id in ids])

    def _about(self, book: Book, ids: Iterable[str]) -> Iterator[Json]:
        return self.index(book.terms.book).events(
            {int(version) for found in self._versions(book, "a", ids) for version in found}
        )


def _lines(book: Book, events: Iterable[Json]) -> list[Json]:
    return [*lines_of(book.terms.book, book.terms.currency, events)]


def _entries_of_line(line: Json, version: str) -> Iterator[str]:
    yield f"a {line['id']} {version}"
    if line["table"]:
        yield f"a {result_id(line['table'], line['round'])} {version}"
    if line["reverses"]:
        yield from (f"{kind} {line['reverses']} {version}" for kind in "ar")
    yield from (f"l {scope} {parse_time(line['at']):013d} {version}" for scope in (EVERYBODY, *line["amounts"]))
