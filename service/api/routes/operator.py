from marshmallow import Schema

from domain.messages import Cause
from domain.rejections import NotFound, Rejection
from domain.table.commands import Void
from domain.units import Json
from service.adapters.redis.players import ERASED_NAME, Players
from service.api.call import Call
from service.api.routes.players import Player, PlayerWithToken
from service.api.routing import Routes
from service.common.fields import name_field
from service.common.logs import log
from service.features.tables.access import Access
from service.features.tables.aggregate import Tables
from service.features.tables.listing import TableLists, seated_scope
from service.features.tables.queries import TableQueries

routes = Routes(
    "operator", "With MAZZO_OPERATOR_TOKEN, which also lists and reads every table and book, as a spectator."
)


class PlayerInRound(Rejection):
    code = "player_in_round"


class Voiding(Schema):
    reason = name_field(200, required=True)


@routes(
    "POST /v1/operator/tables/<table>/void",
    "voidRound",
    auth="operator",
    body=Voiding,
    example={"reason": "A player's client is stuck."},
    reply="Table",
    errors=(409,),
)
def void_round(call: Call, table: str, tables: Tables, queries: TableQueries, access: Access) -> Json:
    """Void the round in progress.

    It has no stakes, and the reason is recorded in the stream for everyone to see.
    """
    with access.hiding(table, call.viewer):
        committed = tables.execute(table, Cause("operator", None, Void(call.body["reason"])), call.key)
    log("the operator voided a round", table=table)
    return queries.table(committed.aggregate, call.viewer)


@routes("DELETE /v1/operator/players/<player>/name", "eraseName", auth="operator", reply=Player)
def erase_name(call: Call, player: str, players: Players) -> Json:
    """Erase a player's name.

    Events hold only ids, so every game still verifies.
    """
    _require_player(player, players)
    players.rename(player, ERASED_NAME)
    log("the operator erased a name", player=player)
    return {"id": player, "name": ERASED_NAME}


@routes(
    "POST /v1/operator/players/<player>/token",
    "issueToken",
    auth="operator",
    reply=PlayerWithToken,
    status=201,
    errors=(409,),
    repeatable=False,
)
def issue_token(call: Call, player: str, players: Players, lists: TableLists, tables: Tables) -> Json:
    """Issue a token to a player who lost theirs.

    It ends their other tokens. It is refused while they are in a round, because it would show you their hand.
    """
    _require_player(player, players)
    for table in lists.open_tables(seated_scope(player)):
        if tables.load(table).state.table.in_round:
            raise PlayerInRound(f"The player is in a round at table {table}. Wait for it to end, or void it.")
    log("the operator issued a token", "warning", player=player)
    return {"id": player, "name": players.name(player), "token": players.replace_token(player)}


def _require_player(player: str, players: Players) -> None:
    if players.get(player) is None:
        raise NotFound("There is no such player. Tables and books give their players' ids.")
