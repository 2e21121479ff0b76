"""The spec's unions over games, moves, events, proposals and a socket's messages."""

from collections.abc import Iterable
from typing import NamedTuple

from marshmallow import Schema, fields, validate

from domain.messages import Move
from domain.table.events import EVENTS
from projections.visibility import TABLE_EVENTS
from service.api.schemas import sockets
from service.api.schemas.proposals import NEW_PROPOSALS
from service.api.schemas.tables import table_schema
from service.common.derived_schemas import EventBase, event_schema, move_schema, reply_schema
from service.games import GAMES


class Union(NamedTuple):
    members: dict[str, type[Schema]]  # by the value of `tag`
    tag: str | None = None
    other: type[Schema] | None = None  # takes the tags that a later release adds


def unions() -> dict[str, Union]:
    games = GAMES.values()
    events = {event.type: event_schema(event, TABLE_EVENTS[event.type]) for event in EVENTS}
    for game in games:
        events |= {event.type: event_schema(event, game.visibility[event.type]) for event in game.events}
    return {
        "Options": Union({game.name: game.options for game in games}),
        **{f"{game.title}Move": _moves(game.player_moves) for game in games},
        **{name: Union(members, tag) for game in games for name, (tag, members) in game.unions.items()},
        "Move": _moves(move for game in games for move in game.player_moves),
        "Event": Union(events, "type", _other_event(events)),
        "Table": Union({game.name: table_schema(game) for game in games}, "game"),
        "NewProposal": Union(NEW_PROPOSALS, "kind"),
        "SocketNews": Union({**sockets.NEWS}, "type"),
        "SocketAnswerBody": Union({**sockets.ANSWER_BODIES}),
        "FollowedUpdate": Union({**sockets.UPDATES}),
        "Hand": Union({game.name: reply_schema(game.hand) for game in games}),
        "Field": Union({game.name: reply_schema(game.field) for game in games}),
        "Score": Union({game.name: reply_schema(game.score) for game in games}),
    }


def _moves(moves: Iterable[type[Move]]) -> Union:
    return Union({move.type: move_schema(move) for move in moves}, "type")


def _other_event(known: Iterable[str]) -> type[Schema]:
    tag = fields.String(required=True, validate=validate.NoneOf(list(known)), metadata={"not": {"enum": sorted(known)}})
    other = EventBase.from_dict({"type": tag}, name="OtherEvent")
    other.__doc__ = "An event of a type that a later release adds. Skip it."
    return other
