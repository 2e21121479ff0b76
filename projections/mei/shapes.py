"""The members of Mei's views. The API's schemas are derived from these."""

from typing import Literal, TypeAlias, TypedDict

from domain.mei.card_ids import CardId, CardIds
from domain.mei.events import Ending
from domain.mei.moves import Face, Shape
from domain.units import Seat

Phase: TypeAlias = Literal["waiting", "ready", "throw", "main", "response", "finished"]


class MeiHand(TypedDict):
    """`throw` is the shape that you have thrown, until both are shown."""

    cards: CardIds
    throw: Shape | None


class FieldCard(TypedDict):
    """`card` is null for a face-down card that is not yours."""

    card: CardId | None
    face: Face


class FieldMei(TypedDict):
    """`attack` and `defense` are before buffs. The changes are the part of them that ends with the turn."""

    card: CardId
    face: Face
    attack: int
    defense: int
    attack_change: int
    defense_change: int


class FieldSide(TypedDict):
    mei: tuple[FieldMei | None, ...]
    buff: tuple[FieldCard | None, ...]
    spell: tuple[FieldCard | None, ...]
    graveyard: CardIds
    hand_size: int
    deck_size: int
    redraws: int


class FieldAttack(TypedDict):
    seat: Seat
    slot: int
    target: int | None


class Battle(TypedDict):
    """The totals, buffs counted. A direct attack has no `defender` and no `defense`."""

    turn: int
    seat: Seat
    attacker: CardId
    defender: CardId | None
    attack: int
    defense: int | None


class MeiField(TypedDict):
    """`throws` are the last that were shown. `summoned` and the two counts are about this turn."""

    phase: Phase
    turn: int
    active: Seat | None
    attack: FieldAttack | None
    sides: tuple[FieldSide, ...]
    throws: tuple[Shape, ...] | None
    last_battle: Battle | None
    summoned: bool
    spells_played: int
    buffs_played: int


class MeiScore(TypedDict):
    """`winners` is empty until the end, and after a draw. `ending` says how the duel ended."""

    life: tuple[int, ...]
    totals: tuple[int, ...]
    winners: tuple[Seat, ...]
    ending: Ending | None
