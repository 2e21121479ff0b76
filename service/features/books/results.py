"""The commands that a staked table sends to its book."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from typing import Any

from domain.book.commands import Open, PostResult
from domain.book.state import result_id
from domain.table.state import Table
from domain.units import Json
from service.features.tables.settlements import SETTLED, amounts_of, round_of


def opening_of(table: Table[Any]) -> Open:
    terms = table.terms
    assert terms.stake and terms.book
    name = f"{terms.game.capitalize()} table {terms.table[:6]}"
    opening = Open(terms.book, name, terms.stake.currency, None, terms.table, table.players)
    return replace(opening, needs_signatures=terms.needs_signatures)


def result_of(table: Table[Any], settled: Json) -> PostResult:
    round = round_of(settled)
    return PostResult(table.terms.table, round, settled["hash"], amounts_of(table, settled), forfeit=not round)


def unposted(table: str, events: Iterable[Json], posted: Container[str]) -> Iterator[Json]:
    """The settling events whose results are not among these ids."""
    return (each for each in events if each["type"] in SETTLED and result_id(table, round_of(each)) not in posted)
