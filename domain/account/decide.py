"""Judges a command to an account: the events that it causes, or a rejection."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from domain.account import commands as c
from domain.account import events as e
from domain.account.granting import decide_grant
from domain.account.scopes import SCOPES, ScopeNeeded, in_order, reads_of, scope_to_read
from domain.account.state import Account
from domain.account.tokens import Token
from domain.messages import Event
from domain.rejections import InvalidToken, LimitReached, NotFound
from domain.units import Millis

MOST_TOKENS = 20
MOST_PASSKEYS = 20
CODE_LASTS: Millis = 10 * 60 * 1000


class Powers(NamedTuple):
    scopes: tuple[str, ...]
    expires_at: Millis | None
    reads: tuple[str, ...]


class NoSuchPlayer(NotFound):
    def __init__(self) -> None:
        super().__init__("no_such_player")


class InvalidCode(InvalidToken):
    def __init__(self) -> None:
        super().__init__("code_not_valid")


class InvalidPasskey(InvalidToken):
    def __init__(self) -> None:
        super().__init__("passkey_not_valid")


def decide(account: Account | None, command: c.AccountCommand, now: Millis) -> Sequence[Event]:
    """Returns the command's events, or none if the command has already been carried out."""
    match command:
        case c.Register() | c.Migrate() if account:
            return []
        case c.Register(id, hash, application):
            return [e.Registered(id, application), *([e.TokenAdded(id, hash, SCOPES, now)] if hash else [])]
        case c.Migrate():
            return _migrate(command)
        case c.BeginDeletion() if account:
            return [e.DeletionBegun()] if account.active else []
        case c.FinishDeletion() if account:
            return [e.AccountDeleted()] if account.status == "deleting" else []
        case c.UseToken(hash) if account:
            return _first_use(account, hash)
    if not (account and account.active):
        raise InvalidCode if isinstance(command, c.SignIn) else NoSuchPlayer
    return _change(account.without_expired(now), command, now)


def within(maker: Token, scopes: Collection[str], reads: Collection[str] | None, expires_at: Millis | None) -> Powers:
    """The powers of a token that `maker` makes, which may not exceed its own. With no `reads`, it has the maker's."""
    needed = ("account", *scopes, *map(scope_to_read, reads or ()))
    for scope in scopes:
        if scope not in maker.scopes:
            raise ScopeNeeded(needed, "scope_needed", scope=scope)
    for read in reads or ():
        if read not in maker.reads:
            raise ScopeNeeded(needed, "read_needed", read=read)
    if maker.expires_at and expires_at and expires_at > maker.expires_at:
        raise ScopeNeeded(needed, "token_outlasts_its_maker")
    all_reads = maker.reads if reads is None else reads_of(scopes, reads)
    return Powers(in_order(scopes), expires_at or maker.expires_at, all_reads)


def _change(account: Account, command: c.AccountCommand, now: Millis) -> Sequence[Event]:
    match command:
        case c.AddToken(sent_with, id, hash, scopes, expires_at, reads):
            _sender(account, sent_with)
            added = e.TokenAdded(id, hash, scopes, now, expires_at, reads=reads)
            return [] if account.token(id) else _add(account, added)
        case c.OfferReplacement(sent_with, id, hash):
            _sender(account, sent_with)
            return [e.ReplacementOffered(id, hash)]
        case c.EndToken(id):
            if not account.token(id):
                raise NotFound("no_such_token")
            return [e.TokenEnded(id)]
        case c.RevokeAllTokens(new_hash, marked):
            issued = e.TokenAdded(account.id, new_hash, SCOPES, now, by_operator=marked)
            return [e.AllTokensEnded(), issued] if new_hash else [e.AllTokensEnded()]
        case c.IssueSignInCode(sent_with, code):
            _sender(account, sent_with)
            return [code]
        case c.IssueRecoveryCode(sent_with, hash):
            return _issue_recovery_code(account, _sender(account, sent_with), hash)
        case c.SignIn():
            return _sign_in(account, command, now)
        case c.AddPasskey(sent_with, id):
            return _add_passkey(account, _sender(account, sent_with), id)
        case c.SignInWithPasskey():
            return _sign_in_with_passkey(account, command, now)
        case c.RemovePasskey(id):
            if id not in account.passkeys:
                raise NotFound("no_such_passkey")
            return [e.PasskeyRemoved(id)]
        case c.Moderate():
            return _moderate(account, command)
        case c.GiveConsent(sent_with):
            _sender(account, sent_with)
    return decide_grant(account, command, now)


