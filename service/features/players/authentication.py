"""Who sent a request: a player, an application, or an application acting as one of its players."""

import time
from hashlib import sha256
from typing import NamedTuple

from cachetools import LRUCache

from domain import account
from domain.account import Player, Token
from domain.rejections import Forbidden, InvalidToken
from domain.units import Millis
from service.eventsourcing.clock import Clock
from service.features.players.applications import Application, Applications
from service.features.players.players import Players
from service.features.players.revocations import Revocations

KEY_PREFIX = "app."
NOTE_USE_EVERY: Millis = 60_000


class Sender(NamedTuple):
    id: str  # a player's, or an application's when it acts for itself
    token: Token  # an application's key stands here as a token with no id
    application: str  # that the sender is, or belongs to

    @property
    def is_player(self) -> bool:
        return self.id != self.application

    @property
    def by_key(self) -> bool:
        return not self.token.id


def hash_of(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


class Authenticator:
    def __init__(self, players: Players, applications: Applications, revocations: Revocations, clock: Clock) -> None:
        self.players = players
        self.applications = applications
        self.revocations = revocations
        self.clock = clock
        self._noted: LRUCache[str, Millis] = LRUCache(50_000)  # by token: when its use was last written down

    def sender_of(self, bearer: str) -> Sender | None:
        """A token is its player's id, a dot and a secret. A key has `KEY_PREFIX` and its application's id."""
        id, hash = bearer.removeprefix(KEY_PREFIX).partition(".")[0], hash_of(bearer)
        sender = self._application(id, hash) if bearer.startswith(KEY_PREFIX) else self._player(id, hash)
        if sender and self.suspended(sender.application):
            raise InvalidToken("The operator has suspended the application that this belongs to.")
        return sender

    def acting_as(self, sender: Sender, player: str) -> Sender:
        if player != sender.id or not sender.is_player:
            found = self.players.get(player) if sender.by_key else None
            if not found or found.application != sender.application or found.deleted:
                raise Forbidden("Mazzo-Player takes an application's key, and the id of one of its own players.")
        return sender._replace(id=player)

    def senders_for(self, id: str) -> list[Sender]:
        """Every way in which this player can be acted as right now."""
        player, now = self.players.get(id), self.clock.now()
        if player is None or player.deleted or self.suspended(player.application):
            return []
        tokens = [token for token in player.tokens if token.live(now)]
        if application := player.application and self.applications.get(player.application):
            tokens.append(_as_token(application))
        return [Sender(id, token, player.application) for token in tokens]

    def still_valid(self, sender: Sender) -> bool:
        """It is asked for every message of every stream."""
        id, token, application = sender
        if id != application:
            player = self.players.get(id)
            if player is None or player.deleted or (application and self.suspended(application)):
                return False
            if token.id:
                for each in player.tokens:
                    if each.hash == token.hash:
                        return each.expires_at is None or each.live(self.clock.now())
                return False
        found = self.applications.get(application)
        return bool(found and found.key_hash == token.hash and not found.suspended)

    def suspended(self, application: str) -> bool:
        found = self.applications.get(application) if application else None
        if found and found.suspended:
            found = self.applications.read(application)  # so that resuming takes effect at once
        return bool(found and found.suspended)

    def _application(self, id: str, hash: str) -> Sender | None:
        found = self.applications.get(id)
        if found and found.key_hash != hash:
            found = self.applications.read(id)
        return Sender(id, _as_token(found), id) if found and found.key_hash == hash else None

    def _player(self, id: str, hash: str) -> Sender | None:
        player = self.players.get(id)
        if player and not player.token_with(hash):
            player = self.players.read(id)
        token = player and player.token_with(hash)
        if token and (token.hash != hash or token.recovers):
            player = self._use_for_the_first_time(id, hash, replaces=token.hash != hash)
            token = player.token_with(hash)
        if not (player and token and token.live(now := self.clock.now())):
            return None
        # Waits for other caches to drop the old token. A longer wait can only mean that the clock was put back.
        if 0 < (left := player.changed_until - now) <= self.players.trusted_for:
            time.sleep(left / 1000)
        if abs(now - self._noted.get(token.id, 0)) >= NOTE_USE_EVERY:
            self._noted[token.id] = now
            self.players.note_use(id, token.id, now)
        return Sender(id, token, player.application)

    def _use_for_the_first_time(self, id: str, hash: str, *, replaces: bool) -> Player:
        def use(player: Player | None) -> Player:
            assert player
            return account.first_use(player, hash, self.clock.now() + self.players.trusted_for)

        player = self.players.change(id, use)
        if replaces:
            self.revocations.announce(id)
        return player


def _as_token(application: Application) -> Token:
    return Token("", application.key_hash, application.name)
