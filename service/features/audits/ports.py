"""What audits need of the store, besides streams."""

from typing import Protocol

from domain.units import Json, Millis


class FailedAudits(Protocol):
    """The finished tables that failed their audit, for the operator."""

    def add(self, table: str, problems: list[Json], at: Millis) -> None: ...

    def remove(self, table: str) -> None: ...

    def all(self) -> list[Json]: ...
