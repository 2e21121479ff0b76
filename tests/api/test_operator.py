from tests.support.club import Club
from tests.support.play import Sitting, in_phase


def test_the_operator_lists_and_reads_everything_as_a_spectator(backend):
    club, operator = Club(backend.players(4)), backend.operator()
    sitting = club.table(club.members)
    sitting.play(in_phase("bid"))
    assert operator.get("/v1/tables", book=club.id)["items"][0]["id"] == sitting.id
    assert sitting.id in [each["id"] for each in operator.get("/v1/tables")["items"]]
    assert club.id in [each["id"] for each in operator.get("/v1/books")["items"]]
    update = operator.get(f"{sitting.path}/events")
    assert update["table"]["hand"] is None and "invite" not in update["table"]
    assert [event["type"] for event in update["events"]].count("hand_dealt") == 4
    assert not [event for event in update["events"] if "cards" in event["data"]]
    assert operator.refused("POST", f"{sitting.path}/seats", {}) == (403, "forbidden")


def test_a_voided_round_has_a_reason_and_no_stakes(backend):
    club, operator = Club(backend.players(4)), backend.operator()
    sitting = club.table(club.members)
    sitting.play(in_phase("play"))
    void = f"/v1/operator/tables/{sitting.id}/void"
    assert club.members[0].refused("POST", void, {"reason": "losing"}) == (403, "forbidden")
    assert operator.post(void, {"reason": "stuck"}, key="k") == operator.post(void, {"reason": "stuck"}, key="k")
    assert operator.refused("POST", void, {"reason": "again"}) == (409, "table_not_playing")
    assert operator.get(f"{sitting.path}/settlement")["amounts"] == [0] * 4
    audit = operator.get(f"{sitting.path}/audit")
    assert audit["ok"] and audit["notes"][0].endswith("the operator used void: stuck")


def test_an_erased_name_is_gone_everywhere_and_the_game_still_verifies(backend):
    sitting = Sitting([backend.player("Forget Me"), *backend.players(3)], options={"deals": 1})
    sitting.play()
    paths = (sitting.path, f"{sitting.path}/export", "/v1/tables")
    named = lambda: [path for path in paths if "Forget Me" in backend.client().send("GET", path).text]
    assert named() == [*paths]
    backend.operator().delete(f"/v1/operator/players/{sitting.players[0].id}/name")
    assert named() == []
    assert backend.client().get(f"{sitting.path}/audit")["ok"]


def test_a_new_token_is_logged_and_refused_during_a_round(backend):
    sitting, operator = Sitting(backend.players(4), options={"deals": 1}), backend.operator()
    lost = sitting.players[0]
    path = f"/v1/operator/players/{lost.id}/token"
    assert operator.refused("POST", path) == (409, "player_in_round")
    sitting.play()
    assert backend.client(operator.post(path)["token"]).get("/v1/players/me")["id"] == lost.id
    assert lost.refused("GET", "/v1/players/me") == (401, "unauthenticated")
    assert f'"the operator issued a token","player":"{lost.id}"' in backend.log.read_text()
