"""Authlib's authorization server, on Mazzo's stores and with no web framework."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from authlib.oauth2 import AuthorizationServer, OAuth2Request
from authlib.oauth2.rfc6749.requests import BasicOAuth2Payload
from authlib.oauth2.rfc8628 import DEVICE_CODE_GRANT_TYPE
from authlib.oauth2.rfc9207 import IssuerParameter

from domain.account.scopes import OAUTH_SCOPES
from domain.units import Json
from service.common.public_url import PublicUrl
from service.features.oauth import flows
from service.features.oauth.clients import Client, client_with
from service.features.oauth.commands import GrantCommands
from service.features.oauth.credentials import Credentials
from service.features.oauth.device_codes import DeviceRequests
from service.features.players.applications import Applications


class Parameters(NamedTuple):
    """A request's form or query, and its Authorization header."""

    values: Mapping[str, str]
    authorization: str | None = None


class Answer(NamedTuple):
    status: int
    body: Json
    headers: dict[str, str]


class _Request(OAuth2Request[Client, Any]):
    @property
    def form(self) -> Mapping[str, str]:
        return self.payload.data


class _Issuer(IssuerParameter):
    def __init__(self, url: str) -> None:
        self.url = url

    def get_issuer(self) -> str:
        return self.url


class OAuthServer(AuthorizationServer[Client, Any, Answer]):
    defer_anonymous_errors = False  # the page shows an error, and redirects only after a click

    def __init__(
        self,
        applications: Applications,
        commands: GrantCommands,
        credentials: Credentials,
        devices: DeviceRequests,
        public_url: PublicUrl,
    ) -> None:
        super().__init__(OAUTH_SCOPES)
        self.applications = applications
        self.commands = commands
        self.credentials = credentials
        self.devices = devices
        self.public_url = public_url
        self.register_extension(_Issuer(public_url.url))
        self.register_grant(flows.CodeFlow, [flows.OnlyS256()])
        self.register_grant(flows.RefreshFlow)
        self.register_grant(flows.DeviceFlow)
        self.register_endpoint(flows.DeviceEndpoint)
        self.register_endpoint(flows.Revocation)

    def metadata(self) -> Json:
        """RFC 8414."""
        url = self.public_url.url
        return {
            "issuer": url,
            "authorization_endpoint": f"{url}/oauth/authorize",
            "token_endpoint": f"{url}/oauth/token",
            "revocation_endpoint": f"{url}/oauth/revoke",
            "device_authorization_endpoint": f"{url}/oauth/device",
            "scopes_supported": OAUTH_SCOPES,
            "response_types_supported": ["code"],
            "response_modes_supported": ["query"],
            "grant_types_supported": ["authorization_code", "refresh_token", DEVICE_CODE_GRANT_TYPE],
            "code_challenge_methods_supported": flows.OnlyS256.SUPPORTED_CODE_CHALLENGE_METHOD,
            "token_endpoint_auth_methods_supported": flows.AUTH_METHODS,
            "revocation_endpoint_auth_methods_supported": flows.AUTH_METHODS,
            "authorization_response_iss_parameter_supported": True,
        }

    def query_client(self, client_id: str) -> Client | None:
        return client_with(client_id, self.applications)

    def save_token(self, token: Json, request: OAuth2Request[Client, Any]) -> None:
        """The flows store their tokens as they make them."""

    def send_signal(self, name: str, *args: Any, **kwargs: Any) -> None:
        """Nothing listens."""

    def create_oauth2_request(self, request: Parameters) -> OAuth2Request[Client, Any]:
        headers = {"Authorization": request.authorization} if request.authorization else {}
        made = _Request("POST", self.public_url.url, headers=headers)  # Authlib refuses an address that is not secure
        made.payload = BasicOAuth2Payload(request.values)
        return made

    def handle_response(self, status: int | None, body: Json | str | None, headers: list[tuple[str, str]]) -> Answer:
        return Answer(status or 200, body if isinstance(body, dict) else {}, dict(headers))
