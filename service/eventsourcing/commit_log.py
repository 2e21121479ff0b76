"""The ordered log of commits. Streams are spread by id over partitions, and each partition has one log.

An entry is written atomically with its commit.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from domain.units import Millis
from service.eventsourcing.tasks import Task

BATCH = 200  # entries of each partition


class LogEntry(NamedTuple):
    """One commit. It holds no event's data: a reactor reads that from the stream."""

    position: str
    aggregate_type: str
    id: str
    after: int  # the commit's events are those past this version
    event_types: tuple[str, ...]


class Lease(NamedTuple):
    """Keeps a reactor's other readers out while one reader works on the batches of one read."""

    ends_at: Millis
    saves: int  # how often the reactor's checkpoints had been saved before the read


class Batch(NamedTuple):
    """What one reactor has yet to handle of one partition."""

    partition: int
    entries: Sequence[LogEntry]
    # By aggregate: a task that failed, and the later ones that wait behind it.
    parked: Mapping[str, Sequence[Task]]
    lease: Lease


class Checkpoint(NamedTuple):
    partition: int
    position: str | None  # of the last entry that was handled or parked, if any was
    parked: Mapping[str, Sequence[Task]]  # by aggregate, changes only; an empty list clears its parked tasks


class CommitLog(Protocol):
    def read(self, reactor: str, partitions: Sequence[int]) -> list[Batch]:
        """The batches after the reactor's checkpoints. They are leased to this reader until `advance`, or a timeout."""

    def advance(self, reactor: str, partitions: Sequence[int], lease: Lease, checkpoints: Sequence[Checkpoint]) -> None:
        """Saves the checkpoints, ends the lease, and trims the entries that every reactor has now read.

        If the lease has run out, two readers can have the same batches. Only the first to finish saves its
        checkpoints, and neither ends the other's lease.
        """
