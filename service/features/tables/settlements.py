"""The money that a staked table's stored events move, for its book and for an audit of that book."""

from typing import Any

from domain.table.state import Table
from domain.units import Json

SETTLED = ("round_settled", "forfeit_settled")


def round_of(settled: Json) -> int:
    """A forfeit counts as round 0."""
    return int(settled["data"].get("round", 0))


def amounts_of(table: Table[Any], settled: Json) -> dict[str, int]:
    """By player. An event names its players unless the table's seats never change."""
    assert table.terms.stake
    data = settled["data"]
    stakes = data.get("by_player") or dict(zip(data.get("players", table.players), data["stakes"], strict=True))
    return {player: count * table.terms.stake.amount for player, count in stakes.items()}
