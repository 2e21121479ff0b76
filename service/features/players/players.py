"""What is personal about a player. It is a document and not an event, so that it can be erased."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import msgspec

from service.common.settings import Settings
from service.eventsourcing.codec import members_of
from service.eventsourcing.documents import ONLY, DocumentKind, DocumentStore, Stored
from service.features.players import earlier_records
from service.features.players.caches import CachedDocuments
from service.features.players.ports import EarlierPlayers

# Deleting the account leaves an empty document, so that a late request cannot write a name back.
PLAYERS = DocumentKind("player", "player", personal=True, own_key=True)
ERASED_NAME = "(erased)"


class Grantee(NamedTuple):
    application: str
    external_id: str = ""  # the application's id for the player, if it has linked them


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    application: str = ""  # the id of the application that made this player
    external_id: str = ""
    token_names: Mapping[str, str] = field(default_factory=dict)  # by the token's id
    # By the id of each grant to an application. For a player with none, seats and feeds need not read the account.
    granted_to: Mapping[str, Grantee] = field(default_factory=dict)
    deleted: bool = False
    # An earlier release's record, without its names. It is kept because a backup may lack the stream made from it.
    earlier: earlier_records.Record | None = None


class Players(CachedDocuments[Player]):
    kind = PLAYERS
    ids = (ONLY,)

    def __init__(self, store: DocumentStore, settings: Settings, earlier: EarlierPlayers) -> None:
        super().__init__(store, settings)
        self.earlier = earlier

    def decode(self, *stored: Stored) -> Player | None:
        if not stored[0]:
            return None
        document = msgspec.json.decode(stored[0])
        return msgspec.convert(earlier_records.as_player(document) if "fields" in document else document, Player)

    def encode(self, value: Player) -> tuple[bytes, ...]:
        return (msgspec.json.encode(members_of(value)),)

    def fetch(self, id: str) -> tuple[Player | None, int]:
        player, size = super().fetch(id)
        return super().fetch(id) if player is None and self.earlier.convert(id) else (player, size)

    def name(self, id: str) -> str:
        player = self.get(id)
        return player.name if player else ERASED_NAME

    def exists(self, id: str) -> bool:
        player = self.get(id)
        return player is not None and not player.deleted

    def add(self, new: Player) -> Player:
        """Keeps the player who already has this id, if there is one."""
        return self.change(new.id, lambda existing: existing or new)

    def edit(self, id: str, edit: Callable[[Player], Player]) -> None:
        """The player must exist. If they have been deleted meanwhile, the edit is skipped."""

        def unless_deleted(player: Player | None) -> Player:
            assert player
            return player if player.deleted else edit(player)

        self.change(id, unless_deleted)

    def erase(self, id: str) -> None:
        self.change(id, lambda player: Player(id, ERASED_NAME, player.application if player else "", deleted=True))

    def rename(self, id: str, name: str) -> None:
        self.edit(id, lambda player: replace(player, name=name))
