from operator import itemgetter

from marshmallow import Schema, fields, validate

from domain.account.commands import Moderate
from domain.phrases import Phrase
from domain.rejections import Invalid
from domain.units import Json
from service.api.call import Call
from service.api.paging import PageQuery
from service.api.routes.reports import PlayerReport
from service.api.routing import Routes
from service.api.schemas.moderation import OwnAction, Storage, address_field, reason_field
from service.common.fields import Flag, Reply, about, flag, page_of, text
from service.common.paging import first_page
from service.features.moderation.directory import Directory
from service.features.moderation.reports import Reports
from service.features.moderation.suspensions import Suspensions
from service.features.operator_log.log import OperatorLog
from service.features.quotas.quotas import Quotas

routes = Routes("operator")

NEWEST_ACTIONS = 100


class ManagedPlayer(Reply):
    id = text()
    name = text()
    application = text("The id of the application that made the player.", null=True)
    registered_at = text("For a player of a release before accounts had events: when they were first seen since.")
    deleted = flag()
    suspended = flag()
    name_locked = flag()
    address = address_field()


class PlayerRecord(ManagedPlayer):
    history = fields.List(
        fields.Nested(OwnAction), required=True, metadata=about(f"The newest {NEWEST_ACTIONS} acts that touched them.")
    )
    reports = fields.List(fields.Nested(PlayerReport), required=True, metadata=about("Those about them, oldest first."))
    storage = fields.Nested(Storage, required=True)


class PlayersQuery(PageQuery):
    q = fields.String(
        load_default="",
        validate=validate.Length(max=40),
        metadata=about("An id, or part of a name. Case and accents are ignored."),
    )
    suspended = fields.Boolean()
    address = fields.String(validate=validate.Length(max=40), metadata=about("A player's `address`."))


class Moderation(Schema):
    """Give `suspended`, `name_locked`, or both."""

    suspended = Flag()
    name_locked = Flag()
    reason = reason_field(required=True)


@routes("GET /v1/operator/players", "listPlayers", auth="operator", query=PlayersQuery, reply=page_of(ManagedPlayer))
def list_players(call: Call, directory: Directory) -> Json:
    """Find players."""
    query = call.query
    wanted = {name: query[name] for name in ("suspended", "address") if name in query}
    found = (each for each in directory.find(query["q"], query.get("cursor", "")) if wanted.items() <= each.items())
    page, next = first_page(found, query["limit"], itemgetter("id"))
    return {"items": page, "next": next}


@routes("GET /v1/operator/players/<player>", "getPlayer", auth="operator", reply=PlayerRecord)
def get_player(
    call: Call, player: str, directory: Directory, operator_log: OperatorLog, reports: Reports, quotas: Quotas
) -> Json:
    """Read one player's history, the reports about them, and their use of storage."""
    return {
        **directory.player(player),
        "history": operator_log.page(None, NEWEST_ACTIONS, player)["items"],
        "reports": [reports.with_names(each) for each in reports.saved.oldest_first() if each["player"] == player],
        "storage": quotas.of(player),
    }


@routes(
    "PATCH /v1/operator/players/<player>",
    "moderatePlayer",
    auth="operator",
    body=Moderation,
    example={"suspended": True, "reason": "Insults at the table."},
    reply=ManagedPlayer,
)
def moderate_player(call: Call, player: str, suspensions: Suspensions, directory: Directory) -> Json:
    """Suspend a player or lock their name, or undo either.

    A suspended player's seeks and invitations end, and they leave their tables as by their own request. They can still
    read, and settle their books. A locked name is erased. It answers once every process knows, in two seconds.
    """
    if call.body.keys() == {"reason"}:
        raise Invalid({"suspended": [Phrase("field_required")]})
    suspensions.moderate(player, Moderate(**call.body))
    return directory.player(player)
