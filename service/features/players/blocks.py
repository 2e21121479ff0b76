"""The players whom a player has blocked.

A block filters what the blocker is shown and told. It changes no table, so the blocked player sees nothing of it.
"""

from typing import Any

from domain.table.state import Table
from service.eventsourcing.documents import DocumentKind, DocumentStore
from service.eventsourcing.ids import is_id

BLOCKS = DocumentKind("blocks", "player", personal=True, limit=500)


class Blocks:
    def __init__(self, store: DocumentStore) -> None:
        self.store = store

    def add(self, blocker: str, player: str) -> None:
        self.store.write(BLOCKS, blocker, {player: b""})

    def remove(self, blocker: str, player: str) -> None:
        if is_id(player):
            self.store.write(BLOCKS, blocker, {player: None})

    def of(self, blocker: str) -> set[str]:
        return set(self.store.ids(BLOCKS, blocker))

    def keeps_from(self, player: str, table: Table[Any]) -> bool:
        """Whether the player has never sat at the table, and has blocked its creator."""
        if player in table.players or table.terms.creator == player:
            return False
        return self.store.read(BLOCKS, player, table.terms.creator) != [None]
