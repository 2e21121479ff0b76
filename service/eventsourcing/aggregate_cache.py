"""A cache of the most recently used aggregates, bounded in bytes."""

from collections import Counter, OrderedDict
from typing import Generic, TypeVar

from service.eventsourcing.aggregates import Aggregate, AggregateType

S = TypeVar("S")

MIB = 2**20
EVENT_BYTES = 1800  # for each of an aggregate's recent events


class AggregateCache(Generic[S]):
    """Data that aggregates share, such as a card set, is counted once while any of them is cached."""

    def __init__(self, type: AggregateType[S], most_bytes: int) -> None:
        self.type = type
        self.most_bytes = most_bytes
        self.bytes = 0
        self._entries: OrderedDict[str, tuple[Aggregate[S], int, str, int]] = OrderedDict()
        self._sharers: Counter[str] = Counter()

    def get(self, key: str) -> Aggregate[S] | None:
        entry = self._entries.get(key)
        return entry[0] if entry else None

    def touch(self, key: str) -> None:
        self._entries.move_to_end(key)

    def put(self, key: str, aggregate: Aggregate[S]) -> None:
        """The newest entry stays, however large it is."""
        own, shared, shared_bytes = self.type.footprint(aggregate.state)
        own += EVENT_BYTES * len(aggregate.recent)
        self.pop(key)
        self._entries[key] = aggregate, own, shared, shared_bytes
        self.bytes += own
        if shared:
            self.bytes += 0 if self._sharers[shared] else shared_bytes
            self._sharers[shared] += 1
        while self.bytes > self.most_bytes and len(self._entries) > 1:
            self.pop(next(iter(self._entries)))

    def pop(self, key: str) -> Aggregate[S] | None:
        if not (entry := self._entries.pop(key, None)):
            return None
        aggregate, own, shared, shared_bytes = entry
        self.bytes -= own
        if shared:
            self._sharers[shared] -= 1
            if not self._sharers[shared]:
                del self._sharers[shared]
                self.bytes -= shared_bytes
        return aggregate
