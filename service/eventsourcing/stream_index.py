"""Sorted text entries beside a stream, for finding some of its events without reading them all.

Whoever reads an index first brings it up to date, so a lost index is built again.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol, TypeAlias

from domain.units import Json

REMOVE = "-"  # an entry with this prefix takes the entry that follows the prefix out of the index

EntriesOf: TypeAlias = Callable[[list[Json]], Iterable[str]]  # gives the entries for some stored events


class Range(NamedTuple):
    """The entries that start with `prefix`, and go on with text between `after` and `before`."""

    prefix: str
    after: str = ""
    before: str = "~"
    limit: int = 2**31
    backwards: bool = False


class StreamIndex(Protocol):
    def read(self, version: int, ranges: Sequence[Range]) -> list[list[str]]:
        """Each range's entries, without their prefix. The entries cover the stream at least up to `version`."""

    def read_without_updating(self, ranges: Sequence[Range]) -> tuple[int, list[list[str]]]:
        """The version that the index has reached, and each range's entries."""

    def events(self, versions: Iterable[int]) -> Iterator[Json]:
        """The stored events with these versions, in order."""

    def is_sound(self) -> bool:
        """Whether the entries match the events that they cover. An index that is only behind is sound."""

    def drop(self) -> None: ...


class StreamIndexes(Protocol):
    def of(self, kind: str, id: str, name: str, entries_of: EntriesOf) -> StreamIndex:
        """`name` must change whenever `entries_of` gives other entries for the same events."""
