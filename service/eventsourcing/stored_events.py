"""A stream's events for an audit, which reads them several times."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import lru_cache, partial
from itertools import chain
from typing import Any

import orjson

from domain.units import Json
from service.common.spilling_dict import SpillingDict

BATCH_BYTES = 2**17
BATCHES_IN_MEMORY = 8


class StoredEvents(Sequence[Json]):
    """Reads the store once, and keeps one batch parsed at a time, so its memory does not grow with the stream."""

    def __init__(self, pages: Iterable[list[bytes]]) -> None:
        batches = SpillingDict[int, list[bytes]](BATCHES_IN_MEMORY)
        self._starts = [0]
        for number, batch in enumerate(_in_batches(chain.from_iterable(pages))):
            batches[number] = batch
            self._starts.append(self._starts[-1] + len(batch))
        self._places = range(self._starts[-1])
        self._batch = lru_cache(maxsize=1)(partial(_parsed, batches))

    def __len__(self) -> int:
        return len(self._places)

    def __iter__(self) -> Iterator[Json]:
        return map(self._event, self._places)

    def __getitem__(self, index: int | slice) -> Any:
        if not isinstance(index, slice):
            return self._event(self._places[index])
        part = copy(self)
        part._places = self._places[index]
        return part

    def _event(self, place: int) -> Json:
        number = bisect_right(self._starts, place) - 1
        return self._batch(number)[place - self._starts[number]]


def _in_batches(events: Iterable[bytes]) -> Iterator[list[bytes]]:
    batch, size = [], 0
    for event in events:
        batch.append(event)
        if (size := size + len(event)) >= BATCH_BYTES:
            yield batch
            batch, size = [], 0
    yield batch


def _parsed(batches: SpillingDict[int, list[bytes]], number: int) -> list[Json]:
    return [*map(orjson.loads, batches[number])]
