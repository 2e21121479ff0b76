"""A player who lets an application link them, which then refreshes its tokens through the faults."""

import time
from contextlib import suppress
from urllib.parse import urlencode

from tests.chaos.caller import Refused
from tests.support.client import Client
from tests.support.oauth import OAuthClient, query_of

ME, NOBODY, REFRESHES = "/v1/players/me", Client(""), 8


class SignIn:
    """`tokens` are the last that were acknowledged, and `ended_grant` says whether their grant's end was."""

    def __init__(self):
        self.began, self.ended, self.tokens, self.ended_grant = time.time(), float("inf"), None, False

    def go_through(self, call, application):
        registered = call(NOBODY, "POST", "/v1/players", {"name": "member"})
        player, client = Client("", registered["token"], registered["id"]), OAuthClient(None, application)
        post = lambda **form: call(NOBODY, "POST", "/oauth/token", urlencode(client.identity | form))
        tokens, self.player, self.application = None, player, application
        while not tokens:  # a code whose reply was lost is spent, so the client starts again
            code = query_of(call(player, "POST", "/v1/oauth/consents", client.request())["redirect_to"])["code"]
            form = {"code": code, "redirect_uri": client.redirect, "code_verifier": client.verifier}
            with suppress(Refused):
                tokens = post(grant_type="authorization_code", external_id=player.id, **form)
        for _ in range(REFRESHES):
            tokens = post(grant_type="refresh_token", refresh_token=tokens["refresh_token"])
            time.sleep(call.chance.uniform(0, 0.5))
            call(Client("", tokens["access_token"]), "GET", ME)
        if call.chance.random() < 0.5:
            call(NOBODY, "POST", "/oauth/revoke", urlencode(client.identity | {"token": tokens["refresh_token"]}))
            self.ended_grant = True
        self.tokens = tokens

    def problem(self, server):
        key = server.client(self.application.token, self.application.id)
        refreshed = "error" not in OAuthClient(server, key).refresh(self.tokens)
        linked = key.send("GET", f"/v1/application/players/{self.player.id}").ok
        if self.ended_grant and (refreshed or linked):
            return "a grant that was ended works"
        return None if self.ended_grant or (refreshed and linked) else "a grant or its link is lost"
