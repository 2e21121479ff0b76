"""A stream's index as one sorted set. Its checkpoint is in the same key as its entries, so they are lost together."""

from collections.abc import Iterable, Iterator, Sequence

import orjson

from domain.units import Json
from service.adapters.redis.client import RedisClient, Script
from service.adapters.redis.event_store import RedisEventStore, RedisStream
from service.eventsourcing.event_store import PAGE, Conflict
from service.eventsourcing.stream_index import REMOVE, EntriesOf, Range

READ_THROUGH = 25  # the longest gap between wanted events to read through; beyond it a new request is cheaper

_READ = Script("read_index")
_CHANGE = Script("change_index")


def read_ranges(client: RedisClient, key: str, ranges: Sequence[Range]) -> tuple[int, list[list[str]]]:
    """An index's checkpoint, and what follows the prefix in each range's entries."""
    arguments = (
        argument
        for prefix, after, before, limit, backwards in ranges
        for argument in (f"({prefix}{after}", f"({prefix}{before}", str(-limit if backwards else limit))
    )
    checkpoint, *found = client.run(_READ, [key], *arguments)
    rests = [
        [entry.decode().removeprefix(each.prefix) for entry in entries]
        for each, entries in zip(ranges, found, strict=True)
    ]
    return int(checkpoint[1:]), rests


def change_entries(
    client: RedisClient, keys: Sequence[str], old: int, new: int, entries: Iterable[str], head: str = ""
) -> bool:
    """Moves the checkpoint from `old` to `new`, or returns False. A stream's index adds the stream's key and `head`."""
    return bool(client.run(_CHANGE, keys, old, new, head, bytes.fromhex(head), *entries))


class RedisStreamIndexes:
    def __init__(self, store: RedisEventStore) -> None:
        self.store = store

    def of(self, kind: str, id: str, name: str, entries_of: EntriesOf) -> "RedisStreamIndex":
        return RedisStreamIndex(self.store.stream(kind, id), name, entries_of)


class RedisStreamIndex:
    def __init__(self, stream: RedisStream, name: str, entries_of: EntriesOf) -> None:
        self.stream = stream
        self.client = stream.client
        self.key = f"{stream.keys.events}:{name}"
        self.entries_of = entries_of

    def read(self, version: int, ranges: Sequence[Range]) -> list[list[str]]:
        while True:
            reached, found = self.read_without_updating(ranges)
            if reached >= version:
                return found
            self._extend(reached)

    def read_without_updating(self, ranges: Sequence[Range]) -> tuple[int, list[list[str]]]:
        return read_ranges(self.client, self.key, ranges)

    def events(self, versions: Iterable[int]) -> Iterator[Json]:
        runs: list[list[int]] = []
        for version in sorted(versions):
            if not runs or version - runs[-1][-1] > READ_THROUGH:
                runs.append([])
            runs[-1].append(version)
        for run in runs:
            wanted = set(run)
            yield from (event for event in self.stream.events(run[0] - 1, run[-1]) if event["version"] in wanted)

    def is_sound(self) -> bool:
        reached, (entries,) = self.read_without_updating([Range("")])
        expected: set[str] = set()
        for entry in self.entries_of([*self.stream.events(0, reached)]):
            (expected.discard if entry.startswith(REMOVE) else expected.add)(entry.removeprefix(REMOVE))
        return set(entries) == expected

    def drop(self) -> None:
        self.client.redis.delete(self.key)

    def _extend(self, after: int) -> None:
        if not (events := [*map(orjson.loads, next(self.stream.pages(after, after + PAGE), ()))]):
            raise Conflict  # the reader's version belongs to a history that a failover has lost
        last, keys = events[-1], (self.key, self.stream.keys.events)
        change_entries(self.client, keys, after, last["version"], self.entries_of(events), last["hash"])
