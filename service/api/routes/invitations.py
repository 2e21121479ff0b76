from marshmallow import Schema, fields, validate

from domain.units import Json
from service.api.call import Call
from service.api.paging import PageQuery, page_by_id
from service.api.routing import Routes
from service.api.schemas.moderation import ReasonQuery, reason_field
from service.common.fields import Reply, about, name_field, page_of, text
from service.common.public_url import PublicUrl
from service.eventsourcing.idempotent_responses import IdempotentResponses
from service.features.players.commands import credential
from service.features.players.invitations import Invitations

routes = Routes("operator")


class NewServerInvitation(Schema):
    note = name_field(80, metadata=about("Whom it is for. Only the operator reads it."))
    reason = reason_field()


class ServerInvitation(Reply):
    id = text()
    note = text(null=True)
    created_at = text()
    expires_at = text()
    status = fields.String(required=True, validate=validate.OneOf(["open", "used", "expired"]))
    player = text("Who registered with it.", null=True)
    player_name = text(null=True)


class ServerInvitationWithCode(ServerInvitation):
    code = text("For `Registration-Key`. Keep it: the server stores only its hash.")
    path = text("The web client's page for joining with this code.")
    url = text("The same, under MAZZO_PUBLIC_URL.")


@routes(
    "POST /v1/operator/invitations",
    "createInvitation",
    auth="operator",
    body=NewServerInvitation,
    example={"note": "For the Thursday table"},
    reply=ServerInvitationWithCode,
    status=201,
    errors=(404,),
)
def create_invitation(call: Call, invitations: Invitations, responses: IdempotentResponses, public: PublicUrl) -> Json:
    """Invite one person to register, within 30 days."""
    note, reason = call.body.get("note"), call.reason
    made, secret = responses.once_with_secret(
        call.key, call.bearer, lambda secret: {"id": invitations.create(secret, note, reason)}
    )
    path = f"/#/join?code={(code := credential(made['id'], secret))}"
    return {**invitations.get(made["id"]), "code": code, "path": path, "url": public.url + path}


@routes(
    "GET /v1/operator/invitations", "listInvitations", auth="operator", query=PageQuery, reply=page_of(ServerInvitation)
)
def list_invitations(call: Call, invitations: Invitations) -> Json:
    """List the invitations."""
    page = page_by_id(invitations.saved.all(""), call.query)
    return {**page, "items": [*map(invitations.shown, page["items"])]}


@routes("GET /v1/operator/invitations/<invitation>", "getInvitation", auth="operator", reply=ServerInvitation)
def get_invitation(call: Call, invitation: str, invitations: Invitations) -> Json:
    """Read an invitation."""
    return invitations.get(invitation)


@routes(
    "DELETE /v1/operator/invitations/<invitation>",
    "withdrawInvitation",
    auth="operator",
    query=ReasonQuery,
    reply=None,
    status=204,
)
def withdraw_invitation(call: Call, invitation: str, invitations: Invitations) -> None:
    """Withdraw an invitation.

    A player who has already registered with it stays.
    """
    invitations.withdraw(invitation, call.reason)