def _sender(account: Account, sent_with: str) -> Token | None:
    """The token that sent the command, or None for an application's key.

    A cache may have accepted a token that has just ended, so the token is checked again here.
    """
    if sent_with and not account.token_with(sent_with):
        raise InvalidToken("token_ended")
    return account.token_with(sent_with) if sent_with else None


def _add(account: Account, added: e.TokenAdded) -> list[Event]:
    if len(account.tokens) >= MOST_TOKENS:
        raise LimitReached("too_many_tokens", most=MOST_TOKENS)
    return [added]


def _first_use(account: Account, hash: str) -> list[Event]:
    if not (token := account.token_with(hash)):
        return [e.GrantTokensUsed(grant.id) for grant in account.grants if grant.awaits_first_use_of(hash)]
    replaced = [e.ReplacementUsed(token.id)] if token.hash != hash else []
    return [*replaced, *([e.RecoveryCodeUsed(token.id)] if token.recovers else [])]


def _issue_recovery_code(account: Account, maker: Token | None, hash: str) -> list[Event]:
    if maker and not maker.is_full:
        raise ScopeNeeded(SCOPES, "recovery_needs_a_full_token")
    ended = _end_unused_recoveries(account)
    if len(account.tokens) - len(ended) > MOST_TOKENS:  # otherwise repeated recoveries would add tokens without end
        raise LimitReached("too_many_tokens_for_recovery", most=MOST_TOKENS)
    return [*ended, e.RecoveryCodeIssued(hash)]


def _sign_in(account: Account, command: c.SignIn, now: Millis) -> list[Event]:
    if command.code_hash == account.recovery_hash:
        return [*_end_unused_recoveries(account), e.TokenAdded(command.token, command.hash, SCOPES, now, None, True)]
    code = next((code for code in account.codes if code.hash == command.code_hash), None)
    if code is None or code.maker not in (command.application_key, *(token.hash for token in account.tokens)):
        raise InvalidCode
    added = e.TokenAdded(command.token, command.hash, code.scopes, now, code.token_expires_at, reads=code.reads)
    return [e.SignInCodeUsed(code.hash), *_add(account, added)]


def require_may_add_passkey(account: Account, maker: Token | None) -> None:
    if maker and not maker.is_full:
        raise ScopeNeeded(SCOPES, "passkey_needs_a_full_token")
    if len(account.passkeys) >= MOST_PASSKEYS:
        raise LimitReached("too_many_passkeys", most=MOST_PASSKEYS)


def _add_passkey(account: Account, maker: Token | None, id: str) -> list[Event]:
    repeated = id in account.passkeys
    require_may_add_passkey(replace(account, passkeys=()) if repeated else account, maker)
    return [] if repeated else [e.PasskeyAdded(id)]


def _sign_in_with_passkey(account: Account, command: c.SignInWithPasskey, now: Millis) -> list[Event]:
    """A way back in must work with the most tokens allowed. It then ends the oldest that a passkey gave, if any did."""
    use = command.use
    if account.token(command.token):
        return []
    spent = any(each.challenge_hash == use.challenge_hash for each in account.passkey_uses)
    if spent or use.passkey not in account.passkeys or now >= use.challenge_expires_at:
        raise InvalidPasskey
    oldest = (
        [token.id for token in account.tokens if token.by_passkey][:1] if len(account.tokens) >= MOST_TOKENS else []
    )
    return [use, *map(e.TokenEnded, oldest), e.TokenAdded(command.token, command.hash, SCOPES, now, by_passkey=True)]


def _moderate(account: Account, command: c.Moderate) -> list[Event]:
    events: list[Event] = []
    if command.suspended is not None and account.suspension != (command.reason if command.suspended else None):
        events.append(e.Suspended(command.reason) if command.suspended else e.SuspensionLifted())
    if command.name_locked not in (None, account.name_locked):
        events.append(e.NameLocked() if command.name_locked else e.NameUnlocked())
    return events


def _end_unused_recoveries(account: Account) -> list[Event]:
    return [e.TokenEnded(token.id) for token in account.tokens if token.recovers]


def _migrate(command: c.Migrate) -> list[Event]:
    events: list[Event] = [e.Registered(command.account, command.application)]
    # An earlier release's deletion could leave seats and copies behind, so the deletion is run again.
    if command.deleted:
        return [*events, e.DeletionBegun()]
    events += [*command.tokens, *(e.ReplacementOffered(*each) for each in command.replacements), *command.codes]
    return [*events, *([e.RecoveryCodeIssued(command.recovery_hash)] if command.recovery_hash else [])]
