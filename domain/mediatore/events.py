"""What happens in a deal. Events record outcomes, so that a fold needs no seed and no rule."""

from dataclasses import dataclass

from domain.mediatore.cards import Card, Cards, Thirds
from domain.mediatore.moves import Contract, Signal
from domain.messages import Event
from domain.units import Seat


@dataclass(frozen=True, slots=True)
class DealerChosen(Event):
    type = "dealer_chosen"
    seat: Seat


@dataclass(frozen=True, slots=True)
class DeckCut(Event):
    type = "deck_cut"
    seat: Seat
    at: int


@dataclass(frozen=True, slots=True)
class HandDealt(Event):
    type = "hand_dealt"
    seat: Seat
    cards: Cards


@dataclass(frozen=True, slots=True)
class MonteDealt(Event):
    type = "monte_dealt"
    cards: Cards


@dataclass(frozen=True, slots=True)
class BidMade(Event):
    type = "bid_made"
    seat: Seat
    contract: Contract


@dataclass(frozen=True, slots=True)
class BidPassed(Event):
    type = "bid_passed"
    seat: Seat


@dataclass(frozen=True, slots=True)
class DealThrownIn(Event):
    """Nobody bid, or somebody left before the cut."""

    type = "deal_thrown_in"


@dataclass(frozen=True, slots=True)
class ContractWon(Event):
    type = "contract_won"
    seat: Seat
    contract: Contract


@dataclass(frozen=True, slots=True)
class CardCalled(Event):
    type = "card_called"
    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class CardHandedOver(Event):
    """In the mediatore contract, the holder of the called card passes it to the bidder in the open."""

    type = "card_handed_over"
    seat: Seat
    to: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class MonteShown(Event):
    type = "monte_shown"
    cards: Cards


@dataclass(frozen=True, slots=True)
class MonteSeen(Event):
    """In solissimo, the bidder looks at the monte and leaves it."""

    type = "monte_seen"
    seat: Seat
    cards: Cards


@dataclass(frozen=True, slots=True)
class MonteTaken(Event):
    type = "monte_taken"
    seat: Seat
    cards: Cards


@dataclass(frozen=True, slots=True)
class CardDiscarded(Event):
    type = "card_discarded"
    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class CardGiven(Event):
    type = "card_given"
    seat: Seat
    to: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class PlayOpened(Event):
    """The hands are settled, and `seat` leads the first trick."""

    type = "play_opened"
    seat: Seat


@dataclass(frozen=True, slots=True)
class CardPlayed(Event):
    type = "card_played"
    seat: Seat
    card: Card
    signal: Signal | None


@dataclass(frozen=True, slots=True)
class TrickWon(Event):
    """The last trick's `thirds` include the monte and the three for taking it."""

    type = "trick_won"
    seat: Seat
    thirds: Thirds


@dataclass(frozen=True, slots=True)
class DealScored(Event):
    """`points` are the bidder's side's, then the other side's."""

    type = "deal_scored"
    round: int
    contract: Contract
    bidder: Seat
    partner: Seat | None
    points: tuple[int, ...]
    cappotto: bool
    stakes: tuple[int, ...]


EVENTS: tuple[type[Event], ...] = (
    DealerChosen,
    DeckCut,
    HandDealt,
    MonteDealt,
    BidMade,
    BidPassed,
    DealThrownIn,
    ContractWon,
    CardCalled,
    CardHandedOver,
    MonteShown,
    MonteSeen,
    MonteTaken,
    CardDiscarded,
    CardGiven,
    PlayOpened,
    CardPlayed,
    TrickWon,
    DealScored,
)
