from domain.units import Json
from service.adapters.redis.replies import Replies
from service.api.call import Call
from service.api.routing import INVITE, Routes
from service.api.schemas.new_table import NewTable
from service.api.schemas.tables import Seating, TablesQuery, TableSummary
from service.common.fields import page_of
from service.features.tables import listing
from service.features.tables.access import Access
from service.features.tables.aggregate import Tables
from service.features.tables.commands import TableCommands
from service.features.tables.listing import TableLists
from service.features.tables.queries import TableQueries

routes = Routes("tables", "Creating, finding, joining and leaving tables.")


@routes(
    "POST /v1/tables",
    "createTable",
    auth="player",
    body=NewTable,
    example={"game": "mediatore", "options": {"deals": 1}},
    reply="Table",
    status=201,
    errors=(404, 409),
)
def create_table(call: Call, replies: Replies, tables: Tables, commands: TableCommands, queries: TableQueries) -> Json:
    """Create a table.

    It seats nobody, not even you.
    """
    id = replies.id_for(call.key)
    committed = tables.repeated(id, call.key) or commands.create(id, call.player, call.body, call.key)
    return queries.table(committed.aggregate, call.viewer)


@routes("GET /v1/tables", "listTables", auth="optional", query=TablesQuery, reply=page_of(TableSummary))
def list_tables(call: Call, lists: TableLists, access: Access) -> Json:
    """List tables, newest first.

    Without `player` or `book`: the public tables, and your own private ones.
    """
    viewer, query, page = call.viewer, call.query, lists.page
    player = call.player if "player" in query else viewer.player
    mine = [listing.seated_scope(player), listing.created_scope(player)] if player else []
    if "book" in query:
        book = [listing.book_scope(query["book"])]
        if "player" in query:
            return page(mine, player, query, also_in=book)
        return page(book if access.sees_book(query["book"], viewer) else [], player, query)
    if "player" in query:
        return page(mine, player, query)
    return page([listing.PUBLIC, *([listing.PRIVATE] if viewer.operator else mine)], player, query)


@routes(
    "POST /v1/tables/<table>/seats",
    "sit",
    auth="player",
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
        access.visible_table(table, viewer)
        committed = commands.take_seat(table, call.player, call.body, call.key)
    return queries.table(committed.aggregate, viewer)


@routes("DELETE /v1/tables/<table>/seats/me", "leave", auth="player", headers=INVITE, reply="Table", errors=(409,))
def leave(call: Call, table: str, queries: TableQueries, commands: TableCommands) -> Json:
    """Leave.

    While the table is waiting this frees your seat. Later it ends the game, and never dodges a loss.
    """
    return queries.table(commands.leave(table, call.viewer).aggregate, call.viewer)
