"""A Mei's attack and defense."""

from collections.abc import Mapping
from typing import NamedTuple

from domain.mei.board import SEATS, Board
from domain.mei.cards import Card
from domain.units import Seat


class Stats(NamedTuple):
    attack: int
    defense: int


def stats(cards: Mapping[str, Card], board: Board, seat: Seat, slot: int, buff: Card | None = None) -> Stats:
    """The printed figure plus the buff, auras and `modify`, and at least 0."""
    mei = board.sides[seat].at("mei", slot)
    printed = cards[mei.card]
    attack = printed.attack + mei.attack_change + (buff.attack if buff else 0)
    defense = printed.defense + mei.defense_change + (buff.defense if buff else 0)
    for caster in SEATS:
        for spell in board.sides[caster].spell:
            for effect in cards[spell.card].effects if spell and spell.face == "up" else ():
                more = effect.aura("own" if caster == seat else "opponent")
                attack, defense = attack + more[0], defense + more[1]
    return Stats(max(0, attack), max(0, defense))
