"""The messages that the server sends on a socket."""

from marshmallow import fields, validate

from service.api.schemas.tables import Update
from service.common.fields import Described, Problem, Reply, about, number, ref, text


def _player() -> fields.String:
    return fields.String(metadata=about("On an application's socket: the player that this is for."))


def _type(name: str) -> fields.String:
    return fields.String(required=True, validate=validate.Equal(name))


class SocketGreeting(Reply):
    player = text("Your id. It is null for a spectator, the operator and an application's key alone.", null=True)
    notices = fields.Boolean(metadata=about("False if you asked for notices, and your token does not read `games`."))


class SocketCommit(Reply):
    version = number("The table's version after the move.")


class SocketDone(Reply):
    """The body of an answer that has nothing to tell."""


class SocketAnswer(Reply):
    """The one answer to a client's message, with the status and the problem that its route would give."""

    id = Described({"type": ["string", "number", "null"]}, required=True)
    status = number()
    body = ref("SocketAnswerBody", required=True)


class TurnUpdate(Reply):
    """An update without its table, for `"views": "turn"`."""

    events = fields.List(ref("Event"), required=True)
    table = Described({"type": "null"}, required=True)


class SocketUpdate(Reply):
    type = _type("update")
    table = text()
    player = _player()
    body = ref("FollowedUpdate", required=True)


class PlayersNotice(Reply):
    """As on `/v1/players/me/stream`, whose `event` is the `type` here."""

    type = text("`invited`, `unseated`, `turn` or `finished`.")
    table = text()
    game = text()
    version = number()
    seat = number(null=True)
    decision = fields.Integer(metadata=about("With `turn`."))
    deadline = fields.String(allow_none=True, metadata=about("With `turn`."))


class SocketNotice(Reply):
    type = _type("notice")
    player = _player()
    body = fields.Nested(PlayersNotice, required=True)


class SocketUnfollowed(Reply):
    """You can no longer follow the table. To learn why, follow it again."""

    type = _type("unfollowed")
    table = text()
    player = _player()


NEWS = {"update": SocketUpdate, "notice": SocketNotice, "unfollowed": SocketUnfollowed}
ANSWER_BODIES = {each.__name__: each for each in (Problem, SocketGreeting, SocketCommit, SocketDone)}
UPDATES = {each.__name__: each for each in (Update, TurnUpdate)}
