import pytest

from tests.support.club import Club
from tests.support.play import duel

pytestmark = pytest.mark.usefixtures("uncached")

ME = "/v1/players/me"


def test_deleting_erases_what_is_personal_and_games_still_verify(lifelike):
    service = lifelike(webhook_allow="127.0.0.1")
    leaver, friend = service.player("Forget Me"), service.player()
    played = duel([leaver, friend], name="Forget Me's duel", metadata={"note": "Forget Me"})
    assert leaver.refused("DELETE", ME) == (409, "player_in_round")
    leaver.delete(f"{played.path}/seats/me")
    waiting = friend.post("/v1/tables", {"game": "mediatore", "reserved": [None, leaver.id]})["id"]
    seated = friend.post("/v1/tables", {"game": "mediatore"})["id"]
    leaver.post(f"/v1/tables/{seated}/seats")
    leaver.post("/v1/decks", {**leaver.get("/v1/card-sets/starter")["decks"][0], "name": "Forget Me"})
    leaver.post("/v1/webhooks", {"url": "http://127.0.0.1:9/Forget%20Me", "events": ["payment_recorded"]})
    other, code = service.device(leaver), leaver.post(f"{ME}/recovery-code")["code"]
    leaver.delete(ME)

    assert {client.send("GET", ME).status_code for client in (leaver, other)} == {401}
    assert service.client().refused("POST", "/v1/sessions", {"code": code}) == (401, "unauthenticated")
    assert service.operator().refused("POST", f"/v1/operator/players/{leaver.id}/token") == (404, "not_found")
    redis = service.redis()
    assert "Forget" not in str([redis.hgetall(key) for key in redis.scan_iter() if redis.type(key) == b"hash"])
    assert [seat["name"] for seat in played.view(1)["seats"]] == ["(erased)", "player"]
    assert played.view(1)["seats"][0]["player"] == leaver.id and friend.get(f"{played.path}/audit")["ok"]
    assert not any(friend.get(f"/v1/tables/{waiting}")["reserved"] + friend.get(f"/v1/tables/{seated}")["seats"])


def test_nobody_deletes_a_debt_away_even_before_it_is_in_the_book(service):
    club = Club(service.players(2))
    loser, winner = club.members
    sitting = club.table(club.members)
    service.working = False
    loser.delete(f"{sitting.path}/seats/me")
    assert club.outstanding() == [0, 0]
    assert {member.refused("DELETE", ME) for member in club.members} == {(409, "balance_outstanding")}
    winner.post(f"{club.path}/payments", club.read()["transfers"][0])
    loser.ok("PATCH", club.path, {"treasurer": winner.id})
    loser.delete(ME)
    assert [each["name"] for each in winner.get(club.path)["balances"]] == ["(erased)", "player 1"]


def test_a_debt_that_is_on_its_way_from_a_long_game_counts_too(service, monkeypatch):
    monkeypatch.setattr("service.features.books.departures.LATEST_TABLES", 2)
    service.request_seconds = 0.01
    club = Club(service.players(2))
    winner, loser = club.members
    long_game = club.table([loser, winner])
    for pair in ([loser, winner], [winner, loser]):
        club.concede(*pair, 10)
    service.working = False
    loser.delete(f"{long_game.path}/seats/me")
    assert loser.refused("DELETE", "/v1/players/me") == (409, "balance_outstanding")
