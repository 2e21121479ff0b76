"""Sorted text beside a stream, for finding its events without reading them all.

Its readers bring it up to date. The checkpoint is in the same key as the entries, so a lost index is an empty one.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import orjson

from domain.units import Json
from service.adapters.redis.client import RedisClient, Script
from service.adapters.redis.event_store import RedisStream
from service.eventsourcing.event_store import PAGE, Conflict

REMOVE = "-"
READ_THROUGH = 25  # events between two that are wanted; past a longer gap a new request is cheaper

_READ = Script("read_index")
_EXTEND = Script("extend_index")


class Range(NamedTuple):
    """The entries that start with `prefix`, and go on with text between `after` and `before`."""

    prefix: str
    after: str = ""
    before: str = "~"
    limit: int = 2**31
    backwards: bool = False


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


class StreamIndex:
    """`name` must change whenever `entries_of` gives other entries for the same events.

    An entry that starts with `REMOVE` takes the rest of it out.
    """

    def __init__(self, stream: RedisStream, name: str, entries_of: Callable[[list[Json]], Iterable[str]]) -> None:
        self.stream = stream
        self.client = stream.client
        self.key = f"{stream.keys.events}:{name}"
        self.entries_of = entries_of

    def read(self, version: int, ranges: Sequence[Range]) -> list[list[str]]:
        """What follows the prefix in each range's entries. They cover the stream at least up to `version`."""
        while True:
            reached, found = self.as_it_stands(ranges)
            if reached >= version:
                return found
            self._extend(reached)

    def as_it_stands(self, ranges: Sequence[Range]) -> tuple[int, list[list[str]]]:
        """With the version that it has reached."""
        return read_ranges(self.client, self.key, ranges)

    def events(self, versions: Iterable[int]) -> Iterator[Json]:
        """In order."""
        runs: list[list[int]] = []
        for version in sorted(versions):
            if not runs or version - runs[-1][-1] > READ_THROUGH:
                runs.append([])
            runs[-1].append(version)
        for run in runs:
            wanted = set(run)
            yield from (event for event in self.stream.events(run[0] - 1, run[-1]) if event["version"] in wanted)

    def is_sound(self) -> bool:
        """One that is only behind is sound, since its readers bring it up to date."""
        reached, (entries,) = self.as_it_stands([Range("")])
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
        hash = (last["hash"], bytes.fromhex(last["hash"]))
        self.client.run(_EXTEND, keys, after, last["version"], *hash, *self.entries_of(events))
