"""The parts of each flow that Authlib leaves to the server: where codes and tokens are kept, and what ends them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, cast

from authlib.oauth2.rfc6749 import (
    AuthorizationCodeGrant,
    InvalidGrantError,
    InvalidRequestError,
    OAuth2Request,
    RefreshTokenGrant,
)
from authlib.oauth2.rfc7009 import RevocationEndpoint
from authlib.oauth2.rfc7636 import CodeChallenge
from authlib.oauth2.rfc8628 import DeviceAuthorizationEndpoint, DeviceCodeGrant, DeviceCredentialMixin

from domain.account.commands import GiveUpGrant, RevokeGrant
from domain.rejections import LimitReached, NotFound
from domain.units import Json
from service.common.public_url import PublicUrl
from service.eventsourcing.event_store import Conflict
from service.features.applications.external_ids import LONGEST_EXTERNAL_ID
from service.features.oauth import device_codes
from service.features.oauth.clients import Client
from service.features.oauth.commands import GrantCommands
from service.features.oauth.credentials import Credential, Credentials
from service.features.oauth.device_codes import DeviceRequest, DeviceRequests
from service.features.players.commands import new_secret

AUTH_METHODS = ["none", "client_secret_basic", "client_secret_post"]


class Stores(Protocol):
    """What the flows need of the server that Authlib gives them."""

    commands: GrantCommands
    credentials: Credentials
    devices: DeviceRequests
    public_url: PublicUrl


class Consenting(NamedTuple):
    """Stands for the user in Authlib. `issue_code` records the consent to a valid request, and returns its code."""

    issue_code: Callable[[OAuth2Request[Client, Any]], str]


class _Flow:
    """One commit stores the new tokens and spends what they came from, so Authlib's later steps are empty."""

    TOKEN_ENDPOINT_AUTH_METHODS = AUTH_METHODS
    server: Any
    request: OAuth2Request[Client, Any]

    @property
    def stores(self) -> Stores:
        return cast("Stores", self.server)

    def _end_if_spent(self, code: Credential | None) -> None:
        if code and code.grant.redeemed:
            self.stores.commands.end_if_held(code.player, RevokeGrant(code.grant.id))

    def _redeem(self, code: Credential) -> Json:
        external_id, application = self.request.form.get("external_id"), self.request.client.application
        if external_id is not None and not (application and 0 < len(external_id) <= LONGEST_EXTERNAL_ID):
            raise InvalidRequestError(
                f"'external_id' is for applications, and has 1 to {LONGEST_EXTERNAL_ID} characters."
            )
        account = self.stores.commands.accounts.get(code.player)
        if account and application and account.application == application.id:
            external_id = None  # the application has an id for its own player already, and can do more than a link
        with _refusals():
            return self.stores.commands.redeem(code, external_id or "")


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except NotFound:
        raise InvalidGrantError("The grant has ended.") from None
    except LimitReached:
        raise InvalidRequestError("The application has as many players as it may.") from None


class OnlyS256(CodeChallenge):
    """Every client must use PKCE, applications too."""

    SUPPORTED_CODE_CHALLENGE_METHOD = ["S256"]

    def is_code_challenge_required(self, request: OAuth2Request[Any, Any]) -> bool:
        return True


class CodeFlow(_Flow, AuthorizationCodeGrant[Client, Any, Credential]):
    def generate_authorization_code(self) -> str:
        consenting: Consenting = self.request.user
        return consenting.issue_code(self.request)

    def save_authorization_code(self, code: str, request: OAuth2Request[Client, Any]) -> None:
        pass

    def query_authorization_code(self, code: str, client: Client) -> Credential | None:
        found = self.stores.credentials.code(code)
        return found if found and not found.grant.redeemed and found.check_client(client) else None

    def revoke_authorization_code_tokens(self, code: str, client: Client) -> None:
        self._end_if_spent(self.stores.credentials.code(code))

    def authenticate_user(self, authorization_code: Credential) -> str:
        return authorization_code.player

    def generate_token(self, *_: Any, **__: Any) -> Json:
        return self._redeem(self.request.authorization_code)

    def delete_authorization_code(self, authorization_code: Credential) -> None:
        pass


