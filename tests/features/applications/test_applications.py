import json

import pytest

from service.features.players import limits
from tests.support.club import Club
from tests.support.in_memory import InMemoryService
from tests.support.play import duel
from tests.support.server import Server, mazzo

pytestmark = pytest.mark.usefixtures("uncached")

ME, PLAYERS = "/v1/players/me", "/v1/application/players"


def test_any_text_is_an_id_and_only_its_application_sees_it(backend):
    mine, other = backend.application(), backend.application()
    ids = ["secret-42", "a/b", "/", "a/", "a//b", "?#%2F +", "línea\n", "{u}", "é" * 200, "A", "a"]
    players = [backend.player_of(mine, id) for id in ids]
    assert [backend.player_of(mine, id).id for id in ids] == [player.id for player in players]
    first = mine.get(PLAYERS, limit=6)
    rest = mine.get(PLAYERS, cursor=first["next"])
    assert [each["external_id"] for each in first["items"] + rest["items"]] == ids and rest["next"] is None
    assert mine.get(f"{PLAYERS}/secret-42") == first["items"][0]
    assert other.refused("GET", f"{PLAYERS}/secret-42") == (404, "not_found")
    assert [other.send("PUT", f"{PLAYERS}/secret-42", {"name": name}).status_code for name in "ab"] == [201, 200]
    assert mine.refused("PUT", f"{PLAYERS}/{'a' * 201}", {"name": "x"}) == (422, "invalid_request")
    sitting = duel([players[0], backend.player()])
    assert [seat["application"] for seat in sitting.view(1)["seats"]] == ["Chat bot", None]
    assert "secret-42" not in str(sitting.view(1)) + backend.log.read_text()


def test_an_id_that_is_not_utf_8_is_refused(server):
    assert server.application().refused("PUT", f"{PLAYERS}/%FF", {"name": "x"}) == (422, "invalid_request")


def test_simultaneous_requests_for_one_id_make_one_player(server, race):
    key = server.application().token
    replies = race(lambda _: server.client(key).send("PUT", f"{PLAYERS}/7", {"name": "Anna"}), range(8))
    assert sorted(reply.status_code for reply in replies) == [200] * 7 + [201]
    assert len({reply.json()["id"] for reply in replies}) == 1


def test_it_watches_its_own_and_its_players_tables_and_is_a_stranger_to_the_rest(service):
    mine, other, person = service.application(), service.application(), service.player()
    player = service.player_of(mine)
    theirs, foreign = (
        duel([person, player], visibility="private"),
        duel([person, service.player_of(other)], visibility="private"),
    )
    own = mine.post("/v1/tables", {"game": "mei", "visibility": "private", "reserved": [player.id]})
    mine.post(f"/v1/tables/{own['id']}/seats", {"bot": "random"})
    assert mine.refused("POST", f"/v1/tables/{own['id']}/seats", {"deck": "rush"}) == (403, "forbidden")
    assert [table["id"] for table in mine.get("/v1/tables", creator="me")["items"]] == [own["id"]]
    assert (mine.get(theirs.path)["hand"], "invite" in mine.get(theirs.path)) == (None, False)
    for client in (mine, player):
        for path in (foreign.path, Club([person]).path):
            assert client.send("GET", path).status_code in (403, 404)
    for id in (person.id, foreign.players[1].id, mine.id, "", "nonsense"):
        assert mine.refused("GET", ME, headers={"Mazzo-Player": id}) == (403, "forbidden")
    assert person.refused("GET", ME, headers={"Mazzo-Player": player.id}) == (403, "forbidden")
    ticket = player.post("/v1/stream-tickets")["ticket"].replace(player.id, service.player_of(mine, "another").id)
    assert service.client().refused("GET", f"{ME}/stream", ticket=ticket) == (401, "unauthenticated")


