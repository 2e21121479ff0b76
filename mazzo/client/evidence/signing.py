"""Signs a command, sends it, and records its answer."""

from collections.abc import Callable
from typing import Any, TypeAlias

from mazzo.client.errors import MovedOn, Refused
from mazzo.client.evidence.crypto import Json
from mazzo.client.evidence.device import Party
from mazzo.client.evidence.journal import ACKNOWLEDGED, Journal, Place, Signed

# It is given the body, the idempotency key and the signature, and returns the reply's JSON.
Send: TypeAlias = Callable[[Any, str | None, str | None], Any]

MOST_SIGNATURES = 8  # of one request, while other processes that have this key get in first


def request_name(route: str, key: str | None) -> str:
    return f"{route} {key}" if key else route


def key_of(request: str) -> str | None:
    return request.partition(" ")[2] or None


def sign(
    party: Party, journal: Journal, request: str, statement: Json, place: Place, asked: str | None = None
) -> Signed:
    signature = party.device.key_of(statement.get("player") or party.player).sign(journal.id, *place, statement)
    return journal.add_command(request, statement, place, signature, asked)


def deliver(party: Party, journal: Journal, command: Signed, body: object, send: Send) -> Any:
    try:
        reply = send(body, key_of(command.request), command.signature)
    except Refused as refusal:
        if refusal.code == "unknown_version" and journal.kind == "table":
            party.note_loss(journal.id, 0)
        journal.answer(command, refusal.code)
        raise
    journal.answer(command, ACKNOWLEDGED, _version_in(reply))
    return reply


def send_signed(
    party: Party,
    journal: Journal,
    request: str,
    statement: Json,
    body: object,
    send: Send,
    *,
    seen: Callable[[], Place],
    newest: Callable[[], Place],
) -> Any:
    """It signs at `seen`, and again at `newest` if that was too old.

    A repeated request gets its first signature again, because a server could use each of two.
    """
    command = journal.last_signed(request) if key_of(request) else None
    if not command or command.statement != statement or command.answer == "unknown_version" or command.taken_back:
        command = sign(party, journal, request, statement, seen())
    for _ in range(MOST_SIGNATURES - 1):
        try:
            return deliver(party, journal, command, body, send)
        except Refused as refusal:
            if refusal.problem.get("reason") != "signature_too_old" or (place := newest()).version <= command.version:
                raise
        command = sign(party, journal, request, statement, place)
    return deliver(party, journal, command, body, send)


def moved_on(decision: int | None) -> MovedOn:
    """What the server would answer, for a move that it is not safe to send."""
    code = "not_your_turn" if decision is None else "stale_decision"
    detail = "The table does not ask for that move now."
    return MovedOn({"type": "about:blank", "title": "Conflict", "status": 409, "code": code, "detail": detail})


def _version_in(reply: object) -> int | None:
    if not isinstance(reply, dict):
        return None
    version = (reply["table"] if isinstance(reply.get("table"), dict) else reply).get("version")
    return version if type(version) is int else None
