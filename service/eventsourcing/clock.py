"""The time of day. Whoever needs it is given a clock."""

from typing import Protocol

from domain.units import Millis


class Clock(Protocol):
    def now(self) -> Millis: ...

    def sync(self) -> None:
        """Reads the time from its source again now. Call it when that source's clock may have jumped."""
