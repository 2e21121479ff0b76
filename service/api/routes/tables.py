from contextlib import ExitStack
from functools import partial

from domain.table.commands import Cause, Leave
from domain.units import Json
from service.api.call import Call
from service.api.routing import Routes
from service.api.schemas.new_table import NewTable
from service.api.schemas.tables import Seating, TablesQuery, TableSummary
from service.api.tables import INVITE
from service.common.fields import page_of
from service.common.validation import load
from service.eventsourcing.repository import Loaded
from service.features.tables import listing, seating
from service.features.tables.commands import Command
from service.features.tables.opening import terms_for
from service.features.tables.secrets import TableSecrets
from service.games import GAMES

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
def create_table(call: Call) -> Json:
    """Create a table.

    It seats nobody, not even you.
    """
    mazzo, id = call.mazzo, call.mazzo.id_for(call.key)
    committed = mazzo.committer.repeated(id, call.key)
    if committed is None:
        options = load(GAMES[call.body["game"]].options, call.body.get("options", {}), within="options")
        created = partial(mazzo.lister.open_tables, listing.created_scope(call.player))
        with mazzo.limits.room("open tables", call.player, id, created):
            vault = TableSecrets.new()
            terms = terms_for(mazzo.books, id, call.player, {**call.body, "options": options}, vault)
            committed = mazzo.committer.create(terms, vault, call.key)
    return mazzo.reader.table(committed.loaded, call.viewer)


@routes("GET /v1/tables", "listTables", auth="optional", query=TablesQuery, reply=page_of(TableSummary))
def list_tables(call: Call) -> Json:
    """List tables, newest first.

    Without `player` or `book`: the public tables, and your own private ones.
    """
    viewer, query, page = call.viewer, call.query, call.mazzo.lister.page
    player = call.player if "player" in query else viewer.player
    mine = [listing.seated_scope(player), listing.created_scope(player)] if player else []
    if "book" in query:
        book = [listing.book_scope(query["book"])]
        if "player" in query:
            return page(mine, player, query, also_in=book)
        return page(book if call.mazzo.access.sees_book(query["book"], viewer) else [], player, query)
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
def sit(call: Call, table: str) -> Json:
    """Sit down, or seat a house bot.

    Play starts when the last seat fills.
    """
    mazzo, viewer = call.mazzo, call.viewer
    if isinstance(call.json, dict) and isinstance(call.json.get("invite"), str):
        viewer = viewer._replace(invite=call.json["invite"])

    def intent(loaded: Loaded) -> Command:
        mazzo.access.require_sight(loaded, viewer)
        if not call.body.get("bot"):
            seated = partial(mazzo.lister.open_tables, listing.seated_scope(call.player))
            until_listed.enter_context(mazzo.limits.room("seats at open tables", call.player, table, seated))
        return seating.sit(mazzo, loaded, viewer, call.body)

    with ExitStack() as until_listed:
        committed = mazzo.committer.execute(table, intent, call.key)
    return mazzo.reader.table(committed.loaded, viewer)


@routes("DELETE /v1/tables/<table>/seats/me", "leave", auth="player", headers=INVITE, reply="Table", errors=(409,))
def leave(call: Call, table: str) -> Json:
    """Leave.

    While the table is waiting this frees your seat. Later it ends the game, and never dodges a loss.
    """

    def intent(loaded: Loaded) -> Command:
        call.mazzo.access.require_sight(loaded, call.viewer)
        return Command(Cause("player", seating.own_seat(loaded, call.player), Leave()))

    return call.mazzo.reader.table(call.mazzo.committer.execute(table, intent).loaded, call.viewer)
