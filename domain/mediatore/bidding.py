"""Who plays which contract."""

from domain.mediatore import contracts
from domain.mediatore import events as e
from domain.mediatore.moves import CONTRACTS, Bid, Contract
from domain.mediatore.state import Deal
from domain.messages import Event
from domain.rejections import IllegalMove
from domain.units import Seat


def open_bids(deal: Deal) -> tuple[Contract, ...]:
    last = deal.bidding.contract
    return CONTRACTS[CONTRACTS.index(last) + 1 :] if last else CONTRACTS


def bid(deal: Deal, seat: Seat, move: Bid) -> list[Event]:
    if move.contract not in (higher := open_bids(deal)):
        raise IllegalMove("bid_too_low", "bid_too_low", contracts=", ".join(higher))
    made = e.BidMade(seat, move.contract)
    if move.contract == CONTRACTS[-1]:
        return [made, *contracts.award(deal, seat, move.contract)]
    return [made]


def pass_(deal: Deal, seat: Seat) -> list[Event]:
    passed, bidding = e.BidPassed(seat), deal.bidding
    passes = bidding.passes + 1
    if bidding.contract and passes == 3:
        return [passed, *contracts.award(deal, bidding.bidder, bidding.contract)]
    if passes == 4:
        return [passed, e.DealThrownIn()]
    return [passed]
