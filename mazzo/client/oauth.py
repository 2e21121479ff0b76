"""Signs a player in with OAuth, and keeps their tokens fresh. See docs/oauth.md."""

import json
import secrets
import threading
import time
from collections.abc import Callable, Iterable, MutableMapping
from contextlib import AbstractContextManager, suppress
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from authlib.oauth2.rfc6749.parameters import prepare_grant_uri
from authlib.oauth2.rfc7636 import create_s256_code_challenge
from authlib.oauth2.rfc8628 import DEVICE_CODE_GRANT_TYPE

from mazzo.client.errors import NoAnswer, OAuthRefused
from mazzo.client.transport import Transport, checked_url

RENEW_AHEAD_SECONDS = 90  # longer than a long poll, so that no token expires during one
SLOW_DOWN_SECONDS = 5


class OAuth:
    """One player's grant to one client. Give it to `Client` in place of a token."""

    def __init__(
        self,
        url: str,
        client_id: str,
        client_secret: str | None = None,
        *,
        storage: MutableMapping[str, str] | None = None,
        lock: AbstractContextManager[object] | None = None,
        patience: float = 120,
    ) -> None:
        """`storage` keeps the tokens, and is by default in memory. Processes that share it must also share `lock`."""
        self.url = checked_url(url)
        self.patience = patience
        self._identity = {"client_id": client_id, "client_secret": client_secret}
        self._storage = {} if storage is None else storage
        self._lock = lock or threading.Lock()
        self._name = f"mazzo {self.url} {client_id}"

    @property
    def signed_in(self) -> bool:
        return bool(self._tokens())

    @property
    def scopes(self) -> list[str]:
        """What the player granted, which may be less than was asked for."""
        return str(self._tokens().get("scope", "")).split()

    def start(self, redirect_uri: str, scopes: Iterable[str]) -> str:
        """Returns the address to send the player's browser to."""
        state, verifier = secrets.token_urlsafe(16), secrets.token_urlsafe(32)
        with self._lock:
            self._storage[f"{self._name} flow"] = json.dumps([state, verifier, redirect_uri])
        pkce: dict[str, Any] = {"code_challenge": create_s256_code_challenge(verifier), "code_challenge_method": "S256"}
        page, id = f"{self.url}/oauth/authorize", str(self._identity["client_id"])
        return prepare_grant_uri(page, id, "code", redirect_uri, " ".join(scopes), state, **pkce)

    def finish(self, came_back_to: str, *, external_id: str | None = None) -> None:
        """Takes the address that the player's browser came back to. `external_id` links the player's account."""
        answer = dict(parse_qsl(urlsplit(came_back_to).query))
        with self._lock:
            state, verifier, redirect_uri = json.loads(self._storage.get(f"{self._name} flow", "[null, null, null]"))
            issuer = self.url.replace("//127.0.0.1:", "//localhost:")  # the same machine, by the name that it uses
            if not state or answer.get("state") != state or answer.get("iss") not in (self.url, issuer):
                raise OAuthRefused("invalid_response", f"This is not {self.url}'s answer to the latest `start`.")
            del self._storage[f"{self._name} flow"]
            if "error" in answer:
                raise OAuthRefused(answer["error"], answer.get("error_description", ""))
            form = {"code": answer.get("code"), "redirect_uri": redirect_uri, "code_verifier": verifier}
            self._keep(self._post("token", {"grant_type": "authorization_code", "external_id": external_id, **form}))

    def sign_in_by_code(
        self, scopes: Iterable[str], show: Callable[[str, str], object], *, external_id: str | None = None
    ) -> None:
        """Calls `show` with a link and a code for the player, and returns once they have approved it."""
        codes = self._post("device", {"scope": " ".join(scopes)})
        show(codes["verification_uri_complete"], codes["user_code"])
        form = {"grant_type": DEVICE_CODE_GRANT_TYPE, "device_code": codes["device_code"], "external_id": external_id}
        while True:
            time.sleep(codes["interval"])
            try:
                tokens = self._post("token", form)
            except OAuthRefused as refusal:
                if refusal.code not in ("authorization_pending", "slow_down"):
                    raise
                codes["interval"] += SLOW_DOWN_SECONDS * (refusal.code == "slow_down")
                continue
            with self._lock:
                return self._keep(tokens)

    def sign_out(self) -> None:
        """Ends the grant, and forgets its tokens."""
        with self._lock:
            if tokens := self._tokens():
                self._post("revoke", {"token": tokens["refresh_token"]})
                del self._storage[self._name]

    def __call__(self) -> str:
        """The access token, which is renewed shortly before it expires. Raises if there is no grant."""
        tokens = self._tokens()
        if tokens and time.time() >= tokens["renew_at"]:
            with suppress(NoAnswer):  # the request that needs the token waits out the outage
                self._renew(tokens["access_token"], patience=0)
        if not (tokens := self._tokens()):
            raise OAuthRefused("invalid_grant", "The player has not signed in, or the grant has ended.")
        return str(tokens["access_token"])

    def renewed(self, refused: str) -> str:
        """A token in place of one that the server has refused."""
        self._renew(refused, self.patience)
        return self()

    def _renew(self, old: str, patience: float) -> None:
        with self._lock:
            tokens = self._tokens()
            if tokens.get("access_token") == old:
                try:
                    form = {"grant_type": "refresh_token", "refresh_token": tokens["refresh_token"]}
                    self._keep(self._post("token", form, patience))
                except OAuthRefused as refusal:
                    if refusal.code != "invalid_grant":
                        raise
                    del self._storage[self._name]

    def _tokens(self) -> dict[str, Any]:
        return dict(json.loads(self._storage.get(self._name, "{}")))

    def _keep(self, tokens: dict[str, Any]) -> None:
        lasts = tokens["expires_in"]
        renew_at = time.time() + max(lasts - RENEW_AHEAD_SECONDS, lasts / 2, 1)
        self._storage[self._name] = json.dumps({**tokens, "renew_at": renew_at})

    def _post(self, endpoint: str, form: dict[str, Any], patience: float | None = None) -> dict[str, Any]:
        body = urlencode({name: value for name, value in (self._identity | form).items() if value is not None})
        with Transport(self.url, patience=self.patience if patience is None else patience) as transport:
            return dict(
                transport.request(
                    "POST", f"/oauth/{endpoint}", body, text_type="application/x-www-form-urlencoded"
                ).json()
            )
