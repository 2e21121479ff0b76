import pytest

from domain.matching import Seek, choose
from service.features.moderation import reports
from service.features.notices.player_stream import PlayerStreams
from tests.support.archives import conceded
from tests.support.club import Club
from tests.support.moderation import ME, history, refusal
from tests.support.play import Sitting, duel
from tests.support.receiver import Receiver

pytestmark = pytest.mark.usefixtures("uncached")


def block(blocker, player):
    blocker.ok("PUT", f"{ME}/blocks/{player.id}")


def invite(inviter, player):
    return inviter.send("POST", "/v1/tables", {"game": "mei", "reserved": [player.id], "name": "an insult"})


def invitations(player):
    return [each["id"] for each in player.get("/v1/tables", invited="me")["items"]]


def test_a_block_takes_away_thirty_invitations_and_the_pest_sees_no_difference(service):
    victim, pest, friend = service.players(3)
    tables = [invite(pest, victim).json()["id"] for _ in range(30)]
    welcome, seen = invite(friend, victim).json()["id"], pest.get("/v1/tables", creator="me", limit=100)
    block(victim, pest)
    block(victim, pest)
    assert invitations(victim) == [welcome] and pest.get("/v1/tables", creator="me", limit=100) == seen
    later = invite(pest, victim).json()
    assert later["invited"][0]["player"] == victim.id and invitations(victim) == [welcome] and history(pest) == []
    assert [each["id"] for each in victim.get(f"{ME}/blocks")["items"]] == [pest.id]
    service.operator().ok("PATCH", f"/v1/operator/tables/{later['id']}", {"hidden": True})
    assert history(victim) == []
    victim.delete(f"{ME}/blocks/{pest.id}")
    assert len(victim.get("/v1/tables", invited="me", limit=100)["items"]) == len(tables) + 2


def test_no_stream_webhook_or_feed_tells_of_a_blocked_players_table(lifelike):
    service = lifelike(webhook_allow="127.0.0.1")
    application, (pest, friend) = service.application(), service.players(2)
    victim = service.player_of(application)
    with Receiver() as receiver:
        hook = victim.post("/v1/webhooks", {"url": receiver.url, "events": ["invited", "table_finished"]})["id"]
        block(victim, pest)
        invite(pest, victim)
        pest.delete("/v1/tables/" + invite(pest, victim).json()["id"])
        welcome = invite(friend, victim).json()["id"]
        service.read_log()
    assert len(victim.get(f"/v1/webhooks/{hook}/deliveries")["items"]) == 1
    assert [each["data"]["table"] for each in application.get("/v1/feed")["items"]] == [welcome]
    stream = service.container[PlayerStreams].open(victim.id, lambda: None)
    with stream.topic(None):
        assert [each[1]["table"] for each in stream.read(True) if each] == [welcome]


def test_a_blocked_players_rematch_does_not_reach_the_blocker(service):
    pest, victim = players = service.players(2)
    sitting = conceded(service, players)
    block(victim, pest)
    assert pest.post(f"{sitting.path}/rematch")["reserved"] == [pest.id, victim.id]
    assert victim.refused("GET", f"{sitting.path}/rematch") == (404, "not_found") and invitations(victim) == []


@pytest.mark.parametrize("blocker", [0, 1])
def test_the_two_are_never_matched_and_others_are(lifelike, blocker):
    service = lifelike()
    players = service.players(3)
    block(players[blocker], players[1 - blocker])
    seek = lambda player: f"/v1/seeks/{player.post('/v1/seeks', {'game': 'mei', 'deck': 'rush'})['id']}"
    seeks = [*map(seek, players[:2])]
    service.wait(6)
    statuses = lambda: [player.get(path)["status"] for player, path in zip(players, seeks, strict=False)]
    assert statuses() == ["waiting"] * 2
    seeks.append(seek(players[2]))
    assert statuses() == ["matched", "waiting", "matched"]


def test_a_table_of_four_has_no_blocked_pair_among_any_of_its_players():
    waiting = [Seek(name, name, "", None, 1500, "", None, 0) for name in "abcde"]
    chosen = choose(waiting, 4, 1000, lambda player: {"c"} if player == "b" else set())
    assert [each.player for each in chosen] == [*"abde"]


