from contextlib import nullcontext
from functools import partial

from orjson import Fragment

from service.api.call import Call
from service.api.routing import BY_STAKE, INVITE, SIGNED, Routes
from service.api.schemas.tables import EventsQuery, MoveQuery, Update
from service.eventsourcing.subscriptions import Subscriptions
from service.features.tables.access import Access
from service.features.tables.aggregate import TableAggregate, TableState
from service.features.tables.commands import TableCommands
from service.features.tables.queries import last_version
from service.features.tables.updates import TableUpdates, is_far_behind

routes = Routes("play", "Making moves, and hearing of everyone else's.")


@routes(
    "POST /v1/tables/<table>/moves",
    "move",
    effect="plays",
    auth="player",
    locks_account=False,
    scope=BY_STAKE,
    body="Move",
    example={"type": "play", "card": "3D"},
    query=MoveQuery,
    headers=SIGNED,
    reply=Update,
    errors=(409,),
)
def move(call: Call, table: str, access: Access, commands: TableCommands, updates: TableUpdates) -> Fragment:
    """Make a move.

    Send any one element of the table's `legal_moves`. The update holds the events that it caused.
    """
    with access.refusals_as_404(table, viewer := call.viewer):
        query = call.query
        aggregate, after = commands.play(table, viewer, call.json, query.get("decision"), call.key, call.origin)
    return Fragment(updates.update(aggregate, viewer, after, language=call.language if query["text"] else None).encoded)


@routes(
    "GET /v1/tables/<table>/events",
    "getEvents",
    auth="optional",
    query=EventsQuery,
    headers=INVITE,
    reply=Update,
    errors=(409,),
)
def get_events(
    call: Call, table: str, access: Access, subscriptions: Subscriptions[TableState], updates: TableUpdates
) -> Fragment:
    """Read events, and wait for them if there are none.

    An update never ends in the middle of a commit, so it may hold a few more than `limit`.
    """
    query = call.query
    after, seat = query["after"], query.get("seat")

    def has_news(aggregate: TableAggregate) -> bool:
        access.require_sight(aggregate, call.viewer)
        finished = aggregate.state.table.status == "finished"
        return finished or not last_version(aggregate, seat) <= after <= aggregate.version

    aggregate = access.visible_table(table, call.viewer)
    if query["wait"] and not has_news(aggregate):
        aggregate = call.long_poll(subscriptions.topic(table), partial(subscriptions.latest, table), has_news)
    with call.fair_queue() if seat is not None or is_far_behind(aggregate, after) else nullcontext():
        update = updates.update(
            aggregate,
            call.viewer,
            after,
            limit=query["limit"],
            seat=seat,
            language=call.language if query["text"] else None,
        )
    return Fragment(update.encoded)
