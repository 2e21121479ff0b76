"""A book folded up to one version."""

from collections.abc import Iterable
from typing import NamedTuple

from domain.book.commands import COMMANDS, Open, PostResult
from domain.book.events import EVENTS
from domain.book.state import Book, evolve
from domain.messages import Move
from domain.units import Json, Millis
from service.common.times import parse_time
from service.eventsourcing.codec import Codec, move_body

CODEC = Codec(EVENTS, COMMANDS)


class FoldedBook(NamedTuple):
    book: Book
    opened_at: Millis
    last: Json  # its newest stored event

    @property
    def id(self) -> str:
        return self.book.terms.book

    @property
    def version(self) -> int:
        return int(self.last["version"])


def fold_book(folded: FoldedBook | None, events: Iterable[Json]) -> FoldedBook | None:
    for event in events:
        book = evolve(folded.book if folded else None, CODEC.event(event))
        folded = FoldedBook(book, folded.opened_at if folded else parse_time(event["at"]), event)
    return folded


def cause_of(command: Move) -> Json:
    by_table = isinstance(command, PostResult) or (isinstance(command, Open) and command.table)
    return {"by": "table" if by_table else "player", "seat": None, "move": move_body(command)}
