"""The commands that a staked table sends to its book."""

from typing import Any

from domain.book.commands import Open, PostResult
from domain.table.state import Table
from domain.units import Json


def opening_of(table: Table[Any]) -> Open:
    terms = table.terms
    assert terms.stake and terms.book
    name = f"{terms.game.capitalize()} table {terms.table[:6]}"
    return Open(terms.book, name, terms.stake.currency, None, terms.table, _players(table))


def result_of(table: Table[Any], settled: Json) -> PostResult:
    """`settled` is a stored `round_settled` event."""
    assert table.terms.stake
    amounts = [stakes * table.terms.stake.amount for stakes in settled["data"]["stakes"]]
    by_player = dict(zip(_players(table), amounts, strict=True))
    return PostResult(table.terms.table, settled["data"]["round"], settled["hash"], by_player)


def _players(table: Table[Any]) -> tuple[str, ...]:
    return tuple(seated.player for seated in table.seats if seated)
