"""Players' names, tokens and codes, kept outside the streams."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import msgspec

from domain.account import Player, Token
from domain.units import Millis
from service.common.settings import Settings
from service.eventsourcing.documents import DocumentKind, DocumentStore, Stored, update
from service.eventsourcing.event_store import StoreErrors
from service.features.players.caches import ShortCache

PLAYERS = DocumentKind("player", "player", personal=True)
TOKEN_USES = DocumentKind("token-uses", "player", personal=True)
ERASED_NAME = "(erased)"
FIRST_TOKEN = "First token"

_PLAYER = msgspec.json.Decoder(Player)


class Players(ShortCache[Player]):
    """`account` is the whole player as JSON. The first release knows only the other fields, so they overrule it.

    They hold the name, and the token that registering gave, whose id is the player's own.
    """

    fields = ("account", "name", "token", "next_token", "changed_until")

    def __init__(self, store: DocumentStore, settings: Settings, store_errors: StoreErrors) -> None:
        super().__init__(settings)
        self.store = store
        self.store_errors = store_errors

    def fetch(self, id: str) -> tuple[Player | None, int]:
        return self.decode(id, *self.store.read(PLAYERS, id, *self.fields)), 4096

    def change(self, id: str, edit: Callable[[Player | None], Player]) -> Player:
        new = update(
            self.store,
            PLAYERS,
            id,
            self.fields,
            lambda *old: [*map(str.encode, self.encode(edit(self.decode(id, *old))))],
        )
        self.forget(id)
        player = self.decode(id, *new)
        assert player
        return player

    def decode(self, id: str, *stored: Stored) -> Player | None:
        account, name, hash, next_hash, changed_until = ((each or b"").decode() for each in stored)
        if not name:
            return None
        player = _PLAYER.decode(account) if account else Player(id, name)
        first = next((token for token in player.tokens if token.id == id), Token(id, hash, FIRST_TOKEN))
        tokens = [replace(first, hash=hash, next_hash=next_hash)] if hash else []
        tokens += [token for token in player.tokens if token.id != id]
        return replace(player, name=name, tokens=tuple(tokens), changed_until=int(changed_until or 0))

    def encode(self, record: Player) -> tuple[str, ...]:
        first = next((token for token in record.tokens if token.id == record.id), Token("", "", ""))
        account = msgspec.json.encode(replace(record, name=""))
        return account.decode(), record.name, first.hash, first.next_hash, str(record.changed_until)

    def name(self, id: str) -> str:
        player = self.get(id)
        return player.name if player else ERASED_NAME

    def exists(self, id: str) -> bool:
        player = self.get(id)
        return player is not None and not player.deleted

    def note_use(self, id: str, token: str, at: Millis) -> None:
        with suppress(*self.store_errors):  # a store that refuses writes can still serve reads
            self.store.write(TOKEN_USES, id, {token: b"%d" % at}, replicated=False)

    def last_uses(self, id: str) -> dict[str, Millis]:
        return {token: int(at) for token, at in self.store.read_all(TOKEN_USES, id).items()}

    def forget_ended_uses(self, player: Player) -> None:
        if ended := self.last_uses(player.id).keys() - {token.id for token in player.tokens}:
            self.store.write(TOKEN_USES, player.id, dict.fromkeys(ended), replicated=False)
