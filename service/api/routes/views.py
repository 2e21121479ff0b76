from typing import Any

from flask import Response

from domain.units import Json
from service.api.call import Call
from service.api.routing import Routes
from service.api.schemas.tables import ScoreQuery, ViewQuery
from service.api.tables import INVITE, visible_table
from service.eventsourcing.repository import Loaded

routes = Routes("views", "A table as you may see it, now or at any earlier version.")

_READ: dict[str, Any] = {"auth": "optional", "headers": INVITE, "errors": (409,)}
_HAND_OR_NULL = {"anyOf": [{"$ref": "#/components/schemas/Hand"}, {"type": "null"}]}


@routes("GET /v1/tables/<table>", "getTable", query=ViewQuery, reply="Table", **_READ)
def get_table(call: Call, table: str) -> Json:
    """Read a table."""
    return _shown(call, visible_table(call, table))


@routes("GET /v1/tables/<table>/hand", "getHand", query=ViewQuery, reply=_HAND_OR_NULL, **_READ)
def get_hand(call: Call, table: str) -> Any:
    """Read your hand.

    A spectator's is null.
    """
    return get_table(call, table)["hand"] or Response("null", content_type="application/json")


@routes("GET /v1/tables/<table>/field", "getField", query=ViewQuery, reply="Field", **_READ)
def get_field(call: Call, table: str) -> Any:
    """Read the field."""
    return get_table(call, table)["field"]


@routes("GET /v1/tables/<table>/score", "getScore", query=ScoreQuery, reply="Score", **_READ)
def get_score(call: Call, table: str) -> Json:
    """Read the score.

    Where it lists rounds, `cursor` and `limit` page back through all of them.
    """
    loaded = visible_table(call, table)
    before = int(call.query["cursor"]) if "cursor" in call.query else None
    return call.mazzo.reader.score_page(loaded, _shown(call, loaded)["score"], before, call.query["limit"])


def _shown(call: Call, loaded: Loaded) -> Json:
    return call.mazzo.reader.table(loaded, call.viewer, call.query.get("at"), call.query.get("seat"))
