from domain.units import Json
from service.api.call import Call
from service.api.routing import BY_STAKE, INVITE, Routes
from service.api.schemas.new_table import NewTable
from service.api.schemas.tables import Seating
from service.eventsourcing.idempotent_responses import IdempotentResponses
from service.features.tables.access import Access
from service.features.tables.aggregate import Tables
from service.features.tables.commands import TableCommands
from service.features.tables.queries import TableQueries
from service.features.tables.rematches import Rematches

routes = Routes("tables")


@routes(
    "POST /v1/tables",
    "createTable",
    auth="owner",
    scope=BY_STAKE,
    body=NewTable,
    example={"game": "mediatore", "options": {"deals": 1}},
    reply="Table",
    status=201,
    errors=(404, 409),
)
def create_table(
    call: Call, responses: IdempotentResponses, tables: Tables, commands: TableCommands, queries: TableQueries
) -> Json:
    """Create a table.

    It seats nobody, not even you.
    """
    id = responses.id_for(call.key)
    committed = tables.repeated(id, call.key) or commands.create(id, call.viewer, call.body, call.key)
    return queries.table(committed.aggregate, call.viewer)


@routes(
    "POST /v1/tables/<table>/seats",
    "sit",
    auth="owner",
    scope=BY_STAKE,
    body=Seating,
    example={"entropy": "anything unpredictable"},
    headers=INVITE,
    reply="Table",
    status=201,
    errors=(409,),
)
def sit(call: Call, table: str, tables: Tables, access: Access, commands: TableCommands, queries: TableQueries) -> Json:
    """Sit down, or seat a house bot.

    Play starts when the last seat fills.
    """
    viewer = call.viewer
    if isinstance(call.json, dict) and isinstance(call.json.get("invite"), str):
        viewer = viewer._replace(invite=call.json["invite"])

    if not (committed := tables.repeated(table, call.key)):
        access.changeable_table(table, viewer)
        committed = commands.take_seat(table, call.owner if "bot" in call.body else call.player, call.body, call.key)
    return queries.table(committed.aggregate, viewer)


@routes(
    "DELETE /v1/tables/<table>/seats/me",
    "leave",
    auth="player",
    scope=BY_STAKE,
    headers=INVITE,
    reply="Table",
    errors=(409,),
)
def leave(call: Call, table: str, queries: TableQueries, commands: TableCommands) -> Json:
    """Leave, or decline a seat that is kept for you.

    While the table is waiting, leaving opens your seat. Later it ends the game, but you cannot avoid a loss by leaving.
    """
    return queries.table(commands.leave(table, call.viewer).aggregate, call.viewer)


@routes("DELETE /v1/tables/<table>", "cancelTable", auth="owner", scope=BY_STAKE, reply="Table", errors=(409,))
def cancel_table(call: Call, table: str, queries: TableQueries, commands: TableCommands) -> Json:
    """Cancel a table that I created, before round 1.

    It finishes with the reason `cancelled`. A repeat changes nothing.
    """
    return queries.table(commands.cancel(table, call.viewer).aggregate, call.viewer)


@routes(
    "POST /v1/tables/<table>/rematch",
    "rematch",
    auth="player",
    scope=BY_STAKE,
    reply="Table",
    status=201,
    errors=(409,),
)
def rematch(call: Call, table: str, rematches: Rematches, queries: TableQueries) -> Json:
    """Get the rematch of a finished table that I sat at.

    It has the same terms and bots, and keeps each player's seat for them. Every caller gets the same table, and
    then sits down at it.
    """
    return queries.table(rematches.rematch(table, call.viewer), call.viewer)


@routes("GET /v1/tables/<table>/rematch", "getRematch", auth="player", reply="Table")
def get_rematch(call: Call, table: str, rematches: Rematches, queries: TableQueries) -> Json:
    """Read the rematch of a table that I sat at.

    It is 404 until one of the players asks for it.
    """
    return queries.table(rematches.existing(table, call.viewer), call.viewer)
