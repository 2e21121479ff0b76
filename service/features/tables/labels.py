"""What a table's creator calls it and notes on it. It is kept outside the stream, so that it can be erased."""

from collections.abc import Mapping
from typing import NamedTuple

import orjson

from service.adapters.redis.keys import shared
from service.features.players.caches import CachedRecords


class Labels(NamedTuple):
    name: str | None = None
    metadata: Mapping[str, str] = {}


class TableLabels(CachedRecords[Labels]):
    fields = ("name", "metadata")

    def key(self, id: str) -> str:
        return shared(f"t{id}", "labels")

    def decode(self, id: str, *values: str) -> Labels | None:
        name, metadata = values
        return Labels(name or None, orjson.loads(metadata)) if metadata else None

    def encode(self, record: Labels) -> tuple[str, ...]:
        return record.name or "", orjson.dumps(record.metadata).decode()

    def set(self, id: str, labels: Labels) -> None:
        self.change(id, lambda _: labels)

    def claim(self, id: str, labels: Labels) -> bool:
        """Stores the labels unless the table has some, even erased ones. Returns whether it now has these."""
        return self.change(id, lambda stored: labels if stored is None else stored) == labels
