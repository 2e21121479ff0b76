"""A card set from its stored form, which has been checked."""

from domain.mei.cards import Card, CardSet
from domain.mei.effects import EFFECTS, Effect
from domain.units import Json


def card_set_of(stored: Json) -> CardSet:
    cards = {card["id"]: card_of(card) for card in stored["cards"]}
    return CardSet(cards, stored["max_copies"], {deck["id"]: deck["cards"] for deck in stored["decks"]})


def card_of(stored: Json) -> Card:
    return Card(**{**stored, "effects": tuple(map(effect_of, stored.get("effects", ())))})


def effect_of(stored: Json) -> Effect:
    return EFFECTS[stored["do"]](**{name: value for name, value in stored.items() if name != "do"})