class RefreshFlow(_Flow, RefreshTokenGrant[Client, Any, Credential]):
    def authenticate_refresh_token(self, refresh_token: str) -> Credential | None:
        """It also finds a spent token. The account then ends the grant, in place of issuing new tokens."""
        return self.stores.credentials.refresh_token(refresh_token)

    def authenticate_user(self, refresh_token: Credential) -> str:
        return refresh_token.player

    def issue_token(self, user: Any, refresh_token: Credential) -> Json:
        if "external_id" in self.request.form:
            raise InvalidRequestError("'external_id' goes with a code, and not with a refresh token.")
        scope = self.request.client.get_allowed_scope(
            self.request.payload.scope or " ".join(refresh_token.grant.consent.scope)
        )
        with _refusals():
            return self.stores.commands.refresh(refresh_token, self.request.form["refresh_token"], scope.split())

    def revoke_old_credential(self, refresh_token: Credential) -> None:
        pass


@dataclass(frozen=True)
class _Device(DeviceCredentialMixin):
    code: str
    request: DeviceRequest
    expired: bool

    def get_client_id(self) -> str:
        return self.request.client_id

    def get_scope(self) -> str:
        return self.request.scope

    def get_user_code(self) -> str:
        return self.code.partition(".")[0]

    def is_expired(self) -> bool:
        return self.expired


class DeviceFlow(_Flow, DeviceCodeGrant[Client, Any, _Device]):
    def query_device_credential(self, device_code: str) -> _Device | None:
        if not (request := self.stores.devices.of_device(device_code)):
            return None
        self._asked = request
        self._consent = self.stores.credentials.code(device_code, request.player) if request.approved else None
        if not request.expires_at or (self._consent and self._consent.grant.redeemed):
            self._end_if_spent(self._consent)
            return None
        return _Device(device_code, request, self.stores.devices.clock.now() >= request.expires_at)

    def query_user_grant(self, user_code: str) -> tuple[str, bool] | None:
        """An approval whose grant has ended since counts as a denial."""
        return (self._asked.player, bool(self._consent)) if self._asked.player else None

    def should_slow_down(self, credential: _Device) -> bool:
        return self.stores.devices.note_poll(credential.code)

    def generate_token(self, *_: Any, **__: Any) -> Json:
        assert self._consent
        response = self._redeem(self._consent)
        self.stores.devices.withdraw(self.request.credential.code)
        return response


class DeviceEndpoint(DeviceAuthorizationEndpoint[Client, Any]):
    EXPIRES_IN = device_codes.LASTS // 1000
    INTERVAL = device_codes.POLL_EVERY // 1000

    def get_verification_uri(self) -> str:
        return f"{cast('Stores', self.server).public_url.url}/oauth/device"

    def save_device_credential(self, client_id: str, scope: str | None, data: Json) -> None:
        code = data["device_code"] = f"{data['user_code']}.{new_secret()}"
        if not cast("Stores", self.server).devices.add(data["user_code"], code, client_id, scope or ""):
            raise Conflict  # another device has this user code. The 503 tells this one to ask again


class Revocation(RevocationEndpoint[Client, Any, Credential]):
    """Either kind of token ends its whole grant."""

    def query_token(self, token_string: str, token_type_hint: str) -> Credential | None:
        credentials = cast("Stores", self.server).credentials
        return (credentials.access_token if token_type_hint == "access_token" else credentials.refresh_token)(
            token_string
        )

    def revoke_token(self, token: Credential, request: OAuth2Request[Client, Any]) -> None:
        cast("Stores", self.server).commands.end_if_held(token.player, GiveUpGrant(token.grant.id))
