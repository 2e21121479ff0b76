"""Cards are data. The engine knows none by name."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from domain.mei.card_ids import CardId
from domain.mei.effects import Effect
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
    def text(self) -> str:
        """The card's rules text. It is generated, so that it cannot disagree with what the card does."""
        if self.kind == "buff":
            stat = f"+{self.attack} ATK when it attacks" if self.attack else f"+{self.defense} DEF when attacked"
            return f"The Mei above gets {stat}. One use."
        return " ".join(effect.text() for effect in self.effects)


class CardSet(NamedTuple):
    cards: Mapping[CardId, Card]
    max_copies: int | None
    decks: Mapping[str, Deck]  # the ready-made ones, by id
