"""What makes a deck legal."""

from domain.mei.cards import CardSet
from domain.rejections import InvalidDeck
from domain.units import Deck

SMALLEST_DECK = 36
LARGEST_DECK = 55


def deck_faults(deck: Deck, card_set: CardSet, field: str) -> dict[str, list[str]]:
    """Returns every fault: a card's under the key `<field>.<card id>`, and the whole deck's under `<field>`."""
    faults: dict[str, list[str]] = {}
    most = min(card_set.max_copies or LARGEST_DECK, LARGEST_DECK)
    for card, copies in deck.items():
        if card not in card_set.cards:
            faults[f"{field}.{card[:60]}"] = ["The card set has no card with this id."]
        elif not 1 <= copies <= most:
            faults[f"{field}.{card}"] = [f"A deck holds 1 to {most} copies of a card, not {copies}."]
    size = sum(copies for copies in deck.values() if copies > 0)
    if not SMALLEST_DECK <= size <= LARGEST_DECK:
        faults[field] = [f"A deck has {SMALLEST_DECK} to {LARGEST_DECK} cards, and this one has {size}."]
    if not any(card in card_set.cards and card_set.cards[card].kind == "mei" for card in deck):
        faults.setdefault(field, []).append("A deck needs at least one Mei.")
    return faults


def require_legal(deck: Deck, card_set: CardSet, field: str = "deck") -> None:
    if faults := deck_faults(deck, card_set, field):
        raise InvalidDeck(faults)
