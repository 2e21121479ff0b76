"""Checks who sent a command, as docs/fairness.md defines it. The server and the audit use the same check."""

import re
from collections.abc import Callable
from typing import NamedTuple

from domain.messages import Cause
from domain.rejections import BadSignature, LimitReached, SignatureRequired, UnknownVersion
from domain.signatures import MOST_KEYS, KeyUses, Signature, Via
from domain.units import Json
from service.common.signing import is_signed
from service.eventsourcing.chain import canonical

_HEADER = re.compile(r"([0-9a-f]{64})\.([1-9][0-9]{0,14})\.([0-9a-f]{128})")


class Origin(NamedTuple):
    """The request that a command came in. A command that the server makes itself has none."""

    sender: str
    signature: str | None = None  # as in the header. It is parsed late, since a repeated request needs none
    via: Via | None = None


class Statement(NamedTuple):
    """What a player signs for a command, and what its stream asks of the signature."""

    player: str | None  # None if nothing records who sent it
    members: Json
    key_uses: KeyUses
    required: bool
    decision: int = 0
    server_may_send: bool = False  # as when a player is suspended or deleted
    records_sender: bool = False


def attributed(cause: Cause, statement: Statement | None, origin: Origin | None) -> Cause:
    """The cause, with its signature and what else shows how it came."""
    if statement is None:
        return cause._replace(via=origin.via) if origin and cause.by == "player" else cause
    if origin is None:
        return cause._replace(via="server") if statement.required else cause
    signature = None if origin.signature is None else parsed(origin.signature)
    sender = origin.sender if statement.records_sender and (signature or origin.via) else None
    return cause._replace(signature=signature, via=origin.via, sender=sender)


def parsed(header: str) -> Signature:
    if not (parts := _HEADER.fullmatch(header.strip().lower())):
        raise BadSignature("signature_malformed")
    return Signature(parts[1], int(parts[2]), parts[3])


def check(id: str, version: int, cause: Cause, statement: Statement, hash_at: Callable[[int], str]) -> None:
    """Raises unless the stream, at `version`, can take this cause."""
    if (signature := cause.signature) is None:
        if statement.required and not (cause.via == "server" and statement.server_may_send):
            raise SignatureRequired
        return
    if signature.version > version:
        raise UnknownVersion("unknown_version", version=version)
    if signature.version < (least := max(1, statement.decision, statement.key_uses.versions.get(signature.key, 0))):
        raise BadSignature("signature_too_old", version=least)
    if not statement.key_uses.has_room_for(signature.key, statement.player):
        raise LimitReached("too_many_keys", most=MOST_KEYS)
    members = canonical({name: value for name, value in statement.members.items() if value is not None}).decode()
    signed = {"key": signature.key, "value": signature.value}
    if not is_signed(signed, "command", id, signature.version, hash_at(signature.version), members):
        raise BadSignature("signature_does_not_fit", version=signature.version)
