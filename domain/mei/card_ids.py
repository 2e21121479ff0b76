"""How moves, events and sets name a card."""

from typing import Annotated, TypeAlias

from domain.units import Matching

ID_PATTERN = "[a-z][a-z0-9-]{0,39}"

CardId: TypeAlias = Annotated[str, Matching(ID_PATTERN)]
CardIds: TypeAlias = tuple[CardId, ...]
