from typing import NamedTuple

from domain.units import Json


class WholeTable(NamedTuple):
    """All that is kept of a finished table, on its way from Redis to the archive."""

    id: str
    head: str
    events: list[bytes]
    secrets: dict[str, str]
    requests: dict[str, str]
    snapshots: dict[int, bytes]
    listing: Json
    labels: Json | None
