"""What a player can do in a duel."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias, get_args

from domain.mei.card_ids import CardId
from domain.messages import Move, Pass
from domain.units import Between

Shape: TypeAlias = Literal["rock", "paper", "scissors"]
Face: TypeAlias = Literal["up", "down"]
MeiSlot: TypeAlias = Annotated[int, Between(0, 2)]
SpellSlot: TypeAlias = Annotated[int, Between(0, 1)]
Target: TypeAlias = MeiSlot | CardId | None  # a slot on the field, or a card in the graveyard

SHAPES: tuple[Shape, ...] = get_args(Shape)  # each beats the one before it
FACES: tuple[Face, ...] = get_args(Face)


@dataclass(frozen=True, slots=True)
class Throw(Move):
    """Rock, paper, scissors. The winner starts."""

    type = "throw"
    shape: Shape


@dataclass(frozen=True, slots=True)
class Summon(Move):
    """Put a Mei from your hand into a free slot, once a turn."""

    type = "summon"
    card: CardId
    slot: MeiSlot


@dataclass(frozen=True, slots=True)
class Buff(Move):
    """Put a buff under a Mei of yours that has none."""

    type = "buff"
    card: CardId
    slot: MeiSlot
    face: Face


@dataclass(frozen=True, slots=True)
class Set(Move):
    """Put a spell or trap face down into a free spell slot."""

    type = "set"
    card: CardId
    slot: SpellSlot


@dataclass(frozen=True, slots=True)
class Cast(Move):
    """Put a spell or trap face up into a free spell slot, which activates it."""

    type = "cast"
    card: CardId
    slot: SpellSlot
    target: Target = None


@dataclass(frozen=True, slots=True)
class Activate(Move):
    """Turn up a spell or trap that you have set."""

    type = "activate"
    slot: SpellSlot
    target: Target = None


@dataclass(frozen=True, slots=True)
class Attack(Move):
    """Attack an opposing Mei's slot, or null when there is none. It ends your turn."""

    type = "attack"
    slot: MeiSlot
    target: MeiSlot | None


@dataclass(frozen=True, slots=True)
class EndTurn(Move):
    """End your turn with no attack."""

    type = "end_turn"


MOVES: tuple[type[Move], ...] = (Throw, Summon, Buff, Set, Cast, Activate, Attack, EndTurn, Pass)
