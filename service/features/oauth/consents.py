"""What the consent page asks and answers, for a client that redirects and for a device."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from authlib.oauth2 import OAuth2Error, OAuth2Request
from authlib.oauth2.rfc6749 import AccessDeniedError

from domain.account.commands import EndGrant
from domain.account.scopes import with_included
from domain.phrases import Phrase
from domain.rejections import Invalid
from domain.units import Json, Millis
from service.features.oauth.clients import Client
from service.features.oauth.commands import Code
from service.features.oauth.device_codes import DeviceRequest, NoSuchDeviceCode
from service.features.oauth.flows import Consenting
from service.features.oauth.redirects import destination_of
from service.features.oauth.server import OAuthServer, Parameters
from service.features.players.authentication import Sender, hash_of
from service.features.players.commands import credential, id_from
from service.features.players.limits import WRONG_DEVICE_CODES, WRONG_DEVICE_CODES_FROM_AN_ADDRESS, Limits

CODE_LASTS: Millis = 60_000


def who_asks(client: Client, redirect_uri: str) -> Json:
    """A public client chooses its own id, so the player is shown only where the code goes, which it cannot fake."""
    if client.application:
        return {"kind": "application", "name": client.application.name}
    kind, name = destination_of(redirect_uri) or ("device", None)
    return {"kind": kind, "name": name}


class Consents:
    def __init__(self, server: OAuthServer, limits: Limits) -> None:
        self.server = server
        self.limits = limits

    def read_request(self, query: Mapping[str, str]) -> Json:
        """Raises if the player must not be sent back. Any other fault is in `error`, and the client is told of it."""
        client, parameters = self._client(query), Parameters(query)
        shown: Json = {
            "client": who_asks(client, query["redirect_uri"]),
            "scope": client.get_allowed_scope(query.get("scope")),
        }
        try:
            self.server.get_consent_grant(parameters)
            refusal: OAuth2Error = AccessDeniedError(redirect_uri=query["redirect_uri"], state=query.get("state"))
        except OAuth2Error as error:
            refusal, shown["error"] = error, error.error
        return {**shown, "deny_to": self.server.handle_error_response(parameters, refusal).headers["Location"]}

    def give(self, sender: Sender, body: Mapping[str, str], once: Callable[[Callable[[str], Json]], str]) -> str:
        """Returns the address to send the player to. `once` gives a secret to its argument, unless this is a repeat."""
        client, parameters = self._client(body), Parameters({**body, "response_type": "code"})

        def issue_code(request: OAuth2Request[Client, Any]) -> str:
            def record(secret: str) -> Json:
                expires_at, hash = self.server.commands.clock.now() + CODE_LASTS, hash_of(credential(sender.id, secret))
                code = Code(hash, expires_at, body["redirect_uri"], body["code_challenge"])
                self.server.commands.consent(sender, client, (request.scope or "").split(), code)
                return {}

            return credential(sender.id, once(record))

        try:
            flow = self.server.get_consent_grant(parameters)
        except OAuth2Error as error:
            field = "scope" if error.error == "invalid_scope" else "code_challenge"
            raise Invalid({field: [Phrase("oauth_fault", cause=error.description)]}) from None
        return self.server.create_authorization_response(parameters, Consenting(issue_code), flow).headers["Location"]

    def read_device_request(self, sender: Sender, address: str, user_code: str) -> Json:
        with self._guessing(sender, address):
            request = self.server.devices.open_to(sender.id, user_code)
            return {"client": who_asks(self._device(request), ""), "scope": request.scope}

    def answer_device(self, sender: Sender, address: str, user_code: str, scope: str | None, *, approved: bool) -> None:
        """With no `scope`, an approval grants all that was asked for. It can be changed until the device redeems it."""
        with self._guessing(sender, address):
            asked = self.server.devices.open_to(sender.id, user_code)
            client = self._device(asked)
        chosen = (asked.scope if scope is None else scope).split()
        if not set(chosen) <= set(with_included(asked.scope.split())):
            raise Invalid({"scope": [Phrase("scope_not_asked_for")]})
        commands, code = self.server.commands, Code(asked.code_hash, asked.expires_at)
        if approved:
            commands.consent(sender, client, client.get_allowed_scope(" ".join(chosen)).split(), code)
        else:
            commands.end_if_held(sender.id, EndGrant(id_from(code.hash)))
        self.server.devices.answer(sender.id, user_code, approved=approved)  # only now can the device use the consent

    def _client(self, request: Mapping[str, str]) -> Client:
        if not self.server.public_url.secure:
            raise Invalid({"redirect_uri": [Phrase("oauth_needs_https")]})
        if not (client := request.get("client_id") and self.server.query_client(request["client_id"])):
            raise Invalid({"client_id": [Phrase("client_not_valid")]})
        if not client.check_redirect_uri(request.get("redirect_uri", "")):
            fault = Phrase("redirect_not_registered") if client.application else Phrase("redirect_not_allowed")
            raise Invalid({"redirect_uri": [fault]})
        return client

    def _device(self, request: DeviceRequest) -> Client:
        if not (client := self.server.query_client(request.client_id)):
            raise NoSuchDeviceCode
        return client

    @contextmanager
    def _guessing(self, sender: Sender, address: str) -> Iterator[None]:
        with (
            self.limits.spent_on_failure(WRONG_DEVICE_CODES, sender.id),
            self.limits.spent_on_failure(WRONG_DEVICE_CODES_FROM_AN_ADDRESS, address),
        ):
            yield
