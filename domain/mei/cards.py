"""Cards are data. The engine knows none by name."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from domain.mei.card_ids import CardId
from domain.mei.effects import Effect
from domain.phrases import Phrase, Text, sentences
from domain.units import Deck

Kind: TypeAlias = Literal["mei", "buff", "spell", "trap"]


class Card(NamedTuple):
    id: CardId
    name: str
    kind: Kind
    attack: int = 0
    defense: int = 0
    continuous: bool = False
    effects: tuple[Effect, ...] = ()

    @property
    def text(self) -> Text:
        """The card's rules text. It is generated, so that it cannot disagree with what the card does."""
        if self.kind == "buff":
            return Phrase("buff_text", attacks=bool(self.attack), amount=self.attack or self.defense)
        return sentences(*(effect.text() for effect in self.effects))


class CardSet(NamedTuple):
    cards: Mapping[CardId, Card]
    max_copies: int | None
    decks: Mapping[str, Deck]  # the ready-made ones, by id
