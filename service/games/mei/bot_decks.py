"""The deck that a house bot sits down with."""

from random import Random

from domain.mei.cards import Card, CardSet
from domain.mei.decks import SMALLEST_DECK
from domain.units import Deck

_SHARES = {"mei": 20, "buff": 6, "spell": 6, "trap": 4}


def bot_deck(card_set: CardSet, random: Random) -> Deck:
    """One of the set's ready-made decks, or else its strongest Mei cards with a mix of the rest.

    The deck is too small only if the set is.
    """
    if card_set.decks:
        return random.choice(list(card_set.decks.values()))
    most = min(card_set.max_copies or SMALLEST_DECK, SMALLEST_DECK)
    cards = random.sample(list(card_set.cards.values()), len(card_set.cards))
    copies = [card for card in sorted(cards, key=_strength, reverse=True) for _ in range(min(most, 3))]
    spare = [card for _ in range(most - 3) for card in cards[:SMALLEST_DECK]]
    room, picked, passed_over = dict(_SHARES), list[Card](), list[Card]()
    for card in copies:
        (picked if room[card.kind] > 0 else passed_over).append(card)
        room[card.kind] -= 1
    ids = [card.id for card in (*picked, *passed_over, *spare)[:SMALLEST_DECK]]
    return {id: ids.count(id) for id in ids}


def _strength(card: Card) -> int:
    return card.attack + card.defense
