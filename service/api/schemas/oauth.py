"""OAuth's requests and replies, and grants."""

from typing import Any

from marshmallow import Schema, fields, validate

from domain.account.scopes import OAUTH_SCOPES
from domain.units import Json
from service.common.fields import Flag, Query, Reply, about, flag, number, text
from service.common.times import format_time
from service.features.oauth.commands import ListedGrant
from service.features.oauth.consents import who_asks

_SCOPE = f"Any of {', '.join(f'`{each}`' for each in OAUTH_SCOPES)}, with spaces between."
_CLIENT_ID = "An application's id, or any other text for a public client."
LONGEST_STATE = 1000

EXAMPLE_CONSENT = {
    "client_id": "statistics",
    "redirect_uri": "https://example.com/callback",
    "scope": "read:games",
    "code_challenge": "2bb80d537b1da3e38bd30361aa855686bde0eacd716",
    "code_challenge_method": "S256",
}


def _given(description: str = "", **options: Any) -> fields.String:
    return fields.String(metadata=about(description) if description else {}, **options)


class AuthorizationQuery(Query):
    response_type = _given("`code`.")
    client_id = _given(_CLIENT_ID)
    redirect_uri = _given("https, http on loopback, or a dotted private-use scheme.")
    scope = _given(_SCOPE)
    state = _given(validate=validate.Length(max=LONGEST_STATE))
    code_challenge = _given("As in RFC 7636.")
    code_challenge_method = _given("`S256`.")


class NewConsent(Schema):
    client_id = _given(_CLIENT_ID, required=True)
    redirect_uri = _given(required=True)
    scope = _given(f"{_SCOPE} With none, the client learns only who the player is.", required=True)
    state = _given(validate=validate.Length(max=LONGEST_STATE))
    code_challenge = _given(required=True)
    code_challenge_method = _given(required=True, validate=validate.OneOf(["S256"]))


class Consent(Reply):
    redirect_to = text()


class OAuthClient(Reply):
    kind = text("`application`, or for a public client `site`, `loopback`, `native` or `device`.")
    name = text("The application's name, or the redirect's host or scheme. A public device has none.", null=True)


class DeviceRequest(Reply):
    client = fields.Nested(OAuthClient, required=True)
    scope = text()


class OAuthRequest(DeviceRequest):
    error = _given("OAuth's code for a fault in the request, which the player then cannot grant.")
    deny_to = text("The redirect that tells the client of that fault, or else that the player said no.")


class DevicePageQuery(Query):
    user_code = _given()


class DeviceQuery(Query):
    user_code = _given(required=True)


class DeviceAnswer(Schema):
    user_code = _given(required=True)
    approved = Flag(required=True)
    scope = _given("Some of what the device asked for, or of what comes with that. Default: all of it.")


class Grant(DeviceRequest):
    id = text()
    linked = flag("The application can also act as you with its own key.")
    created_at = text()
    expires_at = text("That of the token that gave it.", null=True)
    last_used_at = text("To the minute.", null=True)


class _ClientForm(Query):
    client_id = _given(_CLIENT_ID)
    client_secret = _given("An application's key.")


class TokenForm(_ClientForm):
    grant_type = _given(required=True)
    code = _given()
    redirect_uri = _given()
    code_verifier = _given()
    device_code = _given()
    refresh_token = _given()
    scope = _given("With a refresh token: fewer scopes, for the new access token.")
    external_id = _given("With an application's code: its own id for the player, which links the account.")


class DeviceForm(_ClientForm):
    scope = _given(_SCOPE)


class RevocationForm(_ClientForm):
    token = _given(required=True)
    token_type_hint = _given()


class OAuthTokens(Reply):
    access_token = text()
    token_type = text()
    expires_in = number("Seconds.")
    refresh_token = text("It takes the place of the one that you sent.")
    scope = text("What the player granted, which may be less than you asked for.")


class DeviceCodes(Reply):
    device_code = text("Keep it secret, and poll the token endpoint with it.")
    user_code = text()
    verification_uri = text()
    verification_uri_complete = text()
    expires_in = number("Seconds.")
    interval = number("Seconds between polls.")


class Revoked(Reply):
    """It is empty, whether or not the token was known."""


class OAuthError(Reply):
    error = text()
    error_description = _given()


OAuthMetadata = Reply.from_dict(
    {
        "issuer": text("The server's public address."),
        **{f"{name}_endpoint": text() for name in ("authorization", "token", "revocation", "device_authorization")},
        **{
            f"{name}_supported": fields.List(fields.String(), required=True)
            for name in (
                *("scopes", "response_types", "response_modes", "grant_types", "code_challenge_methods"),
                *("token_endpoint_auth_methods", "revocation_endpoint_auth_methods"),
            )
        },
        "authorization_response_iss_parameter_supported": flag(),
    },
    name="OAuthMetadata",
)


def shown_grant(listed: ListedGrant) -> Json:
    grant, client, redirect_uri, last_used_at = listed
    times = {"created_at": grant.created_at, "expires_at": grant.consent.expires_at, "last_used_at": last_used_at}
    shown = {"id": grant.id, "client": who_asks(client, redirect_uri), "scope": " ".join(grant.consent.scope)}
    return {**shown, "linked": grant.linked, **{name: at and format_time(at) for name, at in times.items()}}
