"""What players' limits, locks and revocations need of the store, besides streams and documents."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Protocol

from domain.units import Millis


class Counters(Protocol):
    def count(self, name: str, window: int, seconds: int, amount: int) -> int | None:
        """Adds to a count that all processes share, and returns its total. None if the store refuses writes."""


class Reservations(Protocol):
    def reserved(self, player: str, what: str, id: str, lapses_after: Millis = ...) -> AbstractContextManager[set[str]]:
        """Reserves `id` while the block runs, and yields every reserved id. Two requests may reserve the same id.

        The reservation of a request that dies lapses, by default after a minute.
        """


class RevocationChannel(Protocol):
    def publish(self, id: str) -> None: ...

    def listening(self, listener: Callable[[bytes | None], None]) -> AbstractContextManager[None]:
        """Calls the listener with each id that is published, or with None if it may have missed one."""


class EarlierPlayers(Protocol):
    """What releases before store format 3 kept of a player."""

    def convert(self, id: str) -> bool:
        """Turns the player's record into a document, which those releases cannot read. False if there is no player."""

    def erase_responses(self, id: str) -> None:
        """Those releases kept no list of a player's idempotent responses, so this looks at every key."""
