"""Registers players, and changes their names, tokens and codes.

A token or code is its player's id, a dot and a secret.
"""

import secrets
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from domain.account import commands as c
from domain.account.decide import CODE_LASTS, InvalidCode, within
from domain.account.events import SignInCodeIssued
from domain.account.tokens import Token
from domain.phrases import Phrase
from domain.rejections import Forbidden, Invalid, InvalidToken, NameIsLocked
from domain.units import Millis
from service.common.logs import log
from service.eventsourcing.clock import Clock
from service.eventsourcing.ids import new_id
from service.features.players.accounts import Accounts
from service.features.players.applications import Applications
from service.features.players.authentication import Sender, hash_of
from service.features.players.players import ERASED_NAME, Player, Players
from service.features.players.reserved_names import require_not_reserved
from service.features.players.revocations import Revocations
from service.features.players.token_uses import TokenUses

FIRST_TOKEN = "First token"
OPERATORS_TOKEN = "Issued by the operator"
UNNAMED_TOKEN = "Unnamed token"  # the request that added it died before it stored the name


class ListedToken(NamedTuple):
    token: Token
    name: str
    last_used_at: Millis | None


class Tokens(NamedTuple):
    listed: list[ListedToken]
    has_recovery_code: bool
    has_passkey: bool
    by_operator: bool


class SignedIn(NamedTuple):
    player: str
    bearer: str
    recovered: bool


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def credential(player: str, secret: str) -> str:
    return f"{player}.{secret}"


def id_from(secret: str) -> str:
    """The id of what is made with this secret, so that a repeat of the request makes nothing more."""
    return hash_of(f"id of {secret}")[:24]


