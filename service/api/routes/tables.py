from typing import Any

from domain.phrases import Phrase
from domain.rejections import Invalid
from domain.units import Json, Seat
from service.api.call import Call
from service.api.routing import BY_STAKE, INVITE, SIGNED, Routes
from service.api.schemas.new_table import NewTable, Reservations
from service.api.schemas.tables import MOST_SEATS, OpenSeatQuery, Seating
from service.eventsourcing.idempotent_responses import IdempotentResponses
from service.features.tables.access import Access
from service.features.tables.aggregate import Tables
from service.features.tables.commands import TableCommands
from service.features.tables.queries import TableQueries
from service.features.tables.rematches import Rematches

routes = Routes("tables")

_CHANGES: dict[str, Any] = {"scope": BY_STAKE, "headers": SIGNED, "reply": "Table", "errors": (409,)}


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
    committed = tables.repeated(id, call.key) or commands.create(id, call.viewer, call.body, call.key, call.origin)
    return queries.table(committed.aggregate, call.viewer)


@routes(
    "POST /v1/tables/<table>/seats",
    "sit",
    effect="plays",
    auth="owner",
    scope=BY_STAKE,
    body=Seating,
    example={"entropy": "anything unpredictable"},
    headers=INVITE + SIGNED,
    reply="Table",
    status=201,
    errors=(409,),
)
def sit(call: Call, table: str, tables: Tables, access: Access, commands: TableCommands, queries: TableQueries) -> Json:
    """Sit down, or seat a house bot.

    Play starts when the last seat fills. A substitute takes one of `open_seats` in the same way.
    """
    viewer = call.viewer
    if isinstance(call.json, dict) and isinstance(call.json.get("invite"), str):
        viewer = viewer._replace(invite=call.json["invite"])

    if not (committed := tables.repeated(table, call.key)):
        access.changeable_table(table, viewer)
        sender = call.owner if "bot" in call.body else call.player
        committed = commands.take_seat(table, sender, call.body, call.key, call.origin)
    return queries.table(committed.aggregate, viewer)


@routes(
    "DELETE /v1/tables/<table>/seats/me",
    "leave",
    auth="player",
    scope=BY_STAKE,
    headers=INVITE + SIGNED,
    reply="Table",
    errors=(409,),
)
def leave(call: Call, table: str, queries: TableQueries, commands: TableCommands) -> Json:
    """Leave, or decline a seat that is kept for you.

    While the table is waiting, leaving opens your seat. Later it ends the game, unless the table has
    substitutes. You cannot avoid a loss by leaving, and may owe the table's forfeit.
    """
    return queries.table(commands.leave(table, call.viewer, call.origin).aggregate, call.viewer)


@routes("DELETE /v1/tables/<table>/seats/<seat>", "openSeat", auth="owner", query=OpenSeatQuery, **_CHANGES)
def open_seat(call: Call, table: str, seat: str, queries: TableQueries, commands: TableCommands) -> Json:
    """Open a taken seat at a table that I created, before round 1.

    Its player is told `unseated`, and can sit again only at a seat that is kept for them.
    """
    if seat not in map(str, range(MOST_SEATS)):
        raise Invalid({"seat": [Phrase("no_such_seat", last=MOST_SEATS - 1)]})
    committed = commands.open_seat(table, call.viewer, Seat(int(seat)), call.query.get("player"), call.origin)
    return queries.table(committed.aggregate, call.viewer)


@routes(
    "PUT /v1/tables/<table>/reserved",
    "keepSeats",
    effect="plays",
    auth="owner",
    body=Reservations,
    example={"reserved": []},
    **_CHANGES,
)
def keep_seats(call: Call, table: str, queries: TableQueries, commands: TableCommands) -> Json:
    """Change the kept seats that are free, as the table's creator.

    At a rematch any seated player can open a kept seat, from `kept_until` on.
    """
    committed = commands.keep_seats(table, call.viewer, call.body["reserved"], call.origin)
    return queries.table(committed.aggregate, call.viewer)


@routes("PUT /v1/tables/<table>/pause", "askForPause", effect="plays", auth="player", **_CHANGES)
def ask_for_pause(call: Call, table: str, queries: TableQueries, commands: TableCommands) -> Json:
    """Ask for a pause.

    While every person at the table asks, no clock runs, for up to seven days in all. A move ends the pause.
    """
    return queries.table(commands.want_pause(table, call.viewer, call.origin, wanted=True).aggregate, call.viewer)


@routes("DELETE /v1/tables/<table>/pause", "withdrawPause", auth="player", **_CHANGES)
def withdraw_pause(call: Call, table: str, queries: TableQueries, commands: TableCommands) -> Json:
    """Stop asking for a pause.

    A paused clock resumes with the time that was left.
    """
    return queries.table(commands.want_pause(table, call.viewer, call.origin, wanted=False).aggregate, call.viewer)


@routes("DELETE /v1/tables/<table>", "cancelTable", auth="owner", **_CHANGES)
def cancel_table(call: Call, table: str, queries: TableQueries, commands: TableCommands) -> Json:
    """Cancel a table that I created, before round 1.

    It finishes with the reason `cancelled`. A repeat changes nothing.
    """
    return queries.table(commands.cancel(table, call.viewer, call.origin).aggregate, call.viewer)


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

    It has the same terms and bots, and keeps a seat for each player who did not walk away. Every caller gets the same
    table, and then sits down at it. If it ends before round 1, the next caller gets another.
    """
    return queries.table(rematches.rematch(table, call.viewer, call.origin), call.viewer)


@routes("GET /v1/tables/<table>/rematch", "getRematch", auth="player", reads="games", reply="Table")
def get_rematch(call: Call, table: str, rematches: Rematches, queries: TableQueries) -> Json:
    """Read the rematch of a table that I sat at.

    It is 404 until one of the players asks for it.
    """
    return queries.table(rematches.existing(table, call.viewer), call.viewer)
