"""What load balancers and monitoring ask of the store."""

from collections.abc import Iterator
from typing import Protocol

from prometheus_client.core import Metric


class StoreHealth(Protocol):
    def require_writable(self) -> None:
        """Raises one of the `StoreErrors` if the store takes no writes."""

    def gauges(self) -> Iterator[Metric]:
        """The figures that the store keeps: waiting and failed work, and the state of the archive."""
