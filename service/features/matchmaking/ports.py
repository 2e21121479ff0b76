"""What matchmaking needs of the store."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Protocol

from domain.matching import Pool, Seek, SeekTerms
from domain.units import Millis


class Seeks(Protocol):
    def get(self, id: str) -> Seek | None: ...

    def all(self, ids: Sequence[str]) -> list[Seek]: ...

    def open_of(self, player: str) -> list[str]:
        """Returns the ids of the player's seeks that are waiting or claimed."""

    def oldest(self, terms: SeekTerms, most: int) -> list[Seek]:
        """Returns the seeks that have waited longest with these terms."""

    def pools(self, after: int, at_once: int) -> Iterator[Pool]:
        """Yields the listed pools that follow the place `after`, fullest first."""

    def add(self, seek: Seek, *, listed: bool) -> None:
        """If the seek is `listed`, its pool is among `pools` until that pool is empty."""

    def change(self, *changes: tuple[Seek, Seek]) -> bool:
        """Takes pairs of a seek as it was read and its new value. If any has changed, stores none and returns False."""

    def listening(self, id: str, wake: Callable[[], None]) -> AbstractContextManager[None]:
        """Calls `wake` when the seek closes."""

    def keep_alive(self, id: str, lives_for: Millis) -> None: ...

    def abandoned(self, seeks: Sequence[Seek]) -> list[Seek]:
        """Returns the seeks that neither their players nor their applications have kept alive."""
