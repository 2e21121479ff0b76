"""Changes to a player's name, tokens and codes. A token or code is its player's id, a dot and a secret."""

import secrets
from collections.abc import Callable, Collection
from dataclasses import replace

from domain import account
from domain.account import InvalidCode, Player, SignInCode, Token
from domain.rejections import Invalid, InvalidToken, NotFound
from domain.units import Millis
from service.common.logs import log
from service.eventsourcing.clock import Clock
from service.eventsourcing.ids import is_id, new_id
from service.features.players.applications import Applications
from service.features.players.authentication import Sender, hash_of
from service.features.players.players import FIRST_TOKEN, Players
from service.features.players.revocations import Revocations


class NoSuchPlayer(NotFound):
    def __init__(self) -> None:
        super().__init__("There is no such player. Tables and books give their players' ids.")


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def credential(player: str, secret: str) -> str:
    return f"{player}.{secret}"


def id_from(secret: str) -> str:
    """For what is made with this secret, so that a repeat of the request makes nothing more."""
    return hash_of(f"id of {secret}")[:24]


class Accounts:
    def __init__(self, players: Players, applications: Applications, revocations: Revocations, clock: Clock) -> None:
        self.players = players
        self.applications = applications
        self.revocations = revocations
        self.clock = clock

    def register(self, name: str) -> tuple[str, str]:
        """The new player's id and token."""
        id = new_id()
        bearer, token = self._first_token(id)
        self.players.change(id, lambda _: Player(id, name, (token,)))
        return id, bearer

    def current(self, id: str) -> Player:
        return self._existing(self.players.read(id))

    def rename(self, id: str, name: str) -> None:
        self._change(id, lambda player: replace(player, name=name))
        self.players.wait_until_dropped()

    def add_token(
        self, sender: Sender, secret: str, name: str, scopes: Collection[str], expires_at: Millis | None
    ) -> Token:
        now = self.clock.now()
        if expires_at is not None and expires_at <= now:
            raise Invalid({"expires_at": ["That time has passed. Give a later one, or leave it out."]})
        scopes, expires_at = account.within(sender.token, scopes, expires_at)
        token = Token(id_from(secret), hash_of(credential(sender.id, secret)), name, scopes, now, expires_at)
        self._change_for(sender, lambda player: account.add_token(player, token))
        return token

    def offer_token(self, sender: Sender) -> str:
        bearer = credential(sender.id, new_secret())
        self._change_for(sender, lambda player: account.offer_token(player, sender.token.id, hash_of(bearer)))
        return bearer

    def end_token(self, id: str, token: str) -> None:
        self.revoke(id, lambda player: account.end_token(player, token))
        log("a token was ended", player=id, token_id=token)

    def reissue(self, id: str) -> str:
        """Ends every token and code, and returns a new token."""
        bearer, token = self._first_token(id)
        self.revoke(id, lambda player: account.add_token(account.end_everything(player), token))
        return bearer

    def revoke(self, id: str, edit: Callable[[Player], Player]) -> None:
        """For a change that ends tokens. When it returns, they work nowhere."""
        self.players.forget_ended_uses(self._change(id, edit))
        self.revocations.announce(id)

    def add_sign_in_code(self, sender: Sender, secret: str, scopes: Collection[str]) -> Millis:
        """Returns its expiry."""
        scopes, token_expires_at = account.within(sender.token, scopes, None)
        lasts_until = self.clock.now() + account.CODE_LASTS
        expires_at = min(lasts_until, token_expires_at or lasts_until)
        hash = hash_of(credential(sender.id, secret))
        code = SignInCode(hash, sender.token.hash, expires_at, scopes, token_expires_at)
        self._change_for(sender, lambda player: account.add_code(player, code))
        return expires_at

    def set_recovery_code(self, sender: Sender, secret: str) -> None:
        hash = hash_of(credential(sender.id, secret))
        self._change_for(sender, lambda player: account.set_recovery_code(player, sender.token, hash))

    def sign_in(self, code: str, device: str) -> tuple[Player, str]:
        """The player whose code it is, and a new token."""
        id = code.partition(".")[0]
        bearer = credential(id, new_secret())
        token = Token(new_id(), hash_of(bearer), device, created_at=self.clock.now())

        def redeem(player: Player) -> Player:
            application = self.applications.read(player.application)
            if application and application.suspended:
                raise InvalidCode
            return account.redeem(player, hash_of(code), token, application.key_hash if application else "")

        try:
            return self._change(id, redeem), bearer
        except NoSuchPlayer:
            raise InvalidCode from None

    def _first_token(self, id: str) -> tuple[str, Token]:
        bearer = credential(id, new_secret())
        return bearer, Token(id, hash_of(bearer), FIRST_TOKEN, created_at=self.clock.now())

    def _change_for(self, sender: Sender, edit: Callable[[Player], Player]) -> None:
        """A token that has just been ended can still pass a cache, and must not leave a successor behind."""

        def checked(player: Player) -> Player:
            if not (sender.by_key or player.token_with(sender.token.hash)):
                raise InvalidToken("That token has been ended.")
            return edit(player)

        self._change(sender.id, checked)

    def _change(self, id: str, edit: Callable[[Player], Player]) -> Player:
        if not is_id(id):
            raise NoSuchPlayer
        return self.players.change(id, lambda player: edit(self._existing(player)))

    def _existing(self, player: Player | None) -> Player:
        if player is None or player.deleted:
            raise NoSuchPlayer
        return account.without_expired(player, self.clock.now())
