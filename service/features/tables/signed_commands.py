"""What a player signs for each of a table's commands, as docs/fairness.md defines it."""

from typing import Any

from domain.messages import Cause, Move
from domain.rejections import Forbidden
from domain.table import commands as c
from domain.table.events import TableCreated
from domain.table.state import Table
from domain.units import Json
from service.eventsourcing.codec import command_body, members_of
from service.eventsourcing.signed_commands import Statement

_TERMS = ("game", "options", "stake", "book", "turn_seconds", "forfeit", "commitment")
_FLAGS = ("rated", "substitutes", "sealed", "needs_signatures")


def statement_of(table: Table[Any], cause: Cause, sender: str | None) -> Statement | None:
    """`sender` matters only where the command does not show who sent it."""
    if cause.by != "player":
        return None
    command, uses, required = cause.move, table.key_uses, table.terms.needs_signatures
    if isinstance(command, Move):
        assert cause.seat is not None
        seated, decision = table.seats[cause.seat], table.decisions[cause.seat]
        assert seated
        return None if seated.bot else Statement(seated.player, command_body(command), uses, required, decision or 0)
    seats_a_bot = isinstance(command, c.Sit) and bool(command.bot)
    records_sender = seats_a_bot or cause.seat is None
    player = _sender(table, cause, sender) if records_sender else table.player_behind(cause)
    members = {"type": command.type, "player": player, **_targets(table, cause)}
    server_may_send = seats_a_bot or isinstance(command, c.Leave | c.Decline | c.Cancel)
    return Statement(player, members, uses, required, 0, server_may_send, records_sender)


def _sender(table: Table[Any], cause: Cause, sender: str | None) -> str | None:
    creator, only_the_creator = table.terms.creator, isinstance(cause.move, c.Cancel | c.RemovePlayer)
    if sender not in (None, creator) and (only_the_creator or table.seat_of(sender) is None):
        raise Forbidden("wrong_sender", command=cause.move.type)
    return creator if only_the_creator else sender


def _targets(table: Table[Any], cause: Cause) -> Json:
    match cause.move:
        case c.Sit(entropy=entropy, entropy_hash=entropy_hash, bot=bot):
            return {"entropy": entropy, "entropy_hash": entropy_hash, "bot": bot, "terms": _terms(table.terms)}
        case c.Decline():
            return {"type": c.Leave.type}  # one request does either, and its sender cannot know which
        case c.Reserve(reserved):
            return {"reserved": reserved}
        case c.RemovePlayer(seat) if occupant := table.seats[seat]:
            return {"seat": seat, "occupant": occupant.player}
    return {}


def _terms(terms: TableCreated) -> Json:
    stored = members_of(terms)
    return {name: stored.get(name) for name in _TERMS} | {name: stored.get(name, False) for name in _FLAGS}
