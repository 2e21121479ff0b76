"""The time of day. Whoever needs it is given a clock."""

from typing import Protocol

from domain.units import Millis


class Clock(Protocol):
    def now(self) -> Millis: ...

    def sync(self) -> None:
        """Asks its source again at once, for when that may have been stepped."""
