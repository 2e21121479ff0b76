"""A book as an aggregate."""

import sys
from collections.abc import Iterable, Iterator, Mapping
from secrets import token_urlsafe
from types import GenericAlias
from typing import Any, NamedTuple, TypeAlias

import msgspec
from rpds import HashTrieMap

import domain.book
from domain.book import events as e
from domain.book.commands import COMMANDS, SENDERS, Join, Open, cause_of
from domain.book.decide import decide
from domain.book.limits import require_within_limits
from domain.book.members import NoSuchBook
from domain.book.state import Balance, Book, Proposal, evolve
from domain.book.transfers import Plan
from domain.messages import Command, Commit
from domain.rejections import NotFound
from domain.units import Json, Millis
from service.common.text import same_secret
from service.eventsourcing.aggregates import Aggregate, AggregateType, Decision, MissingSecret
from service.eventsourcing.codec import Codec
from service.eventsourcing.repository import Repository
from service.eventsourcing.snapshots import source_version
from service.features.books.audit_rules import BookAuditRules

BookAggregate: TypeAlias = Aggregate[Book]
Books: TypeAlias = Repository[Book]

_CODEC = Codec(e.EVENTS, COMMANDS, SENDERS)
_SMALL = (e.BookOpened, e.SettingsChanged, int, bool, dict[str, Balance], dict[str, str], Plan, dict[str, Proposal])
_GROWING = (dict[str, Proposal], dict[str, int], dict[str, e.PaymentRecorded | None], dict[str, bool])
_PLAIN: Any = GenericAlias(tuple, (*_SMALL, *_GROWING))  # a `Book` with dicts for its persistent maps


class UseInvite(NamedTuple):
    """Joins, unless the invite has been replaced by the time of the commit."""

    player: str
    invite: str


def invite_secret(number: int) -> str:
    """Each invite has its own name, so that a process that has cached an old one notices that it lacks the new."""
    return f"invite {number}" if number else "invite"


class BookType(AggregateType[Book]):
    """An audit passes `limited=False`, so that books from before a limit still verify."""

    name = "book"
    state_type = Book

    def __init__(self, *, limited: bool = True) -> None:
        self.limited = limited
        self.snapshot_version = source_version(domain.book, sys.modules[__name__])

    def decide(
        self, state: Book | None, command: Command | UseInvite, now: Millis, secrets: Mapping[str, str]
    ) -> Decision | None:
        if isinstance(command, UseInvite):
            command = _join_with(command, state, secrets)
        events = decide(state, command)
        if state and self.limited:
            require_within_limits(state, events)
        new_secrets = {}
        if e.InviteReplaced() in events or (isinstance(command, Open) and command.treasurer):
            new_secrets[invite_secret(state.invite + 1 if state else 0)] = token_urlsafe(16)
        return Decision(Commit(cause_of(command), now, events), new_secrets) if events else None

    def evolve(self, state: Book | None, commit: Commit, stored: list[Json]) -> Book:
        for event in commit.events:
            state = evolve(state, event, commit.at)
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
        return msgspec.json.encode(state, enc_hook=dict)

    def decode_state(self, data: bytes) -> Book:
        members = msgspec.json.decode(data, type=_PLAIN)
        persistent: Any = map(HashTrieMap, members[len(_SMALL) :])
        return Book(*members[: len(_SMALL)], *persistent)

    def refers_to(self, events: Iterable[Json]) -> Iterator[tuple[str, str]]:
        return (("table", table) for event in events if (table := event["data"].get("table")))


def _join_with(request: UseInvite, book: Book | None, secrets: Mapping[str, str]) -> Join:
    if book is None or book.closed or book.terms.treasurer is None:
        raise NoSuchBook
    if invite_secret(book.invite) not in secrets:
        raise MissingSecret
    if not same_secret(request.invite, secrets[invite_secret(book.invite)]):
        raise NoSuchBook
    return Join(request.player)
