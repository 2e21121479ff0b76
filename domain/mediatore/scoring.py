"""From tricks to points, and from points to stakes."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from domain.mediatore import events as e
from domain.mediatore.moves import Contract
from domain.mediatore.state import SEATS, Bidding

Cappotto: TypeAlias = Literal["plus_two", "double"]
Payouts: TypeAlias = Mapping[Contract, int]  # what each opponent pays

POINTS_TO_WIN = 6
OPPONENT_PAYS: dict[Contract, int] = {
    "chiamo": 4,
    "mediatore": 8,
    "solo": 12,
    "solissimo": 16,
    "arcisolissimo": 18,
}
GIVER_PAYS = 6
PARTNER_WINS = 3


def score(
    round: int, bidding: Bidding, tricks: Sequence[e.TrickWon], rule: Cappotto, pays: Payouts = OPPONENT_PAYS
) -> e.DealScored:
    assert bidding.contract
    ours = [trick for trick in tricks if trick.seat in (bidding.bidder, bidding.partner)]
    theirs = [trick for trick in tricks if trick.seat not in (bidding.bidder, bidding.partner)]
    points = tuple(sum(trick.thirds for trick in side) // 3 for side in (ours, theirs))
    cappotto = not ours or not theirs
    paid = stakes(bidding, made=points[0] >= POINTS_TO_WIN, cappotto=rule if cappotto else None, pays=pays)
    return e.DealScored(round, bidding.contract, bidding.bidder, bidding.partner, points, cappotto, paid)


def stakes(
    bidding: Bidding, *, made: bool, cappotto: Cappotto | None, pays: Payouts = OPPONENT_PAYS
) -> tuple[int, ...]:
    """Everyone else's stake is fixed, and the bidder takes or pays the balance."""
    assert bidding.contract
    by_seat = [0] * len(SEATS)
    for seat in SEATS:
        if seat == bidding.partner:
            by_seat[seat] = _raised(PARTNER_WINS, cappotto)
        elif seat == bidding.giver:
            by_seat[seat] = -_raised(GIVER_PAYS, cappotto)
        elif seat != bidding.bidder:
            by_seat[seat] = -_raised(pays[bidding.contract], cappotto)
    by_seat[bidding.bidder] = -sum(by_seat)
    return tuple(stake if made else -stake for stake in by_seat)


def _raised(stake: int, cappotto: Cappotto | None) -> int:
    return {None: stake, "plus_two": stake + 2, "double": stake * 2}[cappotto]
