"""OAuth's own endpoints, which take forms and give the errors of their RFCs."""

from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qsl

import orjson
from authlib.oauth2.rfc6749 import InvalidRequestError
from flask import Response

from domain.units import Json
from service.api.call import Call
from service.api.routing import TEXT, Routes
from service.api.schemas import oauth as schemas
from service.features.oauth.server import Answer, OAuthServer, Parameters
from service.features.players.limits import ANONYMOUS, DEVICE_CODES
from service.web.pages import page_below_oauth

routes = Routes("oauth", "Signing in with Mazzo, for a client that acts for a player who already has an account.")

FORM = "application/x-www-form-urlencoded"
_PAGE: dict[str, Any] = {"auth": "none", "reply": None, "also_gives": {"text/html": TEXT}}
_ENDPOINT: dict[str, Any] = {"auth": "none", "own_errors": {400: schemas.OAuthError, 401: schemas.OAuthError}}


@routes("GET /.well-known/oauth-authorization-server", "getOauthMetadata", auth="none", reply=schemas.OAuthMetadata)
def get_metadata(call: Call, server: OAuthServer) -> Json:
    """Read the server's OAuth metadata, as in RFC 8414."""
    return server.metadata()


@routes("GET /oauth/authorize", "openConsentPage", query=schemas.AuthorizationQuery, **_PAGE)
def open_consent_page(call: Call) -> Response:
    """Ask a player for a grant, in their browser.

    The page sends them to `redirect_uri` once they have answered, with `code` or `error`, and with `state` and `iss`.
    """
    return page_below_oauth()


@routes("GET /oauth/device", "openDevicePage", query=schemas.DevicePageQuery, **_PAGE)
def open_device_page(call: Call) -> Response:
    """Let a player enter a device's code, in their browser."""
    return page_below_oauth()


@routes(
    "POST /oauth/token",
    "getOauthTokens",
    also_takes={FORM: schemas.TokenForm},
    reply=schemas.OAuthTokens,
    **_ENDPOINT,
)
def get_tokens(call: Call, server: OAuthServer) -> Response:
    """Trade a code, a device's code or a refresh token for new tokens.

    An application sends its key as `client_secret`, or by Basic authentication. A code that is used twice ends its
    grant. So does a refresh token that is used again after the tokens that it gave have been used.
    """
    return _answer(call, server, server.create_token_response)


@routes(
    "POST /oauth/device",
    "startDeviceFlow",
    also_takes={FORM: schemas.DeviceForm},
    reply=schemas.DeviceCodes,
    **_ENDPOINT,
)
def start_device_flow(call: Call, server: OAuthServer) -> Response:
    """Get a code for a player to enter in their browser, as in RFC 8628."""
    call.spend(DEVICE_CODES)
    return _answer(call, server, lambda form: server.create_endpoint_response("device_authorization", form))


@routes(
    "POST /oauth/revoke", "revokeGrant", also_takes={FORM: schemas.RevocationForm}, reply=schemas.Revoked, **_ENDPOINT
)
def revoke(call: Call, server: OAuthServer) -> Response:
    """End the grant of an access or refresh token, as in RFC 7009. It takes two seconds."""
    return _answer(call, server, lambda form: server.create_endpoint_response("revocation", form))


def _answer(call: Call, server: OAuthServer, respond: Callable[[Parameters], Answer]) -> Response:
    call.spend(ANONYMOUS)
    try:
        answer = respond(Parameters(_form(call), call.header("Authorization")))
    except InvalidRequestError as error:
        answer = server.handle_error_response(None, error)
    return Response(orjson.dumps(answer.body), answer.status, answer.headers)


def _form(call: Call) -> dict[str, str]:
    """Only the body counts, so that no client is tempted to put a secret in an address."""
    if call.media_type != FORM:
        raise InvalidRequestError(f"The body must be {FORM}.")
    try:
        pairs = parse_qsl(call.raw.decode(), keep_blank_values=True, errors="strict")
    except UnicodeError:
        raise InvalidRequestError("The body must be UTF-8.") from None
    if len(form := dict(pairs)) < len(pairs):
        raise InvalidRequestError("A parameter is repeated.")
    return form
