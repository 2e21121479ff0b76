"""An aggregate type says how one kind of stream is decided, folded, snapshotted and audited."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager, nullcontext
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

import msgspec

from domain.messages import Commit
from domain.rejections import NotFound
from domain.units import Json, Millis, Timer
from service.eventsourcing.audit_rules import AuditRules
from service.eventsourcing.chain import commits
from service.eventsourcing.codec import Codec, format_of, format_of_cause
from service.eventsourcing.signed_commands import Statement

S = TypeVar("S")

RECENT_EVENTS = 8


class Aggregate(NamedTuple, Generic[S]):
    """A stream folded up to one version. It is immutable, so that requests can share it without locks."""

    id: str
    state: S
    version: int
    head: str  # the last event's hash
    created_at: Millis
    updated_at: Millis
    formats: tuple[tuple[int, int], ...] = ()  # each export format above 1, and the version from which it is needed
    recent: tuple[Json, ...] = ()  # the last few stored events, for readers who are nearly up to date
    secrets: Mapping[str, str] = {}  # kept beside the stream, and in no export

    def format_at(self, version: int) -> int:
        return max((format for format, since in self.formats if since <= version), default=1)


class Decision(NamedTuple):
    commit: Commit
    secrets: Mapping[str, str] = {}  # new ones, stored atomically with the commit


class Footprint(NamedTuple):
    """An estimate of the memory that a state holds, in bytes."""

    own: int
    shared: str = ""  # the key of data that it shares with other states, such as a card set
    shared_bytes: int = 0


class MissingSecret(Exception):
    """Raised by `decide` when it needs a secret that was stored after this process read the stream's secrets."""


class AggregateType(ABC, Generic[S]):
    """`S` is its immutable state. Listing a subclass in bootstrap.py gives it storage, backups, exports and audits."""

    name: ClassVar[str]  # in keys, backups and exports
    state_type: ClassVar[Any]  # `S`
    cache_share: ClassVar[float] = 1  # of MAZZO_CACHE_MIB
    snapshot_every: ClassVar[int] = 1000  # events
    snapshot_version: str = "1"  # a snapshot of any other version is ignored

    @abstractmethod
    def decide(self, state: S | None, command: Any, now: Millis, secrets: Mapping[str, str]) -> Decision | None:
        """Returns None if there is nothing to do. Raises a `Rejection` if the command is not allowed."""

    @abstractmethod
    def evolve(self, state: S | None, commit: Commit, stored: list[Json]) -> S:
        """Folds one commit, which comes both typed and as stored. It never validates."""

    @abstractmethod
    def codec(self, state: S | None, first: Json) -> Codec:
        """The codec that reads the commit whose first stored event is `first`."""

    @classmethod
    @abstractmethod
    def audit_rules(cls) -> AuditRules: ...

    @classmethod
    @abstractmethod
    def newest_format(cls) -> int:
        """The highest export format that this release can check."""

    @classmethod
    def signed_as(cls) -> str:
        """The word that names this kind of export in the text that is signed."""
        return cls.name

    def recall(self, state: S | None, command: Any) -> S | None:
        """The state, with the part of its history that `decide` needs for this command. `decide` reads no store."""
        return state

    def statement(self, state: S, commit: Commit, sender: str | None) -> Statement | None:
        """What a player signs for this commit's command, or None if it cannot be signed. `state` is from before it."""
        return None

    def guard(self, state: S | None, commit: Commit) -> AbstractContextManager[None]:
        """A context that is held while a commit is appended, to lock things outside this aggregate.

        It may raise a `Rejection`.
        """
        return nullcontext()

    def not_found(self) -> NotFound:
        return NotFound("no_such_aggregate", type=self.name)

    def least_format(self, state: S) -> int:
        """The lowest export format that this aggregate can have, whatever its events hold."""
        return 1

    def attachments(self, first: Json) -> Json:
        """What an export carries besides events, for an audit to use."""
        return {}

    def timer(self, state: S) -> Timer | None:
        return None

    def footprint(self, state: S) -> Footprint:
        return Footprint(4096)

    def takes_snapshot(self, before: Aggregate[S], after: Aggregate[S]) -> bool:
        return before.version // self.snapshot_every != after.version // self.snapshot_every

    def keeps_snapshot(self, before: Aggregate[S]) -> bool:
        """Whether the previous snapshot is kept, and not replaced, when the commit after `before` takes a new one."""
        return False

    def encode_state(self, state: S) -> bytes:
        return msgspec.json.encode(state)

    def decode_state(self, data: bytes) -> S:
        state: S = msgspec.json.decode(data, type=self.state_type)
        return state

    def refers_to(self, events: Iterable[Json]) -> Iterable[tuple[str, str]]:
        """The type and id of each stream that these events depend on. A backup saves those streams after them."""
        return ()

    def after_restore(self, state: S) -> Any:
        """A command for a restored aggregate that cannot go on as it is, or None."""
        return None

    def count(self, state: S, commit: Commit) -> None:
        """Updates this type's own metrics. It is called once for each commit, by the process that made it."""


def fold_commit(
    type: AggregateType[S], id: str, before: Aggregate[S] | None, stored: list[Json], commit: Commit | None = None
) -> Aggregate[S]:
    """Applies one commit's stored events. A caller that already has the typed `commit` passes it, to save decoding."""
    _, state, version, _, created_at, _, formats, recent, secrets = before or (id, None, 0, "", None, 0, (), (), {})
    commit = commit or type.codec(state, stored[0]).commit(stored)
    state = type.evolve(state, commit, stored)
    first_needs = max(format_of_cause(commit.cause), 1 if before else type.least_format(state))
    for number, event in enumerate(commit.events, version + 1):
        if (needs := max(first_needs, format_of(event))) > (formats[-1][0] if formats else 1):
            formats = (*formats, (needs, number))
    recent = (*recent[-RECENT_EVENTS:], *stored)
    return Aggregate(
        id,
        state,
        version + len(stored),
        stored[-1]["hash"],
        created_at or commit.at,
        commit.at,
        formats,
        recent,
        secrets,
    )


def fold(type: AggregateType[S], id: str, start: Aggregate[S] | None, events: Iterable[Json]) -> Aggregate[S]:
    """Applies stored events to `start`. If `start` is None, there must be at least one event."""
    for stored in commits(events):
        start = fold_commit(type, id, start, stored)
    assert start
    return start
