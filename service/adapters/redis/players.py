"""Players' names and tokens, kept outside the streams. A token is stored only as its hash."""

import hmac
import secrets
import time
from hashlib import sha256
from typing import NamedTuple

from domain.units import Millis
from service.adapters.redis.client import RedisClient, Script
from service.adapters.redis.keys import of_player
from service.eventsourcing.clock import Clock
from service.eventsourcing.ids import is_id, new_id

# Each process caches a player for this long, so a move needs no round trip to check its token. A request that
# replaces a token or a name waits as long before it answers, so that by then no cache has the old one.
TRUSTED_FOR: Millis = 2000
SHOWN_FOR: Millis = 50  # how much longer a name may be reused, for the listeners of one commit
CACHED_PLAYERS = 20_000
ERASED_NAME = "(erased)"

_PROMOTE = Script("promote_token")


class Player(NamedTuple):
    id: str
    name: str
    token_hash: str
    next_token_hash: str = ""
    changed_until: Millis = 0


class Players:
    def __init__(self, client: RedisClient, clock: Clock) -> None:
        self.client = client
        self.clock = clock
        self._cache: dict[str, tuple[float, Player]] = {}

    def register(self, name: str) -> tuple[Player, str]:
        id = new_id()
        token = _new_token(id)
        self.client.acknowledged("HSET", _key(id), "name", name, "token", _hash(token))
        return Player(id, name, _hash(token)), token

    def get(self, id: str) -> Player | None:
        cached = self._cache.get(id)
        return cached[1] if cached and time.monotonic() < cached[0] else self._read(id)

    def name(self, id: str) -> str:
        player = self.get(id)
        return player.name if player else ERASED_NAME

    def authenticate(self, token: str) -> Player | None:
        id, given = token.partition(".")[0], _hash(token)
        player = self.get(id)
        if player and player.token_hash != given:
            player = self._read(id)
        if player and player.next_token_hash == given:
            self.client.run(_PROMOTE, [_key(id)], given, self.clock.now() + TRUSTED_FOR)
            time.sleep(TRUSTED_FOR / 1000)
            player = self._read(id)
        if not player or not hmac.compare_digest(player.token_hash, given):
            return None
        # Waits for other caches to drop the old token. A longer wait can only mean that the clock was put back.
        if player.changed_until and 0 < (left := player.changed_until - self.clock.now()) <= TRUSTED_FOR:
            time.sleep(left / 1000)
        return player

    def still_holds_token(self, player: Player) -> bool:
        current = self.get(player.id)
        return current is not None and current.token_hash == player.token_hash

    def offer_token(self, id: str) -> str:
        """The old token works until this one is first used, so a lost reply locks nobody out."""
        token = _new_token(id)
        self.client.acknowledged("HSET", _key(id), "next_token", _hash(token))
        return token

    def replace_token(self, id: str) -> str:
        """Ends every other token of the player."""
        token = _new_token(id)
        self._change(id, "token", _hash(token), "next_token", "")
        return token

    def rename(self, id: str, name: str) -> None:
        self._change(id, "name", name)

    def _change(self, id: str, *members: str) -> None:
        self.client.acknowledged("HSET", _key(id), *members)
        time.sleep((TRUSTED_FOR + SHOWN_FOR) / 1000)

    def _read(self, id: str) -> Player | None:
        asked_at = time.monotonic()
        if not is_id(id):
            return None
        found = self.client.send(_key(id), "HMGET", _key(id), "name", "token", "next_token", "changed_until")
        if found[1] is None:
            return None
        name, token, next_token, changed_until = ((value or b"").decode() for value in found)
        player = Player(id, name, token, next_token, int(changed_until or 0))
        if len(self._cache) >= CACHED_PLAYERS:
            self._cache.clear()  # entries last two seconds, so keeping them in order of use would not pay
        self._cache[id] = (asked_at + TRUSTED_FOR / 1000, player)
        return player


def _key(id: str) -> str:
    return of_player(id, "player")


def _new_token(id: str) -> str:
    return f"{id}.{secrets.token_urlsafe(32)}"


def _hash(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
