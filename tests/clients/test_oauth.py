"""OAuth from programs: a stock Python client, both libraries and `mazzo play`. The player answers through the API."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import requests
from authlib.integrations.requests_client import OAuth2Session, OAuthError

from mazzo.client import Client, OAuth, OAuthRefused, Refused
from tests.support.node import compiled
from tests.support.oauth import DEVICE_GRANT, REDIRECT, OAuthClient, end_grants, grants_of, query_of
from tests.support.server import eventually

pytestmark = pytest.mark.slow


def consent(player, address):
    """Does what the consent page would, and gives the address that the browser is sent back to."""
    asked = query_of(address)
    assert asked.pop("response_type") == "code"
    return player.post("/v1/oauth/consents", asked)["redirect_to"]


def answer(player, code, approved=True):
    player.post("/v1/oauth/device-consents", {"user_code": code, "approved": approved})


@pytest.mark.parametrize("method", ["none", "client_secret_basic", "client_secret_post"])
def test_a_stock_client_given_only_the_address_signs_in_plays_refreshes_and_is_revoked(server, method):
    player, key = server.player(), OAuthClient.of_a_new_application(server).key
    metadata = requests.get(f"{server.url}/.well-known/oauth-authorization-server").json()
    identity = ("stock", None) if method == "none" else (key.id, key.token)
    options = {"token_endpoint_auth_method": method, "revocation_endpoint_auth_method": method}
    session = OAuth2Session(*identity, scope="play", redirect_uri=REDIRECT, code_challenge_method="S256", **options)
    address, state = session.create_authorization_url(metadata["authorization_endpoint"], code_verifier="v" * 50)
    back = consent(player, address)
    first = dict(
        session.fetch_token(
            metadata["token_endpoint"], authorization_response=back, state=state, code_verifier="v" * 50
        )
    )
    path = f"{server.url}/v1/tables/" + session.post(f"{server.url}/v1/tables", json={"game": "mei"}).json()["id"]
    for seat in ({"deck": "rush"}, {"bot": "random"}):
        session.post(f"{path}/seats", json=seat).raise_for_status()
    assert session.refresh_token(metadata["token_endpoint"])["refresh_token"] != first["refresh_token"]
    assert session.post(f"{path}/moves", json=eventually(lambda: session.get(path).json()["legal_moves"])[0]).ok
    session.revoke_token(metadata["revocation_endpoint"]).raise_for_status()
    assert session.get(path).status_code == 401
    with pytest.raises(OAuthError, match="invalid_grant"):
        session.refresh_token(metadata["token_endpoint"])

    codes = requests.post(
        metadata["device_authorization_endpoint"], dict(zip(("client_id", "client_secret"), identity, strict=True))
    ).json()
    answer(player, codes["user_code"])
    session.fetch_token(metadata["token_endpoint"], grant_type=DEVICE_GRANT, device_code=codes["device_code"])
    assert session.get(f"{server.url}/v1/players/me").json()["id"] == player.id


def spoil(storage, **changes):
    ((name, kept),) = storage.items()
    storage[name] = json.dumps(json.loads(kept) | changes)


def test_the_python_library_renews_its_token_through_a_game_and_a_restart(own_server):
    player, storage, tokens = own_server.player(), {}, set()
    oauth = OAuth(own_server.url.replace("localhost", "127.0.0.1"), "bot", storage=storage)
    back = consent(player, oauth.start(REDIRECT, ["play"]))
    for forged in (back.replace("state=", "state=a"), back.replace("iss=", "iss=a")):
        with pytest.raises(OAuthRefused, match="invalid_response"):
            oauth.finish(forged)
    oauth.finish(back)
    assert oauth.scopes == ["play"]

    def choose(table):
        tokens.add(oauth())
        if len(tokens) == 3 and not restarted:
            restarted.append(own_server.kill())
            pool.submit(own_server.start)
        spoil(storage, **({"renew_at": 0} if table["decision"] % 2 else {"access_token": "expired"}))
        return table["legal_moves"][-1]

    with Client(oauth.url, oauth) as client, ThreadPoolExecutor() as pool:
        restarted, id = [], client.create_table({"game": "mediatore", "options": {"deals": 1}})["id"]
        for seat in ({}, *[{"bot": "strong"}] * 3):
            client.sit(id, seat)
        assert client.play(id, choose)["status"] == "finished" and len(tokens) > 5 and restarted
        spoil(storage, renew_at=0)
        assert {each["id"] for each in pool.map(lambda _: client.get_me(), range(8))} == {player.id}
        oauth.sign_out()
        with pytest.raises(OAuthRefused, match="invalid_grant"):
            client.get_me()
    assert grants_of(player) == [] and storage == {}


def test_the_python_library_links_by_a_code_and_tells_of_a_denial_and_of_an_ended_grant(server):
    player, key = server.player(), server.application()
    oauth = OAuth(server.url, key.id, key.token)
    with pytest.raises(OAuthRefused, match="access_denied"):
        oauth.sign_in_by_code(["play"], lambda _, code: answer(player, code, False))
    oauth.sign_in_by_code(["read:books"], lambda _, code: answer(player, code), external_id="member")
    assert key.get("/v1/application/players/member")["id"] == player.id
    with Client(server.url, oauth) as client:
        with pytest.raises(Refused, match="insufficient_scope"):
            next(client.notices())
        end_grants(player)
        with pytest.raises(OAuthRefused, match="invalid_grant"):
            client.get_me()
    assert not oauth.signed_in


def test_the_typescript_library_signs_in_by_a_code_and_renews_its_token_through_a_game(server, node_project):
    player, program = server.player("Anna"), compiled(Path(__file__).with_name("signing_in.ts"), node_project)
    with subprocess.Popen([*program, server.url], stdout=subprocess.PIPE, text=True) as process:
        answer(player, process.stdout.readline().strip())
        seen = json.loads(process.stdout.read())
    assert seen == {"name": "Anna", "status": "finished", "renewed": True, "signedOut": "invalid_grant"}
    assert grants_of(player) == []
