"""Typed events and commands to and from their stored JSON.

An event that was stored once must encode to the same bytes for ever, because an audit compares them. So a member
that has its default is left out, and a type can gain members that have one.
"""

from collections.abc import Collection, Iterable
from dataclasses import MISSING, fields
from functools import cache
from typing import Any, get_args, get_type_hints

import msgspec

from domain.messages import Cause, Command, Commit, Event
from domain.signatures import Signature, Via
from domain.units import Json
from service.common.times import parse_time

_SENDER: Any = tuple[str, int | None]
_EVIDENCE: Any = tuple[Signature | None, Via | None, str | None]
_EVIDENCE_MEMBERS = ("signature", "via", "sender")

EVIDENCE_FORMAT = 3  # the first export format in which a cause can have those members


class Codec:
    """Reads the events and commands of one kind of stream, by their stored names."""

    def __init__(
        self, events: Iterable[type[Event]], commands: Iterable[type[Command]], senders: Collection[str]
    ) -> None:
        self.events = {kind.type: kind for kind in events}
        self.commands = {kind.type: kind for kind in commands}
        self.senders = senders

    def event(self, stored: Json) -> Event:
        return msgspec.convert(stored["data"], self.events[stored["type"]])

    def command(self, body: Json) -> Command:
        return msgspec.convert(body, self.commands[body["type"]])

    def cause(self, stored: Json) -> Cause:
        by, seat = msgspec.convert((stored["by"], stored["seat"]), _SENDER)
        if by not in self.senders:
            raise ValueError(by)
        evidence = msgspec.convert([*map(stored.get, _EVIDENCE_MEMBERS)], _EVIDENCE)
        return Cause(by, seat, self.command(stored["move"]), *evidence)

    def commit(self, stored: list[Json]) -> Commit:
        return Commit(self.cause(stored[0]["cause"]), parse_time(stored[0]["at"]), [*map(self.event, stored)])

    @property
    def newest_format(self) -> int:
        kinds: list[type[Event | Command]] = [*self.events.values(), *self.commands.values()]
        return max(format for kind in kinds for format in (kind.format, *kind.added.values()))


def members_of(message: Any) -> Json:
    """An event's or a command's members as JSON, without those that have their default value."""
    members: Json = msgspec.to_builtins(message)
    for name, default in _defaults(message.__class__).items():
        if getattr(message, name) == default:
            del members[name]
    for name in _holding_messages(message.__class__) & members.keys():
        # What a command holds is stored with its defaults, except those of members that it gained later.
        value = getattr(message, name)
        pairs = zip(value, members[name], strict=True) if isinstance(value, tuple) else [(value, members[name])]
        for inner, stored in pairs:
            for added in inner.added.keys() - members_of(inner).keys():
                del stored[added]
    return members


def command_body(command: Command) -> Json:
    return {"type": command.type, **members_of(command)}


def cause_json(cause: Cause) -> Json:
    stored: Json = {"by": cause.by, "seat": cause.seat, "move": command_body(cause.move)}
    if cause.signature or cause.via:
        stored |= {name: msgspec.to_builtins(value) for name in _EVIDENCE_MEMBERS if (value := getattr(cause, name))}
    return stored


def format_of_cause(cause: Cause) -> int:
    return max(format_of(cause.move), EVIDENCE_FORMAT if cause.signature or cause.via else 1)


def format_of(message: Any) -> int:
    """The first export format whose verifiers know all that this message holds."""
    format: int = message.format
    for name, since in message.added.items():
        if getattr(message, name) != _defaults(message.__class__)[name]:
            format = max(format, since)
    return format


@cache
def _defaults(kind: type) -> dict[str, object]:
    return {field.name: field.default for field in fields(kind) if field.default is not MISSING}


@cache
def _holding_messages(kind: type) -> frozenset[str]:
    """The members that can gain members of their own. Few types have any, and this is on the path of every move."""
    hints = get_type_hints(kind)
    forms = {field.name: (hints[field.name], *get_args(hints[field.name])) for field in fields(kind)}
    return frozenset(name for name in forms if any(hasattr(each, "added") for each in forms[name]))
