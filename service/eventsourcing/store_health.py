"""What load balancers and monitoring ask of the store."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from prometheus_client.core import Metric

NEARLY_FULL = 0.8  # of the limit. The rest is for games in play, books and the operator


class Memory(NamedTuple):
    used: int
    limit: int  # 0 if there is none
    exhausted: bool = False  # the store itself refuses every write

    @property
    def share(self) -> float:
        return self.used / self.limit if self.limit else 0

    @property
    def nearly_full(self) -> bool:
        return self.share >= NEARLY_FULL


class StoreMemory(Protocol):
    def read(self) -> Memory:
        """In bytes, and up to a second old while there is room. Of a cluster, it is the fullest node's."""


class StoreHealth(Protocol):
    def require_writable(self) -> None:
        """Raises one of the `StoreErrors` if the store takes no writes."""

    def gauges(self) -> Iterator[Metric]:
        """The figures that the store keeps: waiting and failed work, and the state of the archive."""
