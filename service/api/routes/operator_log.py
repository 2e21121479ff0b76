from domain.units import Json
from service.api.call import Call
from service.api.paging import NumberedPageQuery
from service.api.routing import Routes
from service.api.schemas.moderation import Action, OwnAction
from service.common.fields import page_of
from service.features.operator_log.log import OperatorLog
from service.features.players.applications import Applications
from service.features.players.players import Players

routes = Routes("moderation", "Blocks, reports, and what the operator has done.")


@routes("GET /v1/operator/actions", "listActions", auth="operator", query=NumberedPageQuery, reply=page_of(Action))
def list_actions(call: Call, operator_log: OperatorLog, players: Players, applications: Applications) -> Json:
    """List every change that the operator has made, newest first."""
    page = operator_log.page(call.query.get("cursor"), call.query["limit"])
    for action in page["items"]:
        subject = players.get(action["subject"]) or applications.get(action["subject"])
        action["subject_name"] = subject.name if subject else None
    return page


@routes(
    "GET /v1/players/me/history",
    "getMyHistory",
    auth="player",
    reads="account",
    query=NumberedPageQuery,
    reply=page_of(OwnAction),
)
def get_my_history(call: Call, operator_log: OperatorLog) -> Json:
    """List what the operator has done to me, my tables and my books, newest first."""
    return operator_log.page(call.query.get("cursor"), call.query["limit"], call.player)
