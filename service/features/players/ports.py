"""What players' limits and locks need of the store, besides streams and documents."""

from contextlib import AbstractContextManager
from typing import Protocol


class Counters(Protocol):
    def count(self, name: str, window: int, seconds: int, amount: int) -> int | None:
        """Adds to a count that all processes share, and returns its total. None if the store refuses writes."""


class Reservations(Protocol):
    def reserved(self, player: str, what: str, id: str) -> AbstractContextManager[set[str]]:
        """Reserves `id` while the block runs, and yields every reserved id. Two requests may reserve the same id.

        The reservation of a request that dies lapses after a minute.
        """
