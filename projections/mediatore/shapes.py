"""The members of Mediatore's views. The API's schemas are derived from these."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from domain.mediatore.cards import Card, Cards
from domain.mediatore.moves import Contract, Signal
from domain.units import Seat

Phase: TypeAlias = Literal["waiting", "ready", "cut", "bid", "call", "discard", "give", "play", "finished"]


class MediatoreHand(TypedDict):
    """`monte` is the monte as far as you know it, and `taken` what you took from it."""

    cards: Cards
    monte: Cards | None
    taken: Cards | None


class SpokenBid(TypedDict):
    """`contract` is null for a pass."""

    seat: Seat
    contract: Contract | None


class TrickCard(TypedDict):
    seat: Seat
    card: Card
    signal: Signal | None


class Trick(TypedDict):
    cards: tuple[TrickCard, ...]
    winner: Seat
    thirds: int


class MediatoreField(TypedDict):
    """`partner` and `alone` (the bidder has no partner) are null until this viewer can know."""

    phase: Phase
    dealer: Seat | None
    bids: tuple[SpokenBid, ...]
    contract: Contract | None
    bidder: Seat | None
    called: Card | None
    giver: Seat | None
    partner: Seat | None
    alone: bool | None
    shown_monte: Cards | None
    hand_sizes: tuple[int, ...]
    trick: tuple[TrickCard, ...]
    tricks: tuple[Trick, ...]


class ScoredDeal(TypedDict):
    """`version` is that of the deal's `deal_scored` event."""

    round: int
    version: int
    contract: Contract
    bidder: Seat
    partner: Seat | None
    points: tuple[int, ...]
    cappotto: bool
    stakes: tuple[int, ...]


class Forfeit(TypedDict):
    """What those who left paid for the deals that nobody played. It is part of the totals."""

    deals: int
    stakes: tuple[int, ...]
    by_player: dict[str, int]


class MediatoreScore(TypedDict):
    """`deals` counts the scored deals. `rounds` has the latest 20, oldest first. `winners` is empty until the end.

    With a forfeit or substitutes, `by_player` has each player's own total. `forfeiting` are the seats that cannot win.
    On the score route, `next` is the `cursor` for earlier deals.
    """

    totals: tuple[int, ...]
    thirds: tuple[int, ...]
    winners: tuple[Seat, ...]
    deals: int
    rounds: tuple[ScoredDeal, ...]
    by_player: NotRequired[dict[str, int]]
    forfeiting: NotRequired[tuple[Seat, ...]]
    forfeit: NotRequired[Forfeit]
    next: NotRequired[str | None]
