"""What the core needs of the place where events are kept: append, read and subscribe."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

from domain.units import Json, Timer
from service.eventsourcing.chain import Sealed
from service.eventsourcing.idempotency import Repeat, RequestKey
from service.eventsourcing.tasks import Task

PAGE = 250  # events


class Conflict(Exception):
    """The stream is not as the caller last saw it. Catch up, and decide again."""


class LockTimeout(Conflict):
    """Another request holds a lock. This request has waited long enough, so the client must try again."""


class StoreErrors(tuple[type[Exception], ...]):
    """What any call may raise when the store cannot serve it. A write may have happened all the same."""


class ArchiveUnavailable(Exception):
    """The message completes "The archive cannot be used: ...". Clients see it, and only the operator sees `detail`."""

    advice = "Put that right."

    def __init__(self, message: str, detail: str = "") -> None:
        super().__init__(message)
        self.detail = detail

    @property
    def cause(self) -> str:
        return f"{self} ({self.detail})" if self.detail else str(self)

    @property
    def for_the_operator(self) -> str:
        return f"The archive cannot be used: {self.cause}. {self.advice}"


class ArchiveDamaged(ArchiveUnavailable):
    """One table's archived copy is missing or damaged. Other tables may be fine, and retrying does not help."""

    advice = "Put the right archive back, or run `mazzo archive --missing`."


class ArchiveEmpty(ArchiveDamaged):
    """Every table is missing."""


class Snapshot(NamedTuple):
    data: bytes
    replaces_newest: bool


class Extras(NamedTuple):
    """What is written with a commit's events, all or nothing."""

    key: RequestKey | None = None
    tasks: Sequence[Task] = ()
    secrets: Mapping[str, str] = {}
    snapshot: Snapshot | None = None
    starts: Timer | None = None  # a timer to start; it runs from the write, whatever its `start` says
    stops_timer: bool = False


class Opening(NamedTuple):
    secrets: dict[str, str]
    snapshot: bytes | None


class Stream(Protocol):
    """The events of one aggregate. Versions count from 1."""

    kind: str  # the aggregate type's name
    id: str

    def append(self, version: int, head: str, sealed: Sealed, extras: Extras) -> Repeat | None:
        """Raises `Conflict` unless the stream ends with this version and hash.

        If the idempotency key has been used, it writes nothing and returns the versions that its first use committed.
        """

    def repeat_of(self, key: RequestKey) -> Repeat | None: ...

    def requests(self) -> dict[str, str]:
        """The record of each idempotency key that has been used on this stream, by the key's digest."""

    def pages(self, after: int = 0, upto: int | None = None) -> Iterator[list[bytes]]:
        """The stored events after one version and up to another, or to the end."""

    def events(self, after: int = 0, upto: int | None = None) -> Iterator[Json]: ...

    def open(self, upto: int | None = None) -> Opening | None:
        """The secrets, and the newest snapshot that is not past `upto`. None if the stream has no events."""

    def subscribe(self, listener: Callable[[str | None], None]) -> AbstractContextManager[None]:
        """Calls the listener with each commit's last hash, or None if it may have missed one. It must not block."""

    def snapshots(self, upto: int) -> dict[int, bytes]: ...

    def replace_snapshots(self, upto: int, snapshots: Mapping[int, bytes]) -> None: ...

    def alarm_fits(self, timer: Timer | None) -> bool:
        """Whether the alarm, which schedules the clock's task, is set for this timer's end or is already due."""

    def reset_alarm(self, version: int, head: str, timer: Timer | None) -> None:
        """Sets the alarm for this timer's end, unless a newer commit has set it."""


class EventStore(Protocol):
    def stream(self, kind: str, id: str) -> Stream: ...

    def raise_format(self, needed: int) -> None:
        """Marks the store, so that a release which knows only lower formats refuses it."""

    def ids(self, kind: str) -> Iterator[str]:
        """The id of every stream of this kind, in no order."""

    def purge(self, kind: str, id: str, head: str) -> bool:
        """Deletes a stream for good, and is safe to repeat. Returns False if `head` is not its last hash.

        Its id is never used again. The caller removes it from the read models.
        """

    def is_purged(self, id: str) -> bool: ...
