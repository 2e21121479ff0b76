"""Mediatore's `strong` house bot, up to the first trick. It knows only what its seat has been shown."""

from collections.abc import Sequence
from random import Random

from domain.mediatore.cards import DECK, RANKS, STRENGTH, SUITS, Card, thirds
from domain.mediatore.moves import CONTRACTS, Contract
from domain.mediatore.scoring import OPPONENT_PAYS, Payouts, stakes
from domain.mediatore.state import SEATS, Bidding
from domain.units import Json
from service.games.mediatore.strong_play import choose_card

# The hand strength that each contract needs. tests/benchmarks/bots.py measures what these give.
NEEDS: dict[Contract, float] = {"chiamo": 3.85, "mediatore": 6.6, "solo": 8.2, "solissimo": 10.5, "arcisolissimo": 11}


def strong_move(table: Json, random: Random) -> Json:
    hand: list[Card] = table["hand"]["cards"]
    legal: list[Json] = table["legal_moves"]
    match table["field"]["phase"]:
        case "bid":
            return _bid(hand, table)
        case "call":
            return max(legal, key=lambda move: _worth_calling(hand, move["card"]))
        case "discard" | "give":
            keeps_points = table["field"]["phase"] == "give"
            return max(legal, key=lambda move: _worth_losing(hand, move["card"], keeps_points))
        case "play":
            return {"type": "play", "card": choose_card(table)}
    return random.choice(legal)


def strength(hand: Sequence[Card]) -> float:
    """Roughly the tricks that the hand will take."""
    return sum(_suit_strength("".join(rank for rank in RANKS if rank + suit in hand)) for suit in SUITS)


def _suit_strength(ranks: str) -> float:
    length = len(ranks)
    three, two, ace = (rank in ranks for rank in "321")
    tops = 1.4 * three
    if two:
        tops += 1.2 if three else 0.7 if length > 1 else 0.2
    if ace:
        tops += 1.2 if three and two else 0.6 if (three or two) and length > 2 else 0.3 if length > 2 else 0.0
    # Once the others have run out of a suit, its low cards take tricks.
    long_cards = max(0, length - 3) * (0.25 + 0.3 * three + 0.25 * two + 0.15 * ace)
    return tops + long_cards


def _bid(hand: list[Card], table: Json) -> Json:
    have = strength(hand)
    open_bids = [move["contract"] for move in table["legal_moves"] if move["type"] == "bid"]
    within_reach = [contract for contract in CONTRACTS if contract in open_bids and have >= NEEDS[contract]]
    # House rules can make a higher bid pay less. Of bids that pay the same, the lowest is the safest.
    pays = {**OPPONENT_PAYS, **table["options"].get("payouts", {})}
    best = max(within_reach, key=lambda contract: _winnings(contract, pays), default=None)
    return {"type": "bid", "contract": best} if best else {"type": "pass"}


def _winnings(contract: Contract, pays: Payouts) -> int:
    bidding = Bidding(contract, partner=SEATS[1] if contract == "chiamo" else None)
    return stakes(bidding, made=True, cappotto=None, pays=pays)[bidding.bidder]


def _worth_calling(hand: list[Card], card: Card) -> tuple[bool, float, int]:
    return card[0] in "32", strength([*hand, card]), -DECK.index(card)


def _worth_losing(hand: list[Card], card: Card, keeps_points: bool) -> float:
    length = sum(held[1] == card[1] for held in hand)
    rest = [held for held in hand if held != card]
    # Points in the monte go to the last trick, which the bidder expects to take. A gift goes to an opponent.
    points = thirds([card]) * (-0.3 if keeps_points else 0.02)
    return strength(rest) - 0.05 * length - 0.002 * STRENGTH[card] + points
