"""Players' names, tokens and codes, kept outside the streams."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

import msgspec

from domain.account import Player, Token
from domain.units import Millis
from service.adapters.redis.client import STORE_ERRORS
from service.adapters.redis.keys import of_player
from service.features.players.caches import CachedRecords

ERASED_NAME = "(erased)"
FIRST_TOKEN = "First token"

_PLAYER = msgspec.json.Decoder(Player)


class Players(CachedRecords[Player]):
    """`account` is the whole player as JSON. The first release knows only the other fields, so they overrule it.

    They hold the name, and the token that registering gave, whose id is the player's own.
    """

    fields = ("account", "name", "token", "next_token", "changed_until")

    def key(self, id: str) -> str:
        return of_player(id, "player")

    def decode(self, id: str, *values: str) -> Player | None:
        account, name, hash, next_hash, changed_until = values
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
        with suppress(*STORE_ERRORS):  # a store that refuses writes can still serve reads
            self.client.send(_uses_key(id), "HSET", _uses_key(id), token, at)

    def last_uses(self, id: str) -> dict[str, Millis]:
        found: Any = self.client.redis.hgetall(_uses_key(id))
        return {token.decode(): int(at) for token, at in found.items()}

    def forget_ended_uses(self, player: Player) -> None:
        if ended := self.last_uses(player.id).keys() - {token.id for token in player.tokens}:
            self.client.redis.hdel(_uses_key(player.id), *ended)


def _uses_key(id: str) -> str:
    return of_player(id, "token-uses")
