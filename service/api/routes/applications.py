from typing import Any

import orjson
from flask import Response
from marshmallow import Schema, ValidationError, fields, validate

from domain.phrases import Phrase
from domain.rejections import Invalid
from domain.units import Json
from service.api.call import Call
from service.api.paging import NumberedPageQuery, PageQuery, page_by_id
from service.api.routes.players import PlayerName
from service.api.routing import Routes
from service.api.schemas.moderation import ReasonQuery
from service.common.fields import Flag, Reply, about, name_field, page_of, text
from service.eventsourcing.idempotent_responses import IdempotentResponses
from service.features.applications.commands import ApplicationKeys, ApplicationPlayers, key_of, shown_application
from service.features.applications.external_ids import LONGEST_EXTERNAL_ID
from service.features.oauth.redirects import MOST_REDIRECT_URIS, destination_of
from service.features.players.applications import Applications
from service.features.players.grants import Grants
from service.features.players.players import Player

routes = Routes("applications", "A third party's server, which acts for its own users with one key.")


def _check_redirect(uri: str) -> None:
    if destination_of(uri) is None:
        raise ValidationError([Phrase("redirect_not_allowed")])


def _redirect_uris() -> fields.List[str]:
    return fields.List(
        fields.String(validate=_check_redirect),
        validate=validate.Length(max=MOST_REDIRECT_URIS),
        metadata=about("Where OAuth's code flow may send its players back to. Each is matched exactly."),
    )


class NewApplication(Schema):
    name = name_field(required=True, metadata=about("It is shown at its players' seats."))
    redirect_uris = _redirect_uris()


class Suspension(Schema):
    """Give either member, or both."""

    suspended = Flag()
    redirect_uris = _redirect_uris()


class Application(Reply):
    id = text()
    name = text()
    created_at = text()
    suspended = fields.Boolean(required=True)
    redirect_uris = fields.List(fields.String(), required=True)


class ApplicationWithKey(Application):
    token = text("The key. Keep it: the server stores only its hash.")


class ApplicationPlayer(Reply):
    id = text("For the Mazzo-Player header.")
    name = text()
    external_id = text()
    scope = fields.String(metadata=about("Only for a linked player: the OAuth scopes that they granted."))


_ISSUES_A_KEY: dict[str, Any] = {"auth": "operator", "query": ReasonQuery, "reply": ApplicationWithKey, "status": 201}


@routes(
    "POST /v1/operator/applications",
    "createApplication",
    body=NewApplication,
    example={"name": "Chat bot"},
    **_ISSUES_A_KEY,
)
def create_application(call: Call, keys: ApplicationKeys, responses: IdempotentResponses) -> Json:
    """Issue a key to a new application."""
    name, uris = call.body["name"], call.body.get("redirect_uris", ())
    shown, secret = responses.once_with_secret(
        call.key, call.bearer, lambda secret: keys.create(name, secret, uris, call.reason)
    )
    return {**shown, "token": key_of(shown["id"], secret)}


@routes(
    "GET /v1/operator/applications", "listApplications", auth="operator", query=PageQuery, reply=page_of(Application)
)
def list_applications(call: Call, applications: Applications) -> Json:
    """List the applications."""
    return page_by_id(map(shown_application, applications.all()), call.query)


@routes("POST /v1/operator/applications/<application>/token", "rotateApplicationKey", **_ISSUES_A_KEY)
def rotate_key(call: Call, application: str, keys: ApplicationKeys, responses: IdempotentResponses) -> Json:
    """Replace an application's key.

    The old one ends at once, with its streams and its unused sign-in codes.
    """
    shown, secret = responses.once_with_secret(
        call.key, call.bearer, lambda secret: keys.rotate(application, secret, call.reason)
    )
    return {**shown, "token": key_of(application, secret)}


@routes(
    "PATCH /v1/operator/applications/<application>",
    "suspendApplication",
    auth="operator",
    body=Suspension,
    query=ReasonQuery,
    example={"suspended": True},
    reply=Application,
)
def suspend(call: Call, application: str, keys: ApplicationKeys) -> Json:
    """Suspend or resume an application, or change its redirects.

    While it is suspended, its key and its players' tokens and codes are refused, and its webhooks wait. Tables' clocks
    keep running. A suspension also ends its grants and links, which resuming does not bring back.
    """
    if "redirect_uris" in call.body:
        shown = keys.set_redirect_uris(application, call.body["redirect_uris"], call.reason)
    elif "suspended" not in call.body:
        raise Invalid({"suspended": [Phrase("field_required")]})
    return keys.suspend(application, call.body["suspended"], call.reason) if "suspended" in call.body else shown


@routes(
    "PUT /v1/application/players/<text:external_id>",
    "getOrCreatePlayer",
    effect="settles",  # only creating one is refused
    auth="application",
    body=PlayerName,
    example={"name": "north"},
    reply=ApplicationPlayer,
    other_status=201,
    errors=(409,),
)
def get_or_create_player(call: Call, external_id: str, own_players: ApplicationPlayers) -> Response:
    """Get the player that you know by this id, or create them.

    The id is any text of up to 200 characters, percent-encoded, and only you see it. A player who exists keeps their
    name.
    """
    player, created = own_players.get_or_create(*_whose(call, external_id), call.body["name"])
    return Response(
        orjson.dumps(_shown(call, own_players.grants, player)), 201 if created else 200, content_type="application/json"
    )


@routes(
    "GET /v1/application/players/<text:external_id>",
    "getApplicationPlayer",
    auth="application",
    reply=ApplicationPlayer,
    errors=(422,),
)
def get_player(call: Call, external_id: str, own_players: ApplicationPlayers) -> Json:
    """Read the player that you know by this id."""
    return _shown(call, own_players.grants, own_players.get(*_whose(call, external_id)))


@routes(
    "GET /v1/application/players",
    "listApplicationPlayers",
    auth="application",
    query=NumberedPageQuery,
    reply=page_of(ApplicationPlayer),
)
def list_players(call: Call, own_players: ApplicationPlayers) -> Json:
    """List my own and my linked players, oldest first."""
    players, next = own_players.page(call.signed_in.application, int(call.query.get("cursor", 0)), call.query["limit"])
    return {"items": [_shown(call, own_players.grants, player) for player in players], "next": next}


def _whose(call: Call, external_id: str) -> tuple[str, str]:
    try:
        # Flask has put replacement characters for bytes that are not UTF-8, and two such ids would be one.
        call.environ["PATH_INFO"].encode("latin-1").decode()
    except UnicodeDecodeError:
        raise Invalid({"external_id": [Phrase("external_id_not_utf8")]}) from None
    if len(external_id) > LONGEST_EXTERNAL_ID:
        raise Invalid({"external_id": [Phrase("wrong_length", most=LONGEST_EXTERNAL_ID)]})
    return call.signed_in.application, external_id


def _shown(call: Call, grants: Grants, player: Player) -> Json:
    application = call.signed_in.application
    shown = {"id": player.id, "name": player.name, "external_id": grants.external_id(player, application)}
    return {**shown, "scope": " ".join(link.consent.scope)} if (link := grants.link(player, application)) else shown
