"""What happens in a duel. In every event `seat` is the one whose cards or life it concerns."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from domain.mei.card_ids import CardId, CardIds
from domain.mei.moves import Shape, Target
from domain.messages import Event
from domain.units import Seat

Zone: TypeAlias = Literal["mei", "buff", "spell"]
Burial: TypeAlias = Literal["destroyed", "beaten", "resolved", "spent", "orphaned"]
Ending: TypeAlias = Literal["life", "conceded", "turn_limit", "deserted"]


@dataclass(frozen=True, slots=True)
class HandDrawn(Event):
    """The opening hand, after `redraws` hands with no Mei. `deck_size` cards are left to draw."""

    type = "hand_drawn"
    seat: Seat
    redraws: int
    deck_size: int
    cards: CardIds
    pile: CardIds


@dataclass(frozen=True, slots=True)
class ShapeThrown(Event):
    type = "shape_thrown"
    seat: Seat
    shape: Shape


@dataclass(frozen=True, slots=True)
class ThrowsShown(Event):
    """With no `winner`, both throw again."""

    type = "throws_shown"
    shapes: tuple[Shape, ...]
    winner: Seat | None


@dataclass(frozen=True, slots=True)
class TurnStarted(Event):
    type = "turn_started"
    seat: Seat
    turn: int


@dataclass(frozen=True, slots=True)
class CardsDrawn(Event):
    type = "cards_drawn"
    seat: Seat
    count: int
    cards: CardIds


@dataclass(frozen=True, slots=True)
class MeiSummoned(Event):
    type = "mei_summoned"
    seat: Seat
    slot: int
    card: CardId


@dataclass(frozen=True, slots=True)
class BuffPlaced(Event):
    """A buff is placed face up."""

    type = "buff_placed"
    seat: Seat
    slot: int
    card: CardId


@dataclass(frozen=True, slots=True)
class BuffSet(Event):
    """A buff is placed face down."""

    type = "buff_set"
    seat: Seat
    slot: int
    card: CardId


@dataclass(frozen=True, slots=True)
class SpellSet(Event):
    """A spell or trap, face down."""

    type = "spell_set"
    seat: Seat
    slot: int
    card: CardId


@dataclass(frozen=True, slots=True)
class SpellCast(Event):
    """A spell or trap, from the hand. Its effects' events follow."""

    type = "spell_cast"
    seat: Seat
    slot: int
    card: CardId
    target: Target


@dataclass(frozen=True, slots=True)
class SpellActivated(Event):
    """A spell or trap that was set is turned up. Its effects' events follow."""

    type = "spell_activated"
    seat: Seat
    slot: int
    card: CardId
    target: Target


@dataclass(frozen=True, slots=True)
class LifeChanged(Event):
    """`life` is what the seat now has."""

    type = "life_changed"
    seat: Seat
    change: int
    life: int


@dataclass(frozen=True, slots=True)
class MeiModified(Event):
    """A Mei's stats change by these amounts, until the turn ends."""

    type = "mei_modified"
    seat: Seat
    slot: int
    attack: int
    defense: int


@dataclass(frozen=True, slots=True)
class CardBuried(Event):
    """A card goes from the field to the graveyard. A buff is `orphaned` when its Mei leaves the field."""

    type = "card_buried"
    seat: Seat
    zone: Zone
    slot: int
    card: CardId
    reason: Burial


@dataclass(frozen=True, slots=True)
class MeiBounced(Event):
    """A Mei goes back to its owner's hand."""

    type = "mei_bounced"
    seat: Seat
    slot: int
    card: CardId


@dataclass(frozen=True, slots=True)
class MeiRevived(Event):
    type = "mei_revived"
    seat: Seat
    slot: int
    card: CardId


@dataclass(frozen=True, slots=True)
class CardRecovered(Event):
    """A card goes from the graveyard to the hand."""

    type = "card_recovered"
    seat: Seat
    card: CardId


@dataclass(frozen=True, slots=True)
class AttackDeclared(Event):
    type = "attack_declared"
    seat: Seat
    slot: int
    target: int | None


@dataclass(frozen=True, slots=True)
class ResponseOpened(Event):
    """The defender has a face-down card in a spell slot, whatever it is."""

    type = "response_opened"
    seat: Seat


@dataclass(frozen=True, slots=True)
class ResponsePassed(Event):
    type = "response_passed"
    seat: Seat


@dataclass(frozen=True, slots=True)
class AttackNegated(Event):
    """The defender, `seat`, has negated the attack."""

    type = "attack_negated"
    seat: Seat


@dataclass(frozen=True, slots=True)
class AttackStopped(Event):
    """The attack ends with no battle."""

    type = "attack_stopped"
    seat: Seat


@dataclass(frozen=True, slots=True)
class BuffActivated(Event):
    type = "buff_activated"
    seat: Seat
    slot: int
    card: CardId


@dataclass(frozen=True, slots=True)
class BattleFought(Event):
    """`attack` and `defense` count everything, buffs too. A direct attack has no target, defender or defense."""

    type = "battle_fought"
    seat: Seat
    slot: int
    target: int | None
    attacker: CardId
    defender: CardId | None
    attack: int
    defense: int | None


@dataclass(frozen=True, slots=True)
class TurnEnded(Event):
    type = "turn_ended"
    seat: Seat


@dataclass(frozen=True, slots=True)
class DuelEnded(Event):
    """`winner` is null for a draw."""

    type = "duel_ended"
    winner: Seat | None
    reason: Ending


EVENTS: tuple[type[Event], ...] = (
    HandDrawn,
    ShapeThrown,
    ThrowsShown,
    TurnStarted,
    CardsDrawn,
    MeiSummoned,
    BuffPlaced,
    BuffSet,
    SpellSet,
    SpellCast,
    SpellActivated,
    LifeChanged,
    MeiModified,
    CardBuried,
    MeiBounced,
    MeiRevived,
    CardRecovered,
    AttackDeclared,
    ResponseOpened,
    ResponsePassed,
    AttackNegated,
    AttackStopped,
    BuffActivated,
    BattleFought,
    TurnEnded,
    DuelEnded,
)
