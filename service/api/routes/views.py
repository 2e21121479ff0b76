from contextlib import nullcontext
from typing import Any

from flask import Response

from domain.units import Json
from service.api.call import Call
from service.api.routing import INVITE, Routes
from service.api.schemas.tables import ScoreQuery, ViewQuery
from service.features.tables.access import Access
from service.features.tables.queries import TableQueries

routes = Routes("views", "A table as you may see it, now or at any earlier version.")

_READ: dict[str, Any] = {"auth": "optional", "headers": INVITE, "errors": (409,)}
_HAND_OR_NULL = {"anyOf": [{"$ref": "#/components/schemas/Hand"}, {"type": "null"}]}


@routes("GET /v1/tables/<table>", "getTable", query=ViewQuery, reply="Table", **_READ)
def get_table(call: Call, table: str, queries: TableQueries, access: Access) -> Json:
    """Read a table."""
    aggregate = access.visible_table(table, call.viewer)
    with call.fair_queue() if "at" in call.query else nullcontext():
        return queries.table(aggregate, call.viewer, call.query.get("at"), call.query.get("seat"))


@routes("GET /v1/tables/<table>/hand", "getHand", query=ViewQuery, reply=_HAND_OR_NULL, **_READ)
def get_hand(call: Call, table: str, queries: TableQueries, access: Access) -> Any:
    """Read your hand.

    A spectator's is null.
    """
    return get_table(call, table, queries, access)["hand"] or Response("null", content_type="application/json")


@routes("GET /v1/tables/<table>/field", "getField", query=ViewQuery, reply="Field", **_READ)
def get_field(call: Call, table: str, queries: TableQueries, access: Access) -> Any:
    """Read the field."""
    return get_table(call, table, queries, access)["field"]


@routes("GET /v1/tables/<table>/score", "getScore", query=ScoreQuery, reply="Score", **_READ)
def get_score(call: Call, table: str, access: Access, queries: TableQueries) -> Json:
    """Read the score.

    Where it lists rounds, `cursor` and `limit` page back through all of them.
    """
    aggregate = access.visible_table(table, call.viewer)
    before = int(call.query["cursor"]) if "cursor" in call.query else None
    with call.fair_queue():
        score = queries.table(aggregate, call.viewer, call.query.get("at"), call.query.get("seat"))["score"]
        return queries.score_page(aggregate, score, before, call.query["limit"])
