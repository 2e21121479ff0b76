"""Typed events and moves to and from their stored JSON."""

from collections.abc import Iterable
from dataclasses import fields
from functools import cache
from typing import Any, Literal

import msgspec

from domain.messages import Event, Move
from domain.table.commands import Cause
from domain.units import Json

_SENDER: Any = tuple[Literal["player", "clock", "operator"], int | None]


class Codec:
    """Reads the events and moves of one kind of stream, by their stored names."""

    def __init__(self, events: Iterable[type[Event]], moves: Iterable[type[Move]]) -> None:
        self.events = {kind.type: kind for kind in events}
        self.moves = {kind.type: kind for kind in moves}

    def event(self, stored: Json) -> Event:
        return msgspec.convert(stored["data"], self.events[stored["type"]])

    def move(self, body: Json) -> Move:
        return msgspec.convert(body, self.moves[body["type"]])

    def cause(self, stored: Json) -> Cause:
        by, seat = msgspec.convert((stored["by"], stored["seat"]), _SENDER)
        return Cause(by, seat, self.move(stored["move"]))


def event_data(event: Event) -> Json:
    data: Json = msgspec.to_builtins(event)
    return data


def move_body(move: Move) -> Json:
    return {"type": move.type, **members_of(move)}


def members_of(instance: object) -> Json:
    """A dataclass's members, less those that default to None and are None."""
    members: Json = msgspec.to_builtins(instance)
    kind: type = instance.__class__
    for name in _optional_members(kind):
        if members[name] is None:
            del members[name]
    return members


def cause_json(cause: Cause) -> Json:
    return {"by": cause.by, "seat": cause.seat, "move": move_body(cause.move)}


@cache
def _optional_members(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind) if field.default is None)
