"""A player's side of OAuth: what the consent page sends, and the list of who has access."""

from collections.abc import Callable
from typing import Any

from domain.account.commands import EndGrant
from domain.units import Json
from service.api.call import Call
from service.api.query_strings import require_no_repeats
from service.api.routing import Routes
from service.api.schemas import oauth as schemas
from service.common.fields import page_of
from service.eventsourcing.idempotent_responses import IdempotentResponses
from service.features.oauth.commands import GrantCommands
from service.features.oauth.consents import Consents
from service.features.players.limits import ANONYMOUS, NEW_CODES

routes = Routes("grants", "Letting OAuth clients in, and shutting them out.")

_ACCOUNT: dict[str, Any] = {"auth": "player", "scope": "account"}


@routes(
    "GET /v1/oauth/request",
    "readOauthRequest",
    auth="none",
    query=schemas.AuthorizationQuery,
    reply=schemas.OAuthRequest,
)
def read_request(call: Call, consents: Consents) -> Json:
    """Check the query of an authorization request, and learn who asks for what.

    It is 422 if the client or the redirect is bad. The player must then not be sent anywhere.
    """
    call.spend(ANONYMOUS)
    require_no_repeats(schemas.AuthorizationQuery, call.environ["QUERY_STRING"])
    return consents.read_request(call.query)


@routes(
    "POST /v1/oauth/consents",
    "giveConsent",
    effect="settles",
    body=schemas.NewConsent,
    example=schemas.EXAMPLE_CONSENT,
    reply=schemas.Consent,
    status=201,
    errors=(409,),
    **_ACCOUNT,
)
def give_consent(call: Call, consents: Consents, responses: IdempotentResponses) -> Json:
    """Let a client in, and get the address that gives it its code.

    The code works once, for a minute. The grant can do no more, and last no longer, than the token that gives it.
    """
    call.spend(NEW_CODES)

    def once(record: Callable[[str], Json]) -> str:
        return responses.once_with_secret(call.key, call.bearer, record)[1]

    return {"redirect_to": consents.give(call.signed_in, call.body, once)}


@routes(
    "GET /v1/oauth/device-request",
    "readDeviceRequest",
    query=schemas.DeviceQuery,
    reply=schemas.DeviceRequest,
    errors=(404,),
    **_ACCOUNT,
)
def read_device_request(call: Call, consents: Consents) -> Json:
    """Learn what the device that shows this code asks for."""
    return consents.read_device_request(call.signed_in, call.address, call.query["user_code"])


@routes(
    "POST /v1/oauth/device-consents",
    "answerDevice",
    effect="settles",
    body=schemas.DeviceAnswer,
    example={"user_code": "BCDF-GHJK", "approved": True},
    reply=None,
    status=204,
    errors=(404, 409),
    repeatable=False,
    **_ACCOUNT,
)
def answer_device(call: Call, consents: Consents) -> None:
    """Approve or deny a device's code. Until the device has its tokens, a later answer takes the place of this one."""
    call.spend(NEW_CODES)
    body = call.body
    consents.answer_device(
        call.signed_in, call.address, body["user_code"], body.get("scope"), approved=body["approved"]
    )


@routes("GET /v1/players/me/grants", "listGrants", auth="player", reads="account", reply=page_of(schemas.Grant))
def list_grants(call: Call, grants: GrantCommands) -> Json:
    """List who has access to my account. They all fit one page."""
    return {"items": [*map(schemas.shown_grant, grants.of(call.player))], "next": None}


@routes("DELETE /v1/players/me/grants/<grant>", "endGrant", reply=None, status=204, locks_account=False, **_ACCOUNT)
def end_grant(call: Call, grant: str, grants: GrantCommands) -> None:
    """End a grant, with its tokens, its link, its streams and its sockets. It takes two seconds."""
    grants.end(call.player, EndGrant(grant))
