"""Personal invitations to register. A code is its invitation's id, a dot and a secret.

The invited player's account takes the invitation's id. So the account's first commit is what spends the code, and no
crash or race can give two accounts, or spend the code and give none.
"""

from domain.rejections import NotFound
from domain.units import Json, Millis
from service.common.text import same_secret
from service.common.times import format_time, parse_time
from service.eventsourcing.clock import Clock
from service.eventsourcing.documents import DocumentKind, JsonDocuments
from service.features.operator_log.log import OperatorLog
from service.features.players.accounts import Accounts
from service.features.players.authentication import hash_of
from service.features.players.commands import credential, id_from

# `note` says whom it is for, so the deletion of that player's account removes the invitation.
INVITATIONS = DocumentKind("invitations", "server", personal=False)
LASTS: Millis = 30 * 24 * 60 * 60 * 1000


class SavedInvitations(JsonDocuments):
    kind = INVITATIONS


class Invitations:
    def __init__(self, saved: SavedInvitations, accounts: Accounts, operator_log: OperatorLog, clock: Clock) -> None:
        self.saved = saved
        self.accounts = accounts
        self.operator_log = operator_log
        self.clock = clock

    def create(self, secret: str, note: str | None, reason: str | None) -> str:
        id, now = id_from(secret), self.clock.now()
        times = {"created_at": format_time(now), "expires_at": format_time(now + LASTS)}
        self.saved.add("", {"id": id, "hash": hash_of(credential(id, secret)), "note": note, **times})
        self.operator_log.record("create_invitation", id, reason)
        return id

    def withdraw(self, id: str, reason: str | None) -> None:
        self.get(id)
        self.operator_log.record("withdraw_invitation", id, reason)  # first, because a repeat finds no invitation
        self.saved.remove("", id)

    def get(self, id: str) -> Json:
        if invitation := self.saved.get("", id):
            return self.shown(invitation)
        raise NotFound("no_such_invitation")

    def with_code(self, code: str) -> Json | None:
        invitation = self.saved.get("", code.partition(".")[0])
        return self.shown(invitation) if invitation and same_secret(hash_of(code), invitation["hash"]) else None

    def shown(self, invitation: Json) -> Json:
        used, expired = self.accounts.read(invitation["id"]), parse_time(invitation["expires_at"]) <= self.clock.now()
        return {
            **{name: invitation[name] for name in ("id", "note", "created_at", "expires_at")},
            "status": "used" if used else "expired" if expired else "open",
            "player": invitation["id"] if used else None,
            "player_name": self.accounts.players.name(invitation["id"]) if used else None,
        }
