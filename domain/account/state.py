"""An account's state, and the fold that builds it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from domain.account import events as e
from domain.account.grants import Grant, evolve_grants
from domain.account.tokens import Token
from domain.messages import Commit, Event
from domain.units import Millis


@dataclass(frozen=True, slots=True)
class Account:
    id: str
    application: str = ""
    status: Literal["active", "deleting", "deleted"] = "active"
    tokens: tuple[Token, ...] = ()
    codes: tuple[e.SignInCodeIssued, ...] = ()
    recovery_hash: str = ""
    grants: tuple[Grant, ...] = ()
    passkeys: tuple[str, ...] = ()
    passkey_uses: tuple[e.PasskeyUsed, ...] = ()  # those whose challenge has not expired
    suspension: str | None = None  # the operator's reason
    name_locked: bool = False
    # An operator has issued it a token. That ended all else, so every later token, code and grant stems from that one.
    reissued: bool = False
    # By application: when a grant first let it read this player's hands, and the last commit at which one did.
    hands_granted: Mapping[str, tuple[Millis, Millis]] = field(default_factory=dict)

    @property
    def active(self) -> bool:
        return self.status == "active"

    @property
    def may_play(self) -> bool:
        return self.active and self.suspension is None

    def token_with(self, hash: str) -> Token | None:
        """The token that has this hash, or whose replacement has it."""
        return next((token for token in self.tokens if hash in (token.hash, token.next_hash)), None)

    def token(self, id: str) -> Token | None:
        return next((token for token in self.tokens if token.id == id), None)

    def grant(self, id: str) -> Grant | None:
        return next((grant for grant in self.grants if grant.id == id), None)

    def grant_with(self, access_hash: str) -> Grant | None:
        return next((grant for grant in self.grants if grant.token_with(access_hash)), None)

    @property
    def reading_hands(self) -> set[str]:
        """The applications that have a grant to read this player's hands."""
        return {each.application for each in self.grants if each.redeemed and each.allows_reading("hands")} - {""}

    def read_hands_between(self, start: Millis, end: Millis) -> list[str]:
        """The applications that a grant may have let read this player's hands at some time in that period."""
        return [
            application
            for application, (first, last) in self.hands_granted.items()
            if first <= end and (last >= start or application in self.reading_hands)
        ]

    def without_expired(self, now: Millis) -> "Account":
        tokens = tuple(token for token in self.tokens if token.live(now))
        codes = tuple(code for code in self.codes if now < code.expires_at)
        makers = {"", *(token.hash for token in tokens)}
        grants = tuple(
            each for each in self.grants if each.live(now) and (each.redeemed or each.consent.maker in makers)
        )
        uses = tuple(use for use in self.passkey_uses if now < use.challenge_expires_at)
        return replace(self, tokens=tokens, codes=codes, grants=grants, passkey_uses=uses)


def apply(account: Account | None, commit: Commit) -> Account:
    granted, reading = (dict(account.hands_granted), account.reading_hands) if account else ({}, set())
    for event in commit.events:
        if isinstance(event, e.Registered):
            account = Account(event.account, event.application)
        else:
            assert account
            account = _evolve(account, event, commit.at)
    assert account
    for application in reading | account.reading_hands:
        granted[application] = (granted[application][0] if application in granted else commit.at, commit.at)
    return replace(account.without_expired(commit.at), hands_granted=granted)


def _evolve(account: Account, event: Event, at: Millis) -> Account:
    match event:
        case e.TokenAdded(id, hash, scopes, created_at, expires_at, recovers, reads, by_passkey, by_operator):
            added = Token(id, hash, scopes, created_at, expires_at, recovers, reads, by_passkey)
            return replace(account, tokens=(*account.tokens, added), reissued=account.reissued or by_operator)
        case e.TokenEnded(id):
            return replace(account, tokens=tuple(token for token in account.tokens if token.id != id))
        case e.AllTokensEnded():
            return replace(account, tokens=(), codes=(), recovery_hash="", grants=(), passkeys=(), passkey_uses=())
        case e.Suspended(reason):
            return replace(account, suspension=reason)
        case e.SuspensionLifted():
            return replace(account, suspension=None)
        case e.NameLocked() | e.NameUnlocked():
            return replace(account, name_locked=isinstance(event, e.NameLocked))
        case e.ReplacementOffered(id, hash):
            return _with_token(account, id, next_hash=hash)
        case e.ReplacementUsed(id) if token := account.token(id):
            return _with_token(account, id, hash=token.next_hash, next_hash="", replaced_at=at)
        case e.SignInCodeIssued():
            return replace(account, codes=(*(code for code in account.codes if code.hash != event.hash), event))
        case e.SignInCodeUsed(hash):
            return replace(account, codes=tuple(code for code in account.codes if code.hash != hash))
        case e.RecoveryCodeIssued(hash):
            return replace(account, recovery_hash=hash)
        case e.RecoveryCodeUsed(id):
            return replace(_with_token(account, id, recovers=False), recovery_hash="")
        case e.PasskeyAdded(id):
            return replace(account, passkeys=(*account.passkeys, id))
        case e.PasskeyUsed():
            return replace(account, passkey_uses=(*account.passkey_uses, event))
        case e.PasskeyRemoved(id):
            return replace(account, passkeys=tuple(each for each in account.passkeys if each != id))
        case e.DeletionBegun():
            return Account(account.id, account.application, "deleting")
        case e.AccountDeleted():
            return replace(account, status="deleted")
    return replace(account, grants=evolve_grants(account.grants, event, at))


def _with_token(account: Account, id: str, **changes: Any) -> Account:
    tokens = tuple(replace(token, **changes) if token.id == id else token for token in account.tokens)
    return replace(account, tokens=tokens)
