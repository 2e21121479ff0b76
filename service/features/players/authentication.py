"""Who sent a request: a player, an OAuth client of theirs, an application, or an application acting as a player."""

import time
from hashlib import sha256
from typing import NamedTuple

from domain.account.commands import UseToken
from domain.account.grants import Grant
from domain.account.scopes import split_oauth_scope
from domain.account.state import Account
from domain.account.tokens import Token
from domain.rejections import Forbidden, InvalidToken, PlayerSuspended
from service.eventsourcing.clock import Clock
from service.features.players.accounts import Accounts
from service.features.players.applications import Application, Applications
from service.features.players.grants import Grants
from service.features.players.revocations import Revocations
from service.features.players.token_uses import TokenUses

KEY_PREFIX = "app."


class Sender(NamedTuple):
    id: str  # a player's, or an application's when it acts for itself
    token: Token  # an application's key stands here as a token with no id
    application: str  # the id of the application that the sender is, or belongs to
    grant: Grant | None = None  # for an OAuth token, and for a key that acts as a linked player

    @property
    def is_player(self) -> bool:
        return self.id != self.application

    @property
    def by_key(self) -> bool:
        return not self.token.id

    @property
    def credential(self) -> str:
        """Differs for any two senders who may do different things as one player."""
        return self.token.hash + (self.grant.id if self.grant else "")


def hash_of(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


class Authenticator:
    def __init__(
        self,
        accounts: Accounts,
        applications: Applications,
        grants: Grants,
        token_uses: TokenUses,
        revocations: Revocations,
        clock: Clock,
    ) -> None:
        self.accounts = accounts
        self.applications = applications
        self.grants = grants
        self.token_uses = token_uses
        self.revocations = revocations
        self.clock = clock

    def sender_of(self, bearer: str) -> Sender | None:
        """A token is its player's id, a dot and a secret. A key has `KEY_PREFIX` and its application's id."""
        id, hash = bearer.removeprefix(KEY_PREFIX).partition(".")[0], hash_of(bearer)
        sender = self._application(id, hash) if bearer.startswith(KEY_PREFIX) else self._player(id, hash)
        if sender and self.suspended(sender.application):
            raise InvalidToken("application_suspended")
        return sender

    def acting_as(self, sender: Sender, player: str) -> Sender:
        if player == sender.id and sender.is_player:
            return sender
        account = self.accounts.get(player) if sender.by_key else None
        if account and account.active and account.application == sender.application:
            return sender._replace(id=player)
        links = [grant for grant in account.grants if grant.linked] if account else []
        link = next(
            (each for each in links if each.application == sender.application and self.grants.holds(each)), None
        )
        if not (account and link) or self.suspended(account.application):
            raise Forbidden("not_its_player")
        self.token_uses.note(player, link.id, self.clock.now())
        return _through_link(player, link, sender.token.hash)

    def senders_for(self, id: str) -> list[Sender]:
        """A sender for each token or key that can act as this player now."""
        account, now = self.accounts.get(id), self.clock.now()
        if account is None or not account.active or self.suspended(account.application):
            return []
        senders = [Sender(id, token, account.application) for token in account.tokens]
        if application := account.application and self.applications.get(account.application):
            senders.append(Sender(id, _as_token(application), application.id))
        for grant in filter(self.grants.holds, account.grants):
            senders += (Sender(id, token, account.application, grant) for token in grant.tokens)
            if linker := grant.linked and self.applications.get(grant.application):
                senders.append(_through_link(id, grant, linker.key_hash))
        return [sender for sender in senders if sender.token.live(now)]

    def still_valid(self, sender: Sender) -> bool:
        """Is called before every message of every stream, so it reads only caches."""
        id, token, application, grant = sender
        if id != application:
            account = self.accounts.get(id)
            if account is None or not account.active or (account.application and self.suspended(account.application)):
                return False
            if grant and not ((grant := account.grant(grant.id)) and self.grants.holds(grant)):
                return False
            if token.id:
                for each in (grant or account).tokens:
                    if each.hash == token.hash:
                        return each.expires_at is None or each.live(self.clock.now())
                return False
        found = self.applications.get(application)
        return bool(found and found.key_hash == token.hash and not found.suspended)

    def stems_from_the_operator(self, sender: Sender) -> bool:
        """Whether an operator issued its token, or the one from which its token or grant was made."""
        account = self.accounts.get(sender.id) if sender.grant or not sender.by_key else None
        return bool(account and account.reissued)

    def require_not_suspended(self, sender: Sender) -> None:
        account = self.accounts.get(sender.id) if sender.is_player else None
        if account and account.suspension is not None:
            account = self.accounts.read(sender.id)  # so that lifting a suspension takes effect at once
        if account and account.suspension is not None:
            raise PlayerSuspended("suspended", reason=account.suspension)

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
        account = self.accounts.get(id)
        token = account and account.token_with(hash)
        if account and not token and not account.grant_with(hash):
            account = self.accounts.read(id)
            token = account and account.token_with(hash)
        if account and not token:
            return self._oauth_client(account, hash)
        if token and (token.hash != hash or token.recovers):
            account = self.accounts.execute(id, UseToken(hash))
            if token.hash != hash:
                self.revocations.announce(id)
            token = account.token_with(hash)
        if not (account and token and token.live(now := self.clock.now())):
            return None
        # A replacement works only once every cache has dropped the old token, unless the clock has been put back.
        if 0 <= (since := now - token.replaced_at) < self.accounts.trusted_for:
            time.sleep((self.accounts.trusted_for - since) / 1000)
        self.token_uses.note(id, token.id, now)
        return Sender(id, token, account.application)

    def _oauth_client(self, account: Account, hash: str) -> Sender | None:
        grant = account.grant_with(hash)
        if grant and grant.awaits_first_use_of(hash):
            grant = self.accounts.execute(account.id, UseToken(hash)).grant_with(hash)
        token = grant and self.grants.holds(grant) and grant.token_with(hash)
        if not (token and token.live(now := self.clock.now())):
            return None
        self.token_uses.note(account.id, token.id, now)
        return Sender(account.id, token, account.application, grant)


def _through_link(player: str, link: Grant, key_hash: str) -> Sender:
    scopes, reads = split_oauth_scope(link.consent.scope)
    key = Token("", key_hash, scopes, expires_at=link.consent.expires_at, reads=reads)
    return Sender(player, key, link.application, link)


def _as_token(application: Application) -> Token:
    return Token("", application.key_hash)
