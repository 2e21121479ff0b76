from marshmallow import Schema

from domain.account.commands import RevokeAllTokens, RevokeToken
from domain.messages import Cause
from domain.rejections import PlayerInRound
from domain.table.commands import Void
from domain.units import Json
from service.api.call import Call
from service.api.routes.players import Player, PlayerWithToken
from service.api.routing import Routes
from service.api.schemas.moderation import ReasonQuery, reason_field
from service.api.schemas.tokens import TokenList, token_list
from service.common.fields import Flag, name_field
from service.common.logs import log
from service.features.moderation.tables import TableModeration
from service.features.operator_log.log import OperatorLog
from service.features.players.commands import AccountCommands
from service.features.players.players import ERASED_NAME, Players
from service.features.tables.access import Access, people_at
from service.features.tables.aggregate import Tables
from service.features.tables.label_erasure import LabelErasure
from service.features.tables.listing import TableLists, seated_scope
from service.features.tables.queries import TableQueries

routes = Routes(
    "operator", "With MAZZO_OPERATOR_TOKEN, which also lists and reads every table and book, as a spectator."
)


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
def void_round(
    call: Call, table: str, tables: Tables, queries: TableQueries, access: Access, operator_log: OperatorLog
) -> Json:
    """Void the round in progress.

    It has no stakes, and the reason is recorded in the stream for everyone to see.
    """
    with access.refusals_as_404(table, call.viewer):
        committed = tables.execute(table, Cause("operator", None, Void(call.body["reason"])), call.key)
    log("the operator voided a round", table=table)
    operator_log.record("void_round", table, call.body["reason"], people_at(committed.aggregate.state.table), call.key)
    return queries.table(committed.aggregate, call.viewer)


@routes("DELETE /v1/operator/players/<player>/name", "eraseName", auth="operator", query=ReasonQuery, reply=Player)
def erase_name(call: Call, player: str, accounts: AccountCommands, operator_log: OperatorLog) -> Json:
    """Erase a player's name.

    Events hold only ids, so every game still verifies.
    """
    accounts.erase_name(player)
    log("the operator erased a name", player=player)
    operator_log.record("erase_name", player, call.reason, [player])
    return {"id": player, "name": ERASED_NAME}


@routes("DELETE /v1/operator/tables/<table>/name", "eraseTableName", auth="operator", query=ReasonQuery, reply="Table")
def erase_table_name(
    call: Call, table: str, tables: Tables, erasure: LabelErasure, queries: TableQueries, operator_log: OperatorLog
) -> Json:
    """Erase a table's name and metadata.

    Its rematches carry its name, and lose it too.
    """
    aggregate = tables.load(table)
    erasure.erase(table)
    erasure.labels.wait_until_dropped()
    log("the operator erased a table's name", table=table)
    operator_log.record("erase_table_name", table, call.reason, [aggregate.state.table.terms.creator])
    return queries.table(aggregate, call.viewer)


@routes(
    "POST /v1/operator/players/<player>/token",
    "issueToken",
    auth="operator",
    query=ReasonQuery,
    reply=PlayerWithToken,
    status=201,
    errors=(409,),
    repeatable=False,
)
def issue_token(
    call: Call,
    player: str,
    accounts: AccountCommands,
    players: Players,
    lists: TableLists,
    tables: Tables,
    operator_log: OperatorLog,
) -> Json:
    """Issue a token to a player who lost theirs.

    It ends all their tokens, codes and grants, and removes their passkeys. It is refused while they are in a round,
    because it would show you their hand.
    """
    accounts.accounts.active(player)
    for table in lists.open_tables(seated_scope(player)):
        if tables.load(table).state.table.in_round:
            raise PlayerInRound("player_in_a_round", table=table)
    log("the operator issued a token", "warning", player=player)
    # Recorded first, so that no crash lets the operator act as a player without a trace.
    operator_log.record("issue_token", player, call.reason, [player])
    return {"id": player, "name": players.name(player), "token": accounts.reissue(player)}


@routes("GET /v1/operator/players/<player>/tokens", "listPlayersTokens", auth="operator", reply=TokenList)
def list_tokens(call: Call, player: str, accounts: AccountCommands) -> Json:
    """List a player's tokens."""
    return token_list(accounts.tokens(player))


@routes(
    "DELETE /v1/operator/players/<player>/tokens/<token>",
    "endPlayersToken",
    auth="operator",
    query=ReasonQuery,
    reply=None,
    status=204,
)
def end_token(call: Call, player: str, token: str, accounts: AccountCommands, operator_log: OperatorLog) -> None:
    """End one of a player's tokens, such as one that a restore has revived."""
    accounts.revoke(player, RevokeToken(token))
    operator_log.record("end_token", player, call.reason, [player])


@routes(
    "DELETE /v1/operator/players/<player>/tokens",
    "endPlayersTokens",
    auth="operator",
    query=ReasonQuery,
    reply=None,
    status=204,
)
def end_tokens(call: Call, player: str, accounts: AccountCommands, operator_log: OperatorLog) -> None:
    """End all of a player's tokens, codes and grants, and remove their passkeys."""
    accounts.revoke(player, RevokeAllTokens())
    log("the operator ended every token of a player", "warning", player=player)
    operator_log.record("end_all_tokens", player, call.reason, [player])


class Closing(Schema):
    reason = reason_field(required=True)


class Hiding(Schema):
    hidden = Flag(required=True)
    reason = reason_field()


@routes(
    "POST /v1/operator/tables/<table>/close",
    "closeTable",
    auth="operator",
    body=Closing,
    example={"reason": "Its name is an insult."},
    reply="Table",
    errors=(409,),
)
def close_table(call: Call, table: str, moderation: TableModeration, queries: TableQueries) -> Json:
    """Finish any table.

    A round in play is voided, and earlier results stand. The table ends with the reason `closed`, and counts in no
    rating. Only its players can read your reason.
    """
    return queries.table(moderation.close(table, call.reason), call.viewer)


@routes(
    "PATCH /v1/operator/tables/<table>",
    "hideTable",
    auth="operator",
    body=Hiding,
    example={"hidden": True},
    reply="Table",
)
def hide_table(call: Call, table: str, moderation: TableModeration, queries: TableQueries) -> Json:
    """Make a table private to its players, or undo that.

    It works on archived tables too. The members of its book still see it, since their balances rest on it.
    """
    return queries.table(moderation.hide(table, call.reason, hidden=call.body["hidden"]), call.viewer)


@routes(
    "DELETE /v1/operator/tables/<table>/ratings",
    "unrateTable",
    auth="operator",
    query=ReasonQuery,
    reply=None,
    status=204,
    errors=(409,),
)
def unrate_table(call: Call, table: str, moderation: TableModeration) -> None:
    """Take a finished table out of the ratings.

    Each player gets back what it changed. A repeat changes nothing.
    """
    moderation.unrate(table, call.reason)
