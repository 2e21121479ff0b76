"""A game's ladder: its rated tables in the order in which they counted, each with its players' rating changes."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from domain.messages import Command, Event

COUNTED_ENDINGS = ("completed", "left", "round_limit")
THOUSANDTHS = 1000
ESTABLISHED_DEVIATION = 150  # points


@dataclass(frozen=True, slots=True)
class Standing:
    """The figures are in thousandths of a point, because events hold no fractions."""

    rating: int
    deviation: int
    games: int


NEWCOMER = Standing(1_500_000, 350_000, 0)


@dataclass(frozen=True, slots=True)
class Result:
    player: str
    rank: int
    before: Standing
    after: Standing


@dataclass(frozen=True, slots=True)
class CountTable(Command):
    type = "count_table"
    format = 2
    added = {"left": 3}
    game: str
    table: str
    players: tuple[str, ...]
    ranks: tuple[int, ...]
    left: tuple[str, ...] = ()  # the players who left, or were timed out


@dataclass(frozen=True, slots=True)
class TableCounted(Event):
    """It records the outcome, so that a later version of the rating library changes no past figure."""

    type = "table_counted"
    format = 2
    added = {"model": 3}
    table: str
    results: tuple[Result, ...]
    model: Literal["plackett_luce", "bradley_terry"] = "plackett_luce"  # the default is the model of earlier releases


@dataclass(frozen=True, slots=True)
class UncountTable(Command):
    """Sent by the operator."""

    type = "uncount_table"
    format = 3
    table: str


@dataclass(frozen=True, slots=True)
class TableUncounted(Event):
    """Each player gets back what the table changed. The tables that counted since are not worked out again."""

    type = "table_uncounted"
    format = 3
    table: str
    results: tuple[Result, ...]


def undo(counted: TableCounted, standings: Mapping[str, Standing]) -> TableUncounted:
    """Differences are given back, so undoing all of a player's tables, in any order, makes them a newcomer again."""
    results = []
    for each in counted.results:
        now = standings[each.player]
        rating = now.rating + each.before.rating - each.after.rating
        deviation = now.deviation + each.before.deviation - each.after.deviation
        results.append(Result(each.player, each.rank, now, Standing(rating, deviation, now.games - 1)))
    return TableUncounted(counted.table, tuple(results))


def points(thousandths: int) -> int:
    return round(thousandths / THOUSANDTHS)


def is_provisional(deviation: int) -> bool:
    """Compares whole points, so that the answer agrees with the deviation that players are shown."""
    return points(deviation) > ESTABLISHED_DEVIATION


def ranks_of(totals: Sequence[int], gone: Container[int]) -> tuple[int, ...]:
    """Returns each seat's rank, from 1. Equal totals share a rank. Players who left share the last rank."""
    places = [(True, 0) if seat in gone else (False, -total) for seat, total in enumerate(totals)]
    return tuple(1 + sum(other < place for other in places) for place in places)
