"""Choosing the dealer, the cut and the deal."""

from domain.game import Round
from domain.mediatore import events as e
from domain.mediatore.cards import DECK, Card
from domain.mediatore.moves import Cut
from domain.mediatore.state import HAND_SIZE, SEATS, Deal, right_of
from domain.messages import Event
from domain.rejections import IllegalMove
from domain.units import Seat

CUTS = tuple(Cut(at) for at in range(1, len(DECK)))
DEFAULT_CUT = Cut(20)
BATCH = 3


def choose_dealer(deal: Deal, round: Round) -> list[Event]:
    first = round.number == 1
    return [e.DealerChosen(SEATS[round.draws("dealer").below(4)] if first else right_of(deal.dealer))]


def cut(deal: Deal, seat: Seat, move: Cut, round: Round) -> list[Event]:
    if move not in CUTS:
        raise IllegalMove("cut_out_of_range", "cut_out_of_range")
    shuffled = round.draws("deck").shuffle(DECK)
    deck = shuffled[move.at :] + shuffled[: move.at]
    dealt = HAND_SIZE * len(SEATS)
    hands: dict[Seat, list[Card]] = {}
    receiver = deal.dealer
    for top in range(0, dealt, BATCH):
        receiver = right_of(receiver)
        hands.setdefault(receiver, []).extend(deck[top : top + BATCH])
    return [
        e.DeckCut(seat, move.at),
        *(e.HandDealt(receiver, tuple(cards)) for receiver, cards in hands.items()),
        e.MonteDealt(deck[dealt:]),
    ]
