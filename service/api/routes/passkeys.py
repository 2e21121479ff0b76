from typing import Any

from marshmallow import Schema

from domain.units import Json
from service.api.call import Call
from service.api.routing import Routes
from service.api.schemas.tokens import webauthn_field
from service.common.fields import Reply, name_field, page_of, text
from service.features.passkeys.commands import Passkeys
from service.features.players.limits import ANONYMOUS, NEW_CODES

routes = Routes("passkeys", "Signing in with nothing typed. They work only in a page at the server's public address.")

_ADDS: dict[str, Any] = {"auth": "player", "scope": "account", "errors": (409,), "repeatable": False}


class PasskeyOptions(Reply):
    options = webauthn_field("For the browser, within five minutes.", required=True)


class NewPasskey(Schema):
    name = name_field(80, load_default="Passkey")
    credential = webauthn_field("What the browser made from the options.", required=True)


class Passkey(Reply):
    id = text()
    name = text()
    created_at = text(null=True)
    last_used_at = text(null=True)


@routes(
    "POST /v1/players/me/passkey-options",
    "startPasskey",
    effect="reads",
    reply=PasskeyOptions,
    locks_account=False,
    **_ADDS,
)
def start_passkey(call: Call, passkeys: Passkeys) -> Json:
    """Get the options with which a browser makes a passkey.

    It needs a token with all three scopes and no expiry.
    """
    return {"options": passkeys.creation_options(call.signed_in)}


@routes(
    "POST /v1/players/me/passkeys",
    "addPasskey",
    effect="settles",
    body=NewPasskey,
    example={"name": "my phone", "credential": {}},
    reply=Passkey,
    status=201,
    **_ADDS,
)
def add_passkey(call: Call, passkeys: Passkeys) -> Json:
    """Add the passkey that the browser made. A repeat changes nothing."""
    call.spend(NEW_CODES)
    return passkeys.add(call.signed_in, call.body["name"], call.body["credential"])


@routes("GET /v1/players/me/passkeys", "listPasskeys", auth="player", reads="account", reply=page_of(Passkey))
def list_passkeys(call: Call, passkeys: Passkeys) -> Json:
    """List my passkeys. They all fit one page."""
    return {"items": passkeys.of(call.player), "next": None}


@routes(
    "DELETE /v1/players/me/passkeys/<passkey>", "removePasskey", auth="player", scope="account", reply=None, status=204
)
def remove_passkey(call: Call, passkey: str, passkeys: Passkeys) -> None:
    """Remove a passkey. The devices that signed in with it stay signed in."""
    passkeys.remove(call.player, passkey)


@routes("POST /v1/session-options", "startSignIn", auth="none", reply=PasskeyOptions)
def start_sign_in(call: Call, passkeys: Passkeys) -> Json:
    """Get the options with which a browser signs with a passkey, for POST /v1/sessions."""
    call.spend(ANONYMOUS)
    return {"options": passkeys.request_options()}
