"""What a player has granted to OAuth clients, and the fold that builds it."""

from dataclasses import dataclass, replace

from domain.account import events as e
from domain.account.scopes import split_oauth_scope
from domain.account.tokens import Token
from domain.messages import Event
from domain.units import Millis

REFRESH_LASTS: Millis = 180 * 24 * 60 * 60 * 1000
KEPT_ACCESS_TOKENS = 5  # the older ones may still have requests under way, and streams


@dataclass(frozen=True, slots=True)
class Grant:
    consent: e.ConsentGiven
    created_at: Millis
    family_hash: str = ""  # empty until the code is redeemed
    linked: bool = False
    tokens: tuple[Token, ...] = ()  # access tokens, which all have the grant's id
    refresh_hash: str = ""
    refreshed_at: Millis = 0
    next_refresh_hash: str = ""  # the successor, until it or the newest access token is first used

    @property
    def id(self) -> str:
        return self.consent.grant

    @property
    def application(self) -> str:
        return self.consent.application

    @property
    def redeemed(self) -> bool:
        return bool(self.family_hash)

    def allows_reading(self, read: str) -> bool:
        return read in split_oauth_scope(self.consent.scope)[1]

    def live(self, now: Millis) -> bool:
        """A link needs no refresh token, so it outlasts one."""
        if self.consent.expires_at and now >= self.consent.expires_at:
            return False
        return (self.linked or self.refreshable(now)) if self.redeemed else now < self.consent.code_expires_at

    def refreshable(self, now: Millis) -> bool:
        return now < self.refreshed_at + REFRESH_LASTS

    def token_with(self, hash: str) -> Token | None:
        return next((token for token in self.tokens if token.hash == hash), None)

    def awaits_first_use_of(self, hash: str) -> bool:
        return bool(self.next_refresh_hash) and hash in (self.next_refresh_hash, self.tokens[-1].hash)


def evolve_grants(grants: tuple[Grant, ...], event: Event, at: Millis) -> tuple[Grant, ...]:
    match event:
        case e.ConsentGiven():
            return (*grants, Grant(event, at))
        case e.GrantEnded(id):
            return tuple(grant for grant in grants if grant.id != id)
        case e.CodeRedeemed(id) | e.GrantTokensIssued(id) | e.GrantTokensUsed(id):
            return tuple(_evolve(grant, event, at) if grant.id == id else grant for grant in grants)
    return grants


def _evolve(grant: Grant, event: Event, at: Millis) -> Grant:
    match event:
        case e.CodeRedeemed(_, family_hash, linked):
            return replace(grant, family_hash=family_hash, linked=linked)
        case e.GrantTokensIssued(id, access_hash, refresh_hash, scope, expires_at):
            scopes, reads = split_oauth_scope(scope)
            earlier = grant.tokens[:-1] if grant.next_refresh_hash else grant.tokens
            tokens = [token for token in earlier if token.live(at)]
            tokens.append(Token(id, access_hash, scopes, at, expires_at, reads=reads))
            grant = replace(grant, tokens=tuple(tokens[-KEPT_ACCESS_TOKENS:]), refreshed_at=at)
            if grant.refresh_hash:
                return replace(grant, next_refresh_hash=refresh_hash)
            return replace(grant, refresh_hash=refresh_hash)
    return replace(grant, refresh_hash=grant.next_refresh_hash, next_refresh_hash="")
