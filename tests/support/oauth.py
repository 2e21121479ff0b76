"""An OAuth client for tests, which sends each request by hand so that a test can spoil any part of it."""

import secrets
from urllib.parse import parse_qsl, urlsplit

from authlib.oauth2.rfc7636 import create_s256_code_challenge

REDIRECT = "https://stats.example/back"
EVERY_SCOPE = "read:games read:hands read:books play money"
DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code"


def query_of(url):
    return dict(parse_qsl(urlsplit(url).query))


class OAuthClient:
    """A public client, or an application's if it is given that application's `Client`."""

    def __init__(self, service, application=None, id="statistics", redirect=REDIRECT):
        self.service, self.redirect, self.verifier = service, redirect, secrets.token_urlsafe(40)
        self.identity = (
            {"client_id": application.id, "client_secret": application.token} if application else {"client_id": id}
        )
        self.key = application

    @classmethod
    def of_a_new_application(cls, service, name="Chat bot"):
        issued = service.operator().post("/v1/operator/applications", {"name": name, "redirect_uris": [REDIRECT]})
        return cls(service, service.client(issued["token"], issued["id"]))

    def request(self, scope="play", **changes):
        """The body of a consent. With `response_type`, it is the query of an authorization request."""
        challenge = {"code_challenge": create_s256_code_challenge(self.verifier), "code_challenge_method": "S256"}
        asked = {"client_id": self.identity["client_id"], "redirect_uri": self.redirect, "scope": scope, **challenge}
        return {name: value for name, value in (asked | changes).items() if value is not None}

    def code(self, player, scope="play"):
        return query_of(player.post("/v1/oauth/consents", self.request(scope))["redirect_to"])["code"]

    def post(self, endpoint, headers=None, **form):
        """The reply's JSON, which has `error` if it is a refusal."""
        reply = self.service.client().send("POST", f"/oauth/{endpoint}", data=self.identity | form, headers=headers)
        assert reply.ok != bool({"error", "code"} & reply.json().keys())
        return reply.json()

    def redeem(self, code, **changes):
        form = {"grant_type": "authorization_code", "redirect_uri": self.redirect, "code_verifier": self.verifier}
        return self.post("token", **form | {"code": code} | changes)

    def refresh(self, tokens, **more):
        return self.post("token", grant_type="refresh_token", refresh_token=tokens["refresh_token"], **more)

    def poll(self, codes, **more):
        return self.post("token", grant_type=DEVICE_GRANT, device_code=codes["device_code"], **more)

    def tokens(self, player, scope="play", **more):
        return self.redeem(self.code(player, scope), **more)

    def signed_in(self, player, scope="play"):
        return self.service.client(self.tokens(player, scope)["access_token"], player.id)

    def linked(self, player, scope="play", external_id="member"):
        """A client that has the application's key, and acts as this player."""
        assert "access_token" in self.tokens(player, scope, external_id=external_id)
        client = self.service.client(self.key.token, player.id)
        client.session.headers["Mazzo-Player"] = player.id
        return client

    def works(self, tokens):
        reply = self.service.client(tokens["access_token"]).send("GET", "/v1/players/me")
        assert reply.status_code in (200, 401)
        return reply.ok


def grants_of(player):
    return player.get("/v1/players/me/grants")["items"]


def end_grants(player):
    for grant in grants_of(player):
        player.delete(f"/v1/players/me/grants/{grant['id']}")
