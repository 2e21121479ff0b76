"""Between the bidding and the first trick: the call, the monte, the discards and the gift."""

from domain.mediatore import events as e
from domain.mediatore.cards import DECK, Card, Cards
from domain.mediatore.moves import Call, Contract, Discard, Give
from domain.mediatore.state import MONTE_SIZE, Deal, right_of
from domain.messages import Event
from domain.rejections import IllegalMove
from domain.units import Seat


def award(deal: Deal, bidder: Seat, contract: Contract) -> list[Event]:
    won = e.ContractWon(bidder, contract)
    match contract:
        case "chiamo" | "mediatore":
            return [won]
        case "solo":
            return [won, e.MonteShown(deal.monte), e.MonteTaken(bidder, deal.monte)]
        case "solissimo":
            return [won, e.MonteSeen(bidder, deal.monte), _open_play(deal)]
        case "arcisolissimo":
            return [won, _open_play(deal)]


def callable_cards(hand: Cards) -> Cards:
    return tuple(card for card in DECK if card not in hand)


def call(deal: Deal, bidder: Seat, move: Call) -> list[Event]:
    if move.card not in callable_cards(deal.hands[bidder]):
        raise IllegalMove("card_held", "card_held", card=move.card)
    events: list[Event] = [e.CardCalled(bidder, move.card)]
    if deal.bidding.contract == "mediatore":
        if (giver := deal.holder(move.card)) is not None:
            events.append(e.CardHandedOver(giver, bidder, move.card))
        events.append(e.MonteShown(deal.monte))
    return [*events, e.MonteTaken(bidder, deal.monte)]


def discard(deal: Deal, bidder: Seat, move: Discard) -> list[Event]:
    require_held(deal.hands[bidder], move.card)
    discarded = e.CardDiscarded(bidder, move.card)
    if len(deal.monte) + 1 == MONTE_SIZE and deal.bidding.giver is None:
        return [discarded, _open_play(deal)]
    return [discarded]


def give(deal: Deal, bidder: Seat, move: Give) -> list[Event]:
    require_held(deal.hands[bidder], move.card)
    assert deal.bidding.giver is not None
    return [e.CardGiven(bidder, deal.bidding.giver, move.card), _open_play(deal)]


def require_held(hand: Cards, card: Card) -> None:
    if card not in hand:
        raise IllegalMove("card_not_held", "card_not_held", card=card, hand=", ".join(hand) or None)


def _open_play(deal: Deal) -> Event:
    return e.PlayOpened(right_of(deal.dealer))