def test_a_block_needs_somebody_else(service):
    player = service.player()
    assert player.refused("PUT", f"{ME}/blocks/{player.id}") == (422, "invalid_request")
    assert [player.refused("PUT", f"{ME}/blocks/{each}") for each in ("0" * 24, "x")] == [(404, "not_found")] * 2
    block(player, service.application("Spammer"))
    assert player.get(f"{ME}/blocks")["items"][0]["name"] == "Spammer"


def test_invitations_to_strangers_are_limited_and_those_to_friends_are_not(lifelike):
    service = lifelike(rate_limits=True)
    pest, rival, member, *strangers = service.players(9)
    conceded(service, [pest, rival])
    Club([member, pest])
    assert [invite(pest, strangers[0]).status_code for _ in range(6)] == [201] * 5 + [429]
    assert sum(invite(pest, each).ok for each in strangers[1:] for _ in range(4)) == 15
    table = pest.post("/v1/tables", {"game": "mei"})["id"]
    assert pest.refused("PUT", f"/v1/tables/{table}/reserved", {"reserved": [service.player().id]}) == (
        429,
        "rate_limited",
    )
    assert all(invite(pest, each).ok for each in (pest, rival, member) for _ in range(7))


def test_a_report_waits_for_the_operator_and_only_its_sender_hears_of_it(service):
    victim, pest, operator = service.player("Anna"), service.player("Bo"), service.operator()
    body = {"player": pest.id, "reason": "Rude.\nTwice.", "table": duel([victim, pest]).id}
    sent = victim.post("/v1/reports", body, key="once")
    assert victim.post("/v1/reports", body, key="once") == sent
    (report,) = operator.get("/v1/operator/reports", status="open")["items"]
    assert report == {**sent, **body, "reporter": victim.id, "reporter_name": "Anna", "player_name": "Bo"}
    assert operator.get(f"/v1/operator/players/{pest.id}")["reports"] == [report]
    assert operator.get("/v1/operator/health")["open_reports"] == 1
    for _ in range(2):
        operator.ok("PATCH", f"/v1/operator/reports/{sent['id']}", {"status": "resolved", "reason": "warned"})
    assert operator.get("/v1/operator/reports", status="open")["items"] == []
    assert history(victim) == [("resolve_report", "warned")] and history(pest) == []


def test_a_report_names_another_player_and_a_table_that_its_sender_sees(service):
    victim, pest = service.players(2)
    send = lambda **body: victim.refused("POST", "/v1/reports", {"player": pest.id, "reason": "rude", **body})
    faulty = [{"player": victim.id}, {"player": "0" * 24}, {"reason": "x" * 1001}, {"reason": "\x1b[2J"}]
    assert [send(**each) for each in faulty] == [(422, "invalid_request")] * 4
    assert send(table=pest.post("/v1/tables", {"game": "mei", "visibility": "private"})["id"]) == (404, "not_found")


def test_reports_are_limited_for_each_sender_and_in_all(lifelike, monkeypatch):
    monkeypatch.setattr(reports, "REPORTS", reports.REPORTS._replace(limit=11))
    service = lifelike(rate_limits=True)
    (one, other), operator = service.players(2), service.operator()
    send = lambda sender, about: refusal(sender, "POST", "/v1/reports", {"player": about.id, "reason": "rude"})
    assert [send(one, other)[0] for _ in range(11)] == [201] * 10 + [429]
    service.clock.step(3600)
    assert send(one, other) == (409, "too_many_reports")
    assert send(other, one)[0] == 201 and send(other, one) == (409, "report_queue_full")
    oldest = operator.get("/v1/operator/reports")["items"][0]["id"]
    operator.ok("PATCH", f"/v1/operator/reports/{oldest}", {"status": "dismissed"})
    assert send(other, one)[0] == 201
    assert [each["status"] for each in operator.get("/v1/operator/reports")["items"]] == ["open"] * 11


def test_new_players_from_one_address_share_a_limit_on_reports(lifelike):
    service = lifelike(rate_limits=True)
    report = {"player": service.player().id, "reason": "noise"}
    assert sum(each.send("POST", "/v1/reports", report).ok for each in service.players(5) for _ in range(8)) == 30


def test_sitting_at_somebodys_public_table_does_not_lift_the_limit(lifelike):
    pest, victim = lifelike(rate_limits=True).players(2)
    Sitting([victim, pest])
    assert sum(invite(pest, victim).ok for _ in range(30)) == 10 + 5