class AccountCommands:
    def __init__(
        self,
        accounts: Accounts,
        players: Players,
        applications: Applications,
        token_uses: TokenUses,
        revocations: Revocations,
        clock: Clock,
    ) -> None:
        self.accounts = accounts
        self.players = players
        self.applications = applications
        self.token_uses = token_uses
        self.revocations = revocations
        self.clock = clock

    def register(self, name: str, invitation: str | None = None) -> tuple[str, str]:
        """The new player's id and token. The stream comes first, so that a name is never left without an account."""
        require_not_reserved(name)
        id = invitation or new_id()
        bearer = credential(id, new_secret())
        if not self.accounts.execute(id, c.Register(id, hash_of(bearer))).token_with(hash_of(bearer)):
            raise Forbidden("invitation_spent")
        self.players.add(Player(id, name))
        return id, bearer

    def rename(self, id: str, name: str) -> None:
        self._require_name_unlocked(id)
        if name != self.players.name(id):
            require_not_reserved(name)
        self.players.rename(id, name)
        self.players.wait_until_dropped()
        if self.accounts.active(id).name_locked:  # the lock came while this request ran
            self.erase_name(id)
            self._require_name_unlocked(id)

    def erase_name(self, id: str) -> None:
        self.accounts.active(id)
        self.players.rename(id, ERASED_NAME)
        self.players.wait_until_dropped()

    def _require_name_unlocked(self, id: str) -> None:
        if self.accounts.active(id).name_locked:
            raise NameIsLocked("name_locked")

    def tokens(self, id: str) -> Tokens:
        """The player's tokens that have not expired."""
        account, uses = self.accounts.active(id).without_expired(self.clock.now()), self.token_uses.of(id)
        player = self.players.read(id)
        names = {id: OPERATORS_TOKEN if account.reissued else FIRST_TOKEN, **(player.token_names if player else {})}
        listed = [ListedToken(each, names.get(each.id, UNNAMED_TOKEN), uses.get(each.id)) for each in account.tokens]
        return Tokens(listed, bool(account.recovery_hash), bool(account.passkeys), account.reissued)

    def add_token(
        self,
        sender: Sender,
        secret: str,
        name: str,
        scopes: Collection[str],
        reads: Collection[str] | None,
        expires_at: Millis | None,
    ) -> Token:
        if expires_at is not None and expires_at <= self.clock.now():
            raise Invalid({"expires_at": [Phrase("in_the_past")]})
        id, hash = id_from(secret), hash_of(credential(sender.id, secret))
        command = c.AddToken(sent_with(sender), id, hash, *within(sender.token, scopes, reads, expires_at))
        token = self.accounts.execute(sender.id, command).token(id)
        if token is None:
            raise InvalidToken("token_expired_at_once")
        self.name_token(sender.id, id, name)
        return token

    def offer_replacement(self, sender: Sender) -> str:
        bearer = credential(sender.id, new_secret())
        self.accounts.execute(sender.id, c.OfferReplacement(sent_with(sender), sender.token.id, hash_of(bearer)))
        return bearer

    def revoke(self, id: str, command: c.EndToken | c.RevokeAllTokens) -> None:
        """Once this returns, no process accepts the tokens that the command ended."""
        links = [grant for grant in self.accounts.active(id).grants if grant.linked]
        self.token_uses.forget_ended(self.accounts.execute(id, command))
        self.name_token(id)
        self.revocations.announce(id)
        for link in links:
            self.revocations.wake(link.application)  # it may be watching the player's private tables
        if isinstance(command, c.EndToken):
            log("a token was ended", player=id, token_id=command.token)

    def reissue(self, id: str) -> str:
        """Ends every token, code, grant and passkey, and returns a new token."""
        bearer = credential(id, new_secret())
        self.revoke(id, c.RevokeAllTokens(hash_of(bearer), marked=True))
        return bearer

    def issue_sign_in_code(
        self, sender: Sender, secret: str, scopes: Collection[str], reads: Collection[str] | None
    ) -> Millis:
        """Returns the code's expiry."""
        scopes, token_expires_at, reads = within(sender.token, scopes, reads, None)
        lasts_until = self.clock.now() + CODE_LASTS
        expires_at = min(lasts_until, token_expires_at or lasts_until)
        hash = hash_of(credential(sender.id, secret))
        code = SignInCodeIssued(hash, sender.token.hash, expires_at, scopes, token_expires_at, reads)
        self.accounts.execute(sender.id, c.IssueSignInCode(sent_with(sender), code))
        return expires_at

    def issue_recovery_code(self, sender: Sender, secret: str) -> None:
        hash = hash_of(credential(sender.id, secret))
        self.accounts.execute(sender.id, c.IssueRecoveryCode(sent_with(sender), hash))

    def sign_in(self, code: str, device: str, secret: str) -> SignedIn:
        """Gives the code's player a token with this secret. For ten minutes, a repeat gives the same token."""
        id = code.partition(".")[0]
        account = self.accounts.read(id)
        application = account and self.applications.read(account.application)
        if not account or (application and application.suspended):
            raise InvalidCode
        token, bearer = id_from(secret), credential(id, secret)
        earlier = account.token_with(hash_of(bearer)) if account.active else None
        if not earlier or self.clock.now() > (earlier.created_at or 0) + CODE_LASTS:
            key_hash = application.key_hash if application else ""
            account = self.accounts.execute(id, c.SignIn(hash_of(code), token, hash_of(bearer), key_hash))
        self.name_token(id, token, device)
        return SignedIn(id, bearer, account.recovery_hash == hash_of(code))

    def name_token(self, id: str, token: str = "", name: str = "") -> None:
        """Also drops the names of tokens that have ended."""

        def named(player: Player) -> Player:
            # A name is stored after its token's commit, so an account that is read after the names has their tokens.
            account, names = self.accounts.read(id), {**player.token_names, token: name}
            return replace(player, token_names={t: each for t, each in names.items() if account and account.token(t)})

        if self.players.read(id):
            self.players.edit(id, named)


def sent_with(sender: Sender) -> str:
    return "" if sender.by_key else sender.token.hash
