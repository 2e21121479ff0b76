"""A duel's state: the board, and what is hidden around it."""

from typing import NamedTuple

from domain.mei import events as e
from domain.mei.board import Board, evolve_board
from domain.mei.card_ids import CardIds
from domain.mei.moves import Shape
from domain.messages import Event
from domain.units import Seat, with_item, without


class Duel(NamedTuple):
    board: Board = Board()
    hands: tuple[CardIds, ...] = ((), ())
    piles: tuple[CardIds, ...] = ((), ())  # what is left of each deck, from the top
    throws: tuple[Shape | None, ...] = (None, None)
    winner: Seat | None = None


def evolve(duel: Duel, event: Event) -> Duel:
    board, hands, piles, throws, winner = duel
    match event:
        case e.HandDrawn(seat):
            piles = with_item(piles, seat, event.pile)
        case e.CardsDrawn(seat, count):
            piles = with_item(piles, seat, piles[seat][count:])
        case e.ShapeThrown(seat, shape):
            throws = with_item(throws, seat, shape)
        case e.ThrowsShown():
            throws = (None, None)
        case e.DuelEnded():
            winner = event.winner
    if (owner := getattr(event, "seat", None)) is not None:
        hands = with_item(hands, owner, evolve_hand(hands[owner], event))
    return Duel(evolve_board(board, event), hands, piles, throws, winner)


def evolve_hand(hand: CardIds, event: Event) -> CardIds:
    """Folds an event into its seat's hand. The hand is sorted, so that a card's position reveals nothing."""
    match event:
        case e.HandDrawn() | e.CardsDrawn():
            return tuple(sorted((*hand, *event.cards)))
        case e.MeiBounced() | e.CardRecovered():
            return tuple(sorted((*hand, event.card)))
        case e.MeiSummoned() | e.BuffPlaced() | e.BuffSet() | e.SpellSet() | e.SpellCast():
            return without(hand, event.card)
    return hand
