"""What books need of the store, besides their streams. Both indexes can be built again from the streams."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from service.eventsourcing.stream_index import Range


class BookIndex(Protocol):
    """Lists of books. An entry is `scope|position`, and a position is a book's time of opening, a dash and its id."""

    def file(self, entries: Iterable[str]) -> None: ...

    def page(self, scope: str, before: str | None = None, limit: int = -1) -> list[str]:
        """Positions, newest first."""

    def count(self, scope: str) -> int: ...

    def drop(self, entry: str) -> None: ...

    def entries(self) -> set[str]: ...


class BalanceIndex(Protocol):
    """Sorted text entries about each player's books."""

    def read(self, player: str, ranges: Sequence[Range]) -> tuple[int, list[list[str]]]:
        """The revision of the player's index and each range's entries, all read at one moment."""

    def change(self, player: str, revision: int, old: set[str], new: set[str]) -> bool:
        """Replaces the old entries with the new. False if the index is no longer at that revision."""

    def drop(self, player: str) -> None: ...
