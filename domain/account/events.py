"""What happens to an account. No event holds a name, an address or a secret. The only text is the operator's."""

from dataclasses import dataclass

from domain.account.scopes import EVERYTHING
from domain.messages import Event
from domain.units import Millis


@dataclass(frozen=True, slots=True)
class AccountEvent(Event):
    format = 3


@dataclass(frozen=True, slots=True)
class Registered(AccountEvent):
    type = "registered"
    account: str
    application: str = ""  # the id of the application that made the player


@dataclass(frozen=True, slots=True)
class TokenAdded(AccountEvent):
    type = "token_added"
    added = {"reads": 3, "by_passkey": 3, "by_operator": 3}
    token: str
    hash: str
    scopes: tuple[str, ...]
    created_at: Millis | None  # the first release kept no time
    expires_at: Millis | None = None
    recovers: bool = False  # it came from the recovery code, which its first use spends
    reads: tuple[str, ...] = EVERYTHING
    by_passkey: bool = False
    by_operator: bool = False


@dataclass(frozen=True, slots=True)
class TokenEnded(AccountEvent):
    type = "token_ended"
    token: str


@dataclass(frozen=True, slots=True)
class AllTokensEnded(AccountEvent):
    """Every code, grant and passkey ends too."""

    type = "all_tokens_ended"


@dataclass(frozen=True, slots=True)
class ReplacementOffered(AccountEvent):
    """The old token works until its replacement is first used, so a lost reply locks nobody out."""

    type = "replacement_offered"
    token: str
    hash: str


@dataclass(frozen=True, slots=True)
class ReplacementUsed(AccountEvent):
    type = "replacement_used"
    token: str


@dataclass(frozen=True, slots=True)
class SignInCodeIssued(AccountEvent):
    """The code works only while the token or key whose hash is `maker` does."""

    type = "sign_in_code_issued"
    added = {"reads": 3}
    hash: str
    maker: str
    expires_at: Millis
    scopes: tuple[str, ...]
    token_expires_at: Millis | None = None
    reads: tuple[str, ...] = EVERYTHING


@dataclass(frozen=True, slots=True)
class SignInCodeUsed(AccountEvent):
    type = "sign_in_code_used"
    hash: str


@dataclass(frozen=True, slots=True)
class RecoveryCodeIssued(AccountEvent):
    type = "recovery_code_issued"
    hash: str


@dataclass(frozen=True, slots=True)
class RecoveryCodeUsed(AccountEvent):
    type = "recovery_code_used"
    token: str


@dataclass(frozen=True, slots=True)
class PasskeyAdded(AccountEvent):
    """Its public key and its name are a document."""

    type = "passkey_added"
    passkey: str


@dataclass(frozen=True, slots=True)
class PasskeyUsed(AccountEvent):
    """The challenge is remembered until it expires, so that its signature works once."""

    type = "passkey_used"
    passkey: str
    challenge_hash: str
    challenge_expires_at: Millis


@dataclass(frozen=True, slots=True)
class PasskeyRemoved(AccountEvent):
    type = "passkey_removed"
    passkey: str


@dataclass(frozen=True, slots=True)
class ConsentGiven(AccountEvent):
    """The player lets a client in. The grant lapses unless the client redeems its code in time."""

    type = "consent_given"
    added = {"maker": 3}
    grant: str
    scope: tuple[str, ...]  # by OAuth's names
    code_hash: str
    code_expires_at: Millis
    challenge: str = ""  # PKCE's. A device's code has none
    application: str = ""  # empty for a public client
    suspensions: int = 0  # how often the application had been suspended. One more suspension ends the grant
    expires_at: Millis | None = None  # that of the token that gave the consent
    maker: str = ""  # that token's hash. Until the code is redeemed, the grant ends with that token


@dataclass(frozen=True, slots=True)
class CodeRedeemed(AccountEvent):
    """Every refresh token of a grant holds one more secret, the same in all, by which an old one is recognised."""

    type = "code_redeemed"
    grant: str
    family_hash: str
    linked: bool = False  # the application may act as the player, with its own key


@dataclass(frozen=True, slots=True)
class GrantTokensIssued(AccountEvent):
    """They take the place of any that were issued for the same refresh token, and have not been used."""

    type = "grant_tokens_issued"
    grant: str
    access_hash: str
    refresh_hash: str
    scope: tuple[str, ...]
    expires_at: Millis


@dataclass(frozen=True, slots=True)
class GrantTokensUsed(AccountEvent):
    """The client has shown that it got the newest tokens, so the refresh token before them is spent."""

    type = "grant_tokens_used"
    grant: str


@dataclass(frozen=True, slots=True)
class GrantEnded(AccountEvent):
    type = "grant_ended"
    grant: str


@dataclass(frozen=True, slots=True)
class Suspended(AccountEvent):
    """The player may not play, or make anything. Their tokens go on working, for reading and for settling books."""

    type = "suspended"
    reason: str


@dataclass(frozen=True, slots=True)
class SuspensionLifted(AccountEvent):
    type = "suspension_lifted"


@dataclass(frozen=True, slots=True)
class NameLocked(AccountEvent):
    type = "name_locked"


@dataclass(frozen=True, slots=True)
class NameUnlocked(AccountEvent):
    type = "name_unlocked"


@dataclass(frozen=True, slots=True)
class DeletionBegun(AccountEvent):
    """Every token and code ends, and nothing new may name the account."""

    type = "deletion_begun"


@dataclass(frozen=True, slots=True)
class AccountDeleted(AccountEvent):
    """The player has left every table and book, and all that was personal is erased."""

    type = "account_deleted"


EVENTS = (
    *(Registered, TokenAdded, TokenEnded, AllTokensEnded, ReplacementOffered, ReplacementUsed),
    *(PasskeyAdded, PasskeyUsed, PasskeyRemoved),
    *(ConsentGiven, CodeRedeemed, GrantTokensIssued, GrantTokensUsed, GrantEnded),
    *(Suspended, SuspensionLifted, NameLocked, NameUnlocked),
    *(SignInCodeIssued, SignInCodeUsed, RecoveryCodeIssued, RecoveryCodeUsed, DeletionBegun, AccountDeleted),
)
