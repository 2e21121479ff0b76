"""What makes a deck legal."""

from domain.mei.cards import CardSet
from domain.phrases import Phrase
from domain.rejections import InvalidDeck
from domain.units import Deck

SMALLEST_DECK = 36
LARGEST_DECK = 55


def deck_faults(deck: Deck, card_set: CardSet, field: str) -> dict[str, list[Phrase]]:
    """Returns every fault: a card's under the key `<field>.<card id>`, and the whole deck's under `<field>`."""
    faults: dict[str, list[Phrase]] = {}
    most = min(card_set.max_copies or LARGEST_DECK, LARGEST_DECK)
    for card, copies in deck.items():
        if card not in card_set.cards:
            faults[f"{field}.{card[:60]}"] = [Phrase("card_not_in_set")]
        elif not 1 <= copies <= most:
            faults[f"{field}.{card}"] = [Phrase("wrong_number_of_copies", most=most, copies=copies)]
    size = sum(copies for copies in deck.values() if copies > 0)
    if not SMALLEST_DECK <= size <= LARGEST_DECK:
        faults[field] = [Phrase("wrong_deck_size", least=SMALLEST_DECK, most=LARGEST_DECK, size=size)]
    if not any(card in card_set.cards and card_set.cards[card].kind == "mei" for card in deck):
        faults.setdefault(field, []).append(Phrase("deck_without_mei"))
    return faults


def require_legal(deck: Deck, card_set: CardSet, field: str = "deck") -> None:
    if faults := deck_faults(deck, card_set, field):
        raise InvalidDeck(faults)
