"""Each passkey's public key and name. The account's events say which passkeys count."""

from collections.abc import Iterator

from domain.account.events import AllTokensEnded, PasskeyRemoved
from domain.account.state import Account
from service.eventsourcing.documents import DocumentKind, JsonDocuments
from service.eventsourcing.reactors import Change, Reactor, Trigger
from service.features.players.accounts import Accounts

PASSKEYS = DocumentKind("passkeys", "player", personal=True)


class SavedPasskeys(JsonDocuments):
    kind = PASSKEYS


def _a_passkey_goes(change: Change[Account]) -> Iterator[Trigger]:
    if any(isinstance(event, PasskeyRemoved | AllTokensEnded) for event in change.commit.events):
        yield Trigger((change.after.version,))


def erase_removed(id: str, _: int, saved: SavedPasskeys, accounts: Accounts) -> None:
    # A document is stored after its passkey's commit, so an account that is read after it has that passkey.
    stored, account = saved.ids(id), accounts.read(id)
    for passkey in stored:
        if account and passkey not in account.passkeys:
            saved.remove(id, passkey)


REMOVED_PASSKEYS = Reactor("passkeys", erase_removed, "books", 10, {"account": _a_passkey_goes}, at_once=True)
