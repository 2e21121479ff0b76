"""A data folder and a backup from before accounts were streams, with every kind of credential and cursor."""

import json
import tarfile
import time
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path

import pytest
from redis import ResponseError
from standardwebhooks import Webhook

from service.adapters.redis.keys import of_player
from tests.support.client import holds
from tests.support.clocks import WrongClock
from tests.support.erasure import keys_holding
from tests.support.receiver import Receiver
from tests.support.server import Server, eventually, mazzo

pytestmark = pytest.mark.slow

HERE, ME = Path(__file__).parent, "/v1/players/me"
FACTS = json.loads((HERE / "store-2-people.facts.json").read_text())
WEBHOOKS_ADDRESS = ("127.49.40.5", 18024)  # on loopback. Only one test at a time can listen there
NOT_IN_A_BACKUP = ("/v1/feed", "/deliveries")
SETTINGS = {"webhook_allow": WEBHOOKS_ADDRESS[0], "token_cache_ms": 200}


def test_every_token_code_key_webhook_and_cursor_works(tmp_path, monkeypatch):
    a_minute_later = WrongClock(tmp_path, FACTS["made_at"] + 60 - int(time.time()))
    for name, value in a_minute_later.environment.items():
        monkeypatch.setenv(name, value)
    with tarfile.open(HERE / "store-2-people.tar.gz") as archive:
        archive.extractall(tmp_path / "upgraded", filter="data")
    with Server(tmp_path / "upgraded", **SETTINGS) as server:
        token, route, body, key, reply = FACTS["request"]
        assert holds(server.client(token).post(route, body, key=key), reply)
        assert keys_holding(server.redis(), "Forget")
        check_everything(server, FACTS["pages"])

    restored = Server(tmp_path / "restored", **SETTINGS)
    assert mazzo("restore", HERE / "store-2-people.backup", "--data", restored.data).returncode == 0
    with restored:
        check_everything(restored, [each for each in FACTS["pages"] if not any(map(each[1].count, NOT_IN_A_BACKUP))])


def check_everything(server, pages):
    for token, route, page in pages:
        assert holds(server.client(token).get(route), page), route
    check_credentials(server)
    check_webhooks(server)
    assert mazzo("rebuild", "--data", server.data).returncode == 0
    eventually(server.idle)
    # The earlier release deleted two accounts, and left copies of their text and their invitations.
    assert keys_holding(server.redis(), "Forget") == []
    assert keys_holding(server.redis(), sha256(b"Forget me").hexdigest()) == []
    assert server.client(FACTS["invited"]).get("/v1/tables", invited="me")["items"] == []
    assert mazzo("rebuild", "--data", server.data, "--check").returncode == 0
    assert '"level":"error"' not in server.log.read_text()


def check_credentials(server):
    status = lambda token, route=ME: server.client(token).send("GET", route).status_code
    for token, me in FACTS["tokens"]:
        assert holds(server.client(token).get(ME), me)
        with pytest.raises(ResponseError, match="WRONGTYPE"):  # what a process of the earlier release would now get
            server.redis().hgetall(of_player(me["id"], "player"))
    unchanging = lambda page: [{**each, "last_used_at": None} for each in page["items"]]
    assert holds(unchanging(server.client(FACTS["tokens"][0][0]).get(f"{ME}/tokens")), unchanging(FACTS["token_list"]))
    assert [status(token) for token in FACTS["ended"]] == [401] * 3
    old, new = FACTS["replaced"]
    assert [status(old), status(new)] == [200, 200] and eventually(lambda: status(old) == 401)
    for code, player in FACTS["codes"]:
        session = server.client().post("/v1/sessions", {"code": code})
        assert server.client(session["token"]).get(ME)["id"] == player
        assert server.client().refused("POST", "/v1/sessions", {"code": code})[0] == 401
    assert [status(key, "/v1/application/players") for key in FACTS["keys"]] == [200, 200]
    for external_id, player in FACTS["external_ids"].items():
        assert server.player_of(server.client(FACTS["keys"][0]), external_id).id == player


def check_webhooks(server):
    with Receiver(address=WEBHOOKS_ADDRESS) as receiver:
        for number, (token, id, secret) in enumerate(FACTS["webhooks"]):
            server.client(token).post(f"/v1/webhooks/{id}/pings")
            pings = lambda path=f"/{number}": [
                each for each in receiver.calls if each[0] == path and b"ping" in each[2]
            ]
            _, headers, body = eventually(pings)[0]
            sent_at = datetime.fromtimestamp(int(headers["webhook-timestamp"]), UTC)  # too old for `verify`
            assert Webhook(secret).sign(headers["webhook-id"], sent_at, body.decode()) == headers["webhook-signature"]
