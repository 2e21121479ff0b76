"""The units that every game counts in, and the bounds that annotations can carry."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, NewType, TypeAlias

Seat = NewType("Seat", int)
Millis: TypeAlias = int  # since the Unix epoch
Json: TypeAlias = dict[str, Any]
Deck: TypeAlias = Mapping[str, int]  # copies by card id


class Timer(NamedTuple):
    start: Millis
    length: Millis
    owner: str = ""  # the player or application whose share of the workers handles the timer

    @property
    def end(self) -> Millis:
        return self.start + self.length


@dataclass(frozen=True)
class Between:
    """In `Annotated[int, Between(1, 39)]`, the range that a request must keep to."""

    low: int
    high: int


@dataclass(frozen=True)
class Matching:
    """In `Annotated[str, Matching("[a-z]+")]`, the pattern that the whole text must match."""

    pattern: str


def seats(count: int) -> tuple[Seat, ...]:
    return tuple(Seat(seat) for seat in range(count))


def with_item(items: tuple[Any, ...], index: int, item: Any) -> tuple[Any, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[Any, ...], item: Any) -> tuple[Any, ...]:
    """The items, with one copy of this item removed."""
    place = items.index(item)
    return items[:place] + items[place + 1 :]
