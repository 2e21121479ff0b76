"""The 40 Italian cards, written rank then suit, and what they are worth."""

from collections.abc import Iterable
from typing import Annotated, NewType, TypeAlias

from domain.units import Matching

Card: TypeAlias = Annotated[str, Matching("[1-7RCF][DCSB]")]
Cards: TypeAlias = tuple[Card, ...]
Thirds = NewType("Thirds", int)  # thirds of a point; floats would turn some six-point hands into 5.999

RANKS = "321RCF7654"  # high to low
LOW_RANKS = "7654"
SUITS = {"D": "denari", "C": "coppe", "S": "spade", "B": "bastoni"}
DECK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)

STRENGTH = {card: len(RANKS) - RANKS.index(card[0]) for card in DECK}
_THIRDS = {card: 3 if card[0] == "1" else 0 if card[0] in LOW_RANKS else 1 for card in DECK}
_PLACE = {card: place for place, card in enumerate(DECK)}


def thirds(cards: Iterable[Card]) -> Thirds:
    return Thirds(sum(map(_THIRDS.__getitem__, cards)))


def in_order(cards: Iterable[Card]) -> Cards:
    """By suit, then from high to low."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def highest(cards: Iterable[Card]) -> Card:
    """Equal ranks go by suit, in the order D C S B."""
    return min(cards, key=lambda card: (-STRENGTH[card], _PLACE[card]))


def lowest(cards: Iterable[Card]) -> Card:
    """Equal ranks go by suit, in the order D C S B."""
    return min(cards, key=lambda card: (STRENGTH[card], _PLACE[card]))
