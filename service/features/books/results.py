"""The commands that a staked table sends to its book."""

from collections.abc import Container, Iterable, Iterator
from typing import Any

from domain.book.commands import Open, PostResult
from domain.book.state import result_id
from domain.table.events import Stake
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
    amounts = amounts_won(_players(table), settled["data"]["stakes"], table.terms.stake)
    return PostResult(table.terms.table, settled["data"]["round"], settled["hash"], amounts)


def amounts_won(players: Iterable[str], stakes: Iterable[int], stake: Stake) -> dict[str, int]:
    return {player: count * stake.amount for player, count in zip(players, stakes, strict=True)}


def _players(table: Table[Any]) -> tuple[str, ...]:
    return tuple(seated.player for seated in table.seats if seated)


def unposted(table: str, events: Iterable[Json], posted: Container[str]) -> Iterator[Json]:
    """The `round_settled` events whose results are not among these ids."""
    settled = (event for event in events if event["type"] == "round_settled")
    return (event for event in settled if result_id(table, event["data"]["round"]) not in posted)
