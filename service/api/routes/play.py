from functools import cache, lru_cache

import orjson
from marshmallow import Schema

from domain.messages import Move
from domain.rejections import Invalid
from domain.table.commands import Cause
from domain.table.decide import check_decision
from domain.units import Json
from service.api.call import Call
from service.api.routing import Routes
from service.api.schemas.tables import EventsQuery, MoveQuery, Update
from service.api.tables import INVITE, visible_table
from service.common.derived_schemas import move_schema
from service.common.validation import load
from service.eventsourcing.repository import Loaded
from service.features.tables.commands import Command
from service.features.tables.feeds import wait_for_news
from service.features.tables.seating import own_seat
from service.games.game import Game

routes = Routes("play", "Making moves, and hearing of everyone else's.")


@routes(
    "POST /v1/tables/<table>/moves",
    "move",
    auth="player",
    body="Move",
    example={"type": "play", "card": "3D"},
    query=MoveQuery,
    reply=Update,
    errors=(409,),
)
def move(call: Call, table: str) -> Json:
    """Make a move.

    Send any one element of the table's `legal_moves`. The update holds the events that it caused.
    """
    mazzo, viewer = call.mazzo, call.viewer

    def intent(loaded: Loaded) -> Command:
        mazzo.access.require_sight(loaded, viewer)
        seat = own_seat(loaded, call.player)
        move = _read_move(loaded.folded.instance.game, orjson.dumps(call.json))
        if "decision" in call.query:
            check_decision(loaded.folded.table, seat, call.query["decision"])
        return Command(Cause("player", seat, move))

    loaded, after = mazzo.committer.execute(table, intent, call.key)
    return mazzo.reader.update(loaded, viewer, after)


@routes(
    "GET /v1/tables/<table>/events",
    "getEvents",
    auth="optional",
    query=EventsQuery,
    headers=INVITE,
    reply=Update,
    errors=(409,),
)
def get_events(call: Call, table: str) -> Json:
    """Read events, and wait for them if there are none.

    An update never ends in the middle of a commit, so it may hold a few more than `limit`.
    """
    mazzo, query = call.mazzo, call.query
    loaded = visible_table(call, table)
    if query["wait"] and loaded.folded.version == query["after"] and loaded.folded.table.status != "finished":
        release = mazzo.limits.open_stream(call.caller)
        try:
            loaded = wait_for_news(mazzo.subscriptions, table, query["after"], query["wait"])
        finally:
            release()
        call.authenticate()  # the token may have been retired meanwhile
        mazzo.access.require_sight(loaded, call.viewer)
    return mazzo.reader.update(loaded, call.viewer, query["after"], query["limit"])


@lru_cache(maxsize=8192)
def _read_move(game: Game, json: bytes) -> Move:
    """There are few different moves, so each is validated once. Only sound ones are kept, and they are short."""
    schemas, body = _move_schemas(game), orjson.loads(json)
    type = body.get("type") if isinstance(body, dict) else None
    if not isinstance(type, str) or type not in schemas:
        raise Invalid({"type": [f"A move is an object whose type is one of: {', '.join(schemas)}."]})
    return game.codec.move(load(schemas[type], body))


@cache
def _move_schemas(game: Game) -> dict[str, type[Schema]]:
    return {move.type: move_schema(move) for move in game.player_moves}
