"""A book as an aggregate."""

import sys
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeAlias

import msgspec
from rpds import HashTrieMap

import domain.book
from domain.book import events as e
from domain.book.commands import COMMANDS, SENDERS, cause_of
from domain.book.decide import decide
from domain.book.limits import require_within_limit
from domain.book.state import Balance, Book, evolve
from domain.messages import Command, Commit
from domain.rejections import NotFound
from domain.units import Json, Millis
from service.eventsourcing.aggregates import Aggregate, AggregateType, Decision
from service.eventsourcing.codec import Codec
from service.eventsourcing.repository import Repository
from service.eventsourcing.snapshots import source_version
from service.features.books.audit_rules import BookAuditRules

BookAggregate: TypeAlias = Aggregate[Book]
Books: TypeAlias = Repository[Book]

_CODEC = Codec(e.EVENTS, COMMANDS, SENDERS)
_PLAIN: Any = tuple[e.BookOpened, dict[str, Balance], dict[str, int], dict[str, e.PaymentRecorded | None]]


class NoSuchBook(NotFound):
    def __init__(self) -> None:
        super().__init__("There is no such book, or you are not a member. Check the id, or join with its invite.")


class BookType(AggregateType[Book]):
    """An audit passes `limited=False`, so that books from before the limit on balances still verify."""

    name = "book"
    state_type = Book

    def __init__(self, *, limited: bool = True) -> None:
        self.limited = limited
        self.snapshot_version = source_version(domain.book, sys.modules[__name__])

    def decide(self, state: Book | None, command: Command, now: Millis, secrets: Mapping[str, str]) -> Decision | None:
        events = decide(state, command)
        if state and self.limited:
            require_within_limit(state, events)
        return Decision(Commit(cause_of(command), now, events)) if events else None

    def evolve(self, state: Book | None, commit: Commit, stored: list[Json]) -> Book:
        for event in commit.events:
            state = evolve(state, event)
        assert state
        return state

    def codec(self, state: Book | None, first: Json) -> Codec:
        return _CODEC

    @classmethod
    def audit_rules(cls) -> BookAuditRules:
        return BookAuditRules(cls(limited=False))

    @classmethod
    def newest_format(cls) -> int:
        return _CODEC.newest_format

    def not_found(self) -> NotFound:
        return NoSuchBook()

    def encode_state(self, state: Book) -> bytes:
        return msgspec.json.encode((state.terms, state.balances, dict(state.posted), dict(state.payments)))

    def decode_state(self, data: bytes) -> Book:
        terms, balances, posted, payments = msgspec.json.decode(data, type=_PLAIN)
        return Book(terms, balances, HashTrieMap(posted), HashTrieMap(payments))

    def refers_to(self, events: Iterable[Json]) -> Iterator[tuple[str, str]]:
        return (("table", table) for event in events if (table := event["data"].get("table")))
