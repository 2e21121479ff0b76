"""Checks the signature and the marks of each commit in an export, and counts who signed what."""

from collections.abc import Sequence

from domain.messages import Cause
from domain.phrases import Phrase
from domain.rejections import Rejection
from domain.units import Json
from service.audit.deciding import quote
from service.eventsourcing import signed_commands
from service.eventsourcing.evidence import Evidence, FirstUse, Mark, Signer
from service.eventsourcing.report import Unsound
from service.eventsourcing.signed_commands import Statement


class Signers:
    def __init__(self, id: str, events: Sequence[Json], evidence: Evidence) -> None:
        self.id = id
        self.events = events
        self.evidence = evidence

    def add(self, version: int, cause: Cause, statement: Statement | None) -> None:
        """For the commit that starts at `version`. Raises `Unsound` if no server could have recorded its cause."""
        if not _fits(cause, statement):
            raise Unsound(version, Phrase("cause_not_canonical"), None, quote(self.events[version - 1]["cause"]))
        if statement:
            try:
                signed_commands.check(self.id, version - 1, cause, statement, self._hash_at)
            except Rejection as refusal:
                found = quote(self.events[version - 1]["cause"])
                raise Unsound(version, Phrase("not_the_players_command", why=refusal.phrase.id), None, found) from None
            if statement.player:
                self._count(version, cause, statement.player)
        if cause.by == "operator" or cause.via:
            opener = getattr(cause.move, "creator", None) or getattr(cause.move, "treasurer", None)
            player = statement.player if statement else opener if cause.via else None
            self.evidence.operator.append(Mark(version, cause.move.type, player, cause.via))

    def _count(self, version: int, cause: Cause, player: str) -> None:
        signer = self.evidence.signers.setdefault(player, Signer())
        if not cause.signature:
            signer.unsigned += 1
            return
        signer.signed += 1
        if (key := cause.signature.key) not in signer.keys:
            signer.keys.append(key)
            self.evidence.first_uses.append(FirstUse(self.events[version - 1]["at"], version, player, key))

    def _hash_at(self, version: int) -> str:
        return str(self.events[version - 1].get("hash"))


def _fits(cause: Cause, statement: Statement | None) -> bool:
    """Whether the cause has only the members that its command can have."""
    if statement is None:
        return not (cause.signature or cause.sender or cause.via == "server" or (cause.via and cause.by != "player"))
    if cause.via == "server":
        return statement.required and not (cause.signature or cause.sender)
    return bool(cause.sender) == (statement.records_sender and bool(cause.signature or cause.via))
