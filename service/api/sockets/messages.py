"""The messages that a client sends on a socket.

They are msgspec's structs and not marshmallow's schemas, because marshmallow would add a tenth to the cost of a move.
"""

import re
from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

from domain.phrases import Phrase
from domain.rejections import Invalid
from service.api.bodies import json_of
from service.api.call import MAX_KEY_LENGTH
from service.common.fields import MAX_VERSION

Id: TypeAlias = Annotated[str, Meta(max_length=MAX_KEY_LENGTH)] | int | float | None
Version: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_VERSION)]

# msgspec's message starts with the fault, and names the member in backticks.
_MEMBER = re.compile(r"(?:field `|at `\$\.)([^`]{1,80})")


class Message(Struct, kw_only=True, forbid_unknown_fields=True, tag_field="type"):
    id: Annotated[Id, Meta(description="Of your choosing. The answer has it too.")] = None
    player: Annotated[str | None, Meta(description="With an application's key: as in `Mazzo-Player`.")] = None


class HelloMessage(Message, tag="hello"):
    """The first message. The answer's body is a `SocketGreeting`."""

    token: Annotated[str | None, Meta(description="A spectator gives none.")] = None
    lang: Annotated[str | None, Meta(description="The language of `text` and of problems, such as `it`.")] = None
    notices: Annotated[bool, Meta(description="Whether you are sent notices.")] = True


class FollowMessage(Message, tag="follow"):
    """Asks for a table's updates: one at once, and then all that follow."""

    table: str
    after: Annotated[Version, Meta(description="The last version that you have.")] = 0
    invite: str | None = None
    text: Annotated[bool, Meta(description="Gives each event its `text`.")] = False
    views: Annotated[
        Literal["whole", "turn"],
        Meta(description="With `turn`, an update's table is null unless you owe a move or the table has finished."),
    ] = "whole"


class UnfollowMessage(Message, tag="unfollow"):
    """No update of the table comes after the answer."""

    table: str


class MoveMessage(Message, tag="move"):
    """Makes a move. The answer's body is a `SocketCommit`, and comes once the move is on disk."""

    table: str
    move: Annotated[Any, Meta(extra_json_schema={"$ref": "#/components/schemas/Move"})]
    decision: Annotated[Version | None, Meta(description="The move is refused unless it still is the table's.")] = None
    key: Annotated[str | None, Meta(description="As in `Idempotency-Key`. A repeat may be sent by POST.")] = None
    signature: Annotated[str | None, Meta(description="As in `Mazzo-Signature`.")] = None


class PingMessage(Message, tag="ping"):
    """Is only answered. It lets a script in a browser, which sees no ping frames, find a dead connection."""


ClientMessage: TypeAlias = HelloMessage | FollowMessage | UnfollowMessage | MoveMessage | PingMessage

_DECODER: msgspec.json.Decoder[ClientMessage] = msgspec.json.Decoder(ClientMessage)


def read_message(raw: bytes) -> ClientMessage:
    try:
        return _DECODER.decode(raw)
    except (msgspec.DecodeError, RecursionError) as error:
        json_of(raw)  # raises what a route would, if it is not JSON
        member = _MEMBER.search(fault := str(error))
        why = Phrase("message_not_valid", cause=fault.partition(" - at ")[0][:200])
        raise Invalid({member[1] if member else "body": [why]}) from None


def id_in(raw: bytes) -> Id:
    """The id of a message that was refused, if it has a sound one."""
    try:
        return msgspec.json.decode(raw, type=_WithId).id
    except (msgspec.DecodeError, RecursionError):
        return None


class _WithId(Struct):
    id: Id = None
