"""What a player can do in a deal."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias, get_args

from domain.mediatore.cards import Card
from domain.messages import Move, Pass
from domain.units import Between

Contract: TypeAlias = Literal["chiamo", "mediatore", "solo", "solissimo", "arcisolissimo"]
Signal: TypeAlias = Literal["knock", "fly", "stroke"]

CONTRACTS: tuple[Contract, ...] = get_args(Contract)  # low to high
SIGNALS: tuple[Signal, ...] = get_args(Signal)


@dataclass(frozen=True, slots=True)
class Cut(Move):
    """Move the top `at` cards of the shuffled deck to the bottom."""

    type = "cut"
    at: Annotated[int, Between(1, 39)]


@dataclass(frozen=True, slots=True)
class Bid(Move):
    """Bid a contract above the last one."""

    type = "bid"
    contract: Contract


@dataclass(frozen=True, slots=True)
class Call(Move):
    """Name a card that you do not hold."""

    type = "call"
    card: Card


@dataclass(frozen=True, slots=True)
class Discard(Move):
    """Put one card into the new monte."""

    type = "discard"
    card: Card


@dataclass(frozen=True, slots=True)
class Give(Move):
    """Pass one card, face down, to the player who handed over the called card."""

    type = "give"
    card: Card


@dataclass(frozen=True, slots=True)
class Play(Move):
    """Play a card to the trick. The leader may add a true signal."""

    type = "play"
    card: Card
    signal: Signal | None = None


MOVES: tuple[type[Move], ...] = (Cut, Bid, Pass, Call, Discard, Give, Play)
