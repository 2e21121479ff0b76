import random

import pytest

from service.eventsourcing.report import Report
from service.features.audits.stored import StoredAudits
from service.features.ratings.aggregate import Ladders, ladder_id
from service.features.ratings.audit_rules import LadderAuditRules
from tests.support.archives import conceded
from tests.support.club import Club
from tests.support.ladders import RATED
from tests.support.moderation import ME, bots_table, history, rebuild, refusal
from tests.support.play import Sitting, duel

pytestmark = pytest.mark.usefixtures("uncached")


def operators(sitting):
    return f"/v1/operator/tables/{sitting.id}"


def rating_of(player):
    return [(each["rating"], each["deviation"], each["games"]) for each in player.get(f"{ME}/ratings")["ratings"]]


def test_closing_finishes_any_table_once_and_keeps_the_reason_out_of_its_stream(service):
    players, operator = service.players(2), service.operator()
    service.working = False
    waiting = "/v1/tables/" + players[0].post("/v1/tables", {"game": "mei"})["id"]
    paths = [waiting, duel(players, **RATED).path, bots_table(players[0])]
    for path in paths * 2:
        assert (
            operator.post(path.replace("/v1", "/v1/operator") + "/close", {"reason": "secret"})["status"] == "finished"
        )
    service.working = True
    service.work()
    for path in paths:
        events = service.client().get(f"{path}/events", text="true")["events"]
        assert events[-1]["data"] == {"reason": "closed"} and "the operator closed it" in events[-1]["text"]
        assert "secret" not in operator.send("GET", f"{path}/export").text and operator.get(f"{path}/audit")["ok"]
    assert history(players[0]) == [("close_table", "secret")] * 3 and rating_of(players[0]) == []
    assert operator.refused("POST", f"{operators(conceded(service))}/close", {"reason": "late"}) == (
        409,
        "table_not_playing",
    )


@pytest.mark.parametrize("archived", [False, True])
def test_a_hidden_table_is_private_to_its_players(lifelike, archive_url, archived):
    service = lifelike(archive_url=archive_url, archive_after=0)
    players, stranger, operator = service.players(2), service.player(), service.operator()
    sitting = Sitting(players, "mei", [{"deck": "rush", "entropy": "an insult"}] * 2)
    players[0].delete(f"{sitting.path}/seats/me")
    other = conceded(service)
    assert not archived or sitting.id in service.archive()
    assert operator.ok("PATCH", operators(sitting), {"hidden": True, "reason": "an insult"})["hidden"]
    listed = lambda client, **query: [each["id"] for each in client.get("/v1/tables", **query)["items"]]
    for outsider in (stranger, service.client()):
        for part in ("", "/events", "/export", "/audit", "/receipt", "/score", "/ratings", "/stream"):
            assert outsider.refused("GET", sitting.path + part) == (404, "not_found")
        assert listed(outsider) == [other.id] and listed(outsider, player=players[0].id) == []
        assert "an insult" not in outsider.send("GET", "/v1/exports").text
    for insider in (*players, operator):
        assert insider.get(f"{sitting.path}/audit")["ok"] and sitting.id in listed(insider)
    assert players[1].post(f"{sitting.path}/rematch")["visibility"] == "private"
    assert history(players[1]) == [("hide_table", "an insult")] and rebuild(service) == []
    assert "hidden" not in operator.ok("PATCH", operators(sitting), {"hidden": False})
    assert stranger.get(sitting.path)["id"] in listed(stranger)


def test_hiding_ends_an_invite_and_leaves_the_table_to_its_book(service):
    club, guest = Club(service.players(3)), service.player()
    sitting = club.table(club.members[:2])
    assert guest.get(sitting.path, headers={"Invite": sitting.invite})
    service.operator().ok("PATCH", operators(sitting), {"hidden": True})
    assert guest.refused("GET", sitting.path, headers={"Invite": sitting.invite}) == (404, "not_found")
    assert club.members[2].get(sitting.path)["id"] == club.members[2].get("/v1/tables", book=club.id)["items"][0]["id"]


def test_twenty_concessions_are_given_back_in_any_order(service):
    booster, honest, operator = *service.players(2), service.operator()
    thrown = [conceded(service, [booster, service.player()], **RATED) for _ in range(20)]
    assert rating_of(booster)[0][0] > 2000
    for sitting in random.Random(0).sample(thrown, 20) + thrown[:1]:
        operator.delete(f"{operators(sitting)}/ratings", reason="thrown")
    assert rating_of(booster) == [] and booster.get("/v1/leaderboards/mei")["items"] == []
    assert booster.get(f"{thrown[0].path}/ratings") == {"ratings": [], "taken_out": True}
    newest = booster.get(f"{ME}/ratings/mei")["items"][0]
    assert (newest["undoing"], newest["rating"], newest["deviation"]) == (True, 1500, 350)
    assert history(booster) == [("unrate_table", "thrown")] * 20
    conceded(service, [booster, honest], **RATED)
    assert rating_of(honest)[0][0] + rating_of(booster)[0][0] == 3000
    assert rebuild(service) == [] and service.container[StoredAudits].audit("ladder", ladder_id("mei")).ok


def test_later_tables_keep_their_changes_and_a_table_that_is_taken_out_early_never_counts(service):
    (a, b, c), operator = service.players(3), service.operator()
    first, second = conceded(service, [a, b], **RATED), conceded(service, [c, b], **RATED)
    operator.delete(f"{operators(first)}/ratings")
    gained = b.get(f"{second.path}/ratings")["ratings"][1]["change"]
    assert abs(rating_of(b)[0][0] - 1500 - gained) <= 1 and rating_of(b)[0][2] == 1
    service.working = False
    playing = duel([a, c], **RATED)
    assert operator.refused("DELETE", f"{operators(playing)}/ratings") == (409, "table_not_finished")
    a.delete(f"{playing.path}/seats/me")
    operator.delete(f"{operators(playing)}/ratings")
    service.working = True
    service.work()
    assert rating_of(a) == [] and operator.refused("DELETE", f"{operators(conceded(service))}/ratings") == (
        404,
        "not_found",
    )


def test_an_audit_catches_a_table_that_gives_back_too_much(service):
    service.operator().delete(f"{operators(conceded(service, **RATED))}/ratings")
    events, report = [*service.container[Ladders].stream(ladder_id("mei")).events()], Report()
    events[1]["data"]["results"][0]["after"]["rating"] += 1000
    LadderAuditRules().check({"events": events}, report, lambda _: None)
    assert [problem.version for problem in report.problems] == [2]


def test_a_hidden_table_invites_nobody(service):
    pest, victim = service.players(2)
    sitting = Sitting([pest], seats=[{"entropy": "an insult"}])
    service.operator().ok("PATCH", operators(sitting), {"hidden": True})
    assert refusal(pest, "PUT", f"{sitting.path}/reserved", {"reserved": [None, victim.id]}) == (403, "table_hidden")