def test_suspending_stops_its_key_and_its_players_and_rotating_ends_the_key_and_its_codes(service):
    application, operator = service.application(), service.operator()
    path, player = f"/v1/operator/applications/{application.id}", service.player_of(application)
    browser, codes = service.device(player), [player.post("/v1/sign-in-codes")["code"] for _ in range(2)]
    status = lambda code: service.client().send("POST", "/v1/sessions", {"code": code}).status_code
    statuses = lambda: [client.send("GET", "/v1/tables").status_code for client in (application, player, browser)]
    assert operator.ok("PATCH", path, {"suspended": True}) in operator.get("/v1/operator/applications")["items"]
    assert (statuses(), status(codes[0])) == ([401] * 3, 401)
    operator.ok("PATCH", path, {"suspended": False})
    assert (statuses(), status(codes[0])) == ([200] * 3, 201)
    rotated = service.client(operator.post(f"{path}/token")["token"])
    assert (statuses(), status(codes[1])) == ([401, 401, 200], 401)
    assert service.player_of(rotated).id == player.id


def test_the_id_of_a_deleted_player_makes_a_new_one(service):
    application = service.application()
    (old := service.player_of(application)).delete(ME)
    assert old.refused("GET", ME) == (403, "forbidden") and application.get(PLAYERS)["items"] == []
    assert [service.player_of(application).id] == [each["id"] for each in application.get(PLAYERS)["items"]] != [old.id]


def test_limits_count_for_the_application_and_each_player_and_not_the_address(clock, monkeypatch):
    service = InMemoryService(clock, rate_limits=True)
    monkeypatch.setattr("service.api.call.PER_PLAYER", limits.Rate("requests", 5, 10, 1, 100))
    monkeypatch.setattr(limits.Limits, "cap_of", lambda *_: limits.REGISTRATIONS.requests + 10)
    application, other = service.application(), service.application()
    players = [service.player_of(application, str(number)) for number in range(limits.REGISTRATIONS.requests + 10)]
    assert application.refused("PUT", f"{PLAYERS}/more", {"name": "x"}) == (409, "limit_reached")
    assert [players[0].send("GET", ME).status_code for _ in range(6)] == [200] * 5 + [429]
    assert [player.send("GET", ME).status_code for player in players[1:26]] == [200] * 24 + [429]
    assert service.player_of(other).get(ME)


def test_keys_from_the_shell_and_tokens_and_codes_survive_a_restore(own_server, tmp_path):
    app = lambda *words: json.loads(mazzo("app", *words, "--data", own_server.data).stdout)
    first = app("create", "Chat bot")
    assert app("suspend", first["id"])["suspended"] and not app("resume", first["id"])["suspended"]
    key = app("rotate", first["id"])["token"]
    assert (
        app("list")["name"] == "Chat bot" and "no such" in mazzo("app", "rotate", "x", "--data", own_server.data).stderr
    )
    player = own_server.player_of(own_server.client(key))
    bot, codes = (
        own_server.device(player, "play"),
        [player.post(path)["code"] for path in ("/v1/sign-in-codes", f"{ME}/recovery-code")],
    )
    table = player.post("/v1/tables", {"game": "mei", "name": "Kept", "reserved": [player.id]})["id"]
    cursor = own_server.client(key).get("/v1/feed", wait=30)["next"]
    assert mazzo("backup", tmp_path / "file", "--data", own_server.data).returncode == 0
    bot.delete(f"{ME}/tokens/current")

    restored = Server(tmp_path / "restored")
    result = mazzo("restore", tmp_path / "file", "--data", restored.data)
    assert result.returncode == 0 and "ended since the backup work again" in result.stdout
    with restored:
        application, revived = restored.client(key), restored.client(bot.token)
        assert restored.player_of(application).id == revived.get(ME)["id"] == player.id
        assert all(restored.client().post("/v1/sessions", {"code": code})["id"] == player.id for code in codes)
        assert revived.get(f"/v1/tables/{table}")["name"] == "Kept"
        assert application.refused("GET", "/v1/feed", cursor=cursor) == (410, "cursor_expired")
        assert [item["data"]["reason"] for item in application.get("/v1/feed", wait=30)["items"]] == ["restored"]
        restored.operator().delete(f"/v1/operator/players/{player.id}/tokens/{bot.token_id}")
        assert revived.refused("GET", ME) == (401, "unauthenticated")
