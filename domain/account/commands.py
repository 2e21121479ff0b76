"""What can be asked of an account.

`sent_with` is the hash of the token that sent the request, or empty for an application's key.
"""

from dataclasses import dataclass
from typing import ClassVar

from domain.account.events import ConsentGiven, GrantTokensIssued, PasskeyUsed, SignInCodeIssued, TokenAdded
from domain.account.scopes import EVERYTHING
from domain.messages import Command
from domain.units import Millis

SENDERS = ("player", "client", "operator", "server")


@dataclass(frozen=True, slots=True)
class AccountCommand(Command):
    format = 3
    by: ClassVar[str] = "player"


@dataclass(frozen=True, slots=True)
class Register(AccountCommand):
    """A player's first token has the account's id as its own. An application's player gets no token."""

    type = "register"
    account: str
    hash: str = ""
    application: str = ""


@dataclass(frozen=True, slots=True)
class Migrate(AccountCommand):
    """Starts the stream of a player whom an earlier release kept as a record."""

    type = "migrate"
    by = "server"
    account: str
    application: str = ""
    tokens: tuple[TokenAdded, ...] = ()
    replacements: tuple[tuple[str, str], ...] = ()  # pairs of a token's id and its replacement's hash
    codes: tuple[SignInCodeIssued, ...] = ()
    recovery_hash: str = ""
    deleted: bool = False


@dataclass(frozen=True, slots=True)
class AddToken(AccountCommand):
    type = "add_token"
    sent_with: str
    token: str
    hash: str
    scopes: tuple[str, ...]
    expires_at: Millis | None = None
    reads: tuple[str, ...] = EVERYTHING


@dataclass(frozen=True, slots=True)
class OfferReplacement(AccountCommand):
    type = "offer_replacement"
    sent_with: str
    token: str
    hash: str


@dataclass(frozen=True, slots=True)
class UseToken(AccountCommand):
    """For the first use of a replacement, of a refreshed token, or of one that came from the recovery code."""

    type = "use_token"
    hash: str


@dataclass(frozen=True, slots=True)
class EndToken(AccountCommand):
    type = "end_token"
    token: str


@dataclass(frozen=True, slots=True)
class RevokeToken(EndToken):
    type = "revoke_token"
    by = "operator"


@dataclass(frozen=True, slots=True)
class RevokeAllTokens(AccountCommand):
    """Ends every token and code. With `new_hash`, the player gets one new token instead."""

    type = "revoke_all_tokens"
    by = "operator"
    added = {"marked": 3}
    new_hash: str = ""
    marked: bool = False  # the new token is recorded as the operator's. Earlier commits did not record that


@dataclass(frozen=True, slots=True)
class IssueSignInCode(AccountCommand):
    type = "issue_sign_in_code"
    sent_with: str
    code: SignInCodeIssued


@dataclass(frozen=True, slots=True)
class IssueRecoveryCode(AccountCommand):
    type = "issue_recovery_code"
    sent_with: str
    hash: str


@dataclass(frozen=True, slots=True)
class SignIn(AccountCommand):
    """Trades a sign-in code or the recovery code for a token."""

    type = "sign_in"
    code_hash: str
    token: str
    hash: str
    application_key: str = ""  # the hash of the key of the player's application


@dataclass(frozen=True, slots=True)
class AddPasskey(AccountCommand):
    type = "add_passkey"
    sent_with: str
    passkey: str


@dataclass(frozen=True, slots=True)
class SignInWithPasskey(AccountCommand):
    """The passkey's signature has been checked."""

    type = "sign_in_with_passkey"
    use: PasskeyUsed
    token: str
    hash: str


@dataclass(frozen=True, slots=True)
class RemovePasskey(AccountCommand):
    type = "remove_passkey"
    passkey: str


@dataclass(frozen=True, slots=True)
class GiveConsent(AccountCommand):
    type = "give_consent"
    sent_with: str
    consent: ConsentGiven


@dataclass(frozen=True, slots=True)
class RedeemCode(AccountCommand):
    type = "redeem_code"
    by = "client"
    family_hash: str
    tokens: GrantTokensIssued
    linked: bool = False


@dataclass(frozen=True, slots=True)
class Refresh(AccountCommand):
    type = "refresh"
    by = "client"
    refresh_hash: str
    tokens: GrantTokensIssued


@dataclass(frozen=True, slots=True)
class EndGrant(AccountCommand):
    type = "end_grant"
    grant: str


@dataclass(frozen=True, slots=True)
class GiveUpGrant(EndGrant):
    type = "give_up_grant"
    by = "client"


@dataclass(frozen=True, slots=True)
class RevokeGrant(EndGrant):
    """For a code or refresh token that was used again, an application that was suspended, or a link that moved."""

    type = "revoke_grant"
    by = "server"


@dataclass(frozen=True, slots=True)
class Moderate(AccountCommand):
    """A member that is None stays as it is."""

    type = "moderate"
    by = "operator"
    reason: str
    suspended: bool | None = None
    name_locked: bool | None = None


@dataclass(frozen=True, slots=True)
class BeginDeletion(AccountCommand):
    type = "begin_deletion"


@dataclass(frozen=True, slots=True)
class FinishDeletion(AccountCommand):
    type = "finish_deletion"
    by = "server"


COMMANDS = (
    *(Register, Migrate, AddToken, OfferReplacement, UseToken, EndToken, RevokeToken, RevokeAllTokens),
    *(AddPasskey, SignInWithPasskey, RemovePasskey),
    *(GiveConsent, RedeemCode, Refresh, EndGrant, GiveUpGrant, RevokeGrant),
    *(IssueSignInCode, IssueRecoveryCode, SignIn, Moderate, BeginDeletion, FinishDeletion),
)
