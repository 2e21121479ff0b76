import pytest

from domain.account.commands import Moderate
from service.features.players.accounts import Accounts
from tests.support.club import Club
from tests.support.ladders import count
from tests.support.large_sets import large_set
from tests.support.moderation import ME, actions, moderate, refusal, suspend
from tests.support.play import duel
from tests.support.sockets import Socket

pytestmark = pytest.mark.usefixtures("uncached")


def test_the_operator_finds_players_by_name_id_and_state(service):
    anna, nicolo, _ = service.player("Anna"), service.player("Nicolò"), service.player("Bo")
    find = lambda **query: [each["id"] for each in service.operator().get("/v1/operator/players", **query)["items"]]
    suspend(service, anna)
    assert find(q="NICOLO") == find(q=nicolo.id) == [nicolo.id] and find(suspended="true") == [anna.id]
    first = service.operator().get("/v1/operator/players", limit=2)
    assert find() == [each["id"] for each in first["items"]] + find(cursor=first["next"]) and len(find()) == 3
    assert find(address=first["items"][0]["address"]) == find() and find(address="other") == []


def test_a_suspended_player_makes_nothing_until_it_is_lifted(service):
    pest, other = service.players(2)
    waiting, club = other.post("/v1/tables", {"game": "mediatore"})["id"], Club([other, service.player()])
    tries = [
        ("/v1/tables", {"game": "mei"}),
        (f"/v1/tables/{waiting}/seats", {}),
        ("/v1/seeks", {"game": "mediatore"}),
        ("/v1/card-sets", large_set(0, 2)),
        ("/v1/books", {"name": "Mine", "currency": "EUR"}),
        (f"{club.path}/members", {"invite": club.read()["invite"]}),
        ("/v1/reports", {"player": other.id, "reason": "revenge"}),
    ]
    assert moderate(service, pest, "insults", suspended=True)["suspended"]
    for path, body in [*tries, (f"/v1/tables/{waiting}/moves", {"type": "pass"})]:
        reply = pest.send("POST", path, body).json()
        assert (reply["status"], reply["code"], reply["values"]) == (403, "suspended", {"reason": "insults"}), path
    assert pest.get(ME)["suspension"] == "insults" and pest.get("/v1/tables")["items"]
    service.operator().delete(f"/v1/operator/players/{pest.id}/tokens")
    pest = service.client(service.operator().post(f"/v1/operator/players/{pest.id}/token")["token"], pest.id)
    assert pest.refused("POST", *tries[0]) == (403, "suspended")
    moderate(service, pest, "apologised", suspended=False)
    assert all(pest.send("POST", path, body).ok for path, body in tries) and "suspension" not in pest.get(ME)


def test_a_suspension_ends_seeks_invitations_and_rounds_and_the_debt_can_be_settled(service):
    winner, pest, invited = service.players(3)
    club = Club([winner, pest])
    sitting, seek = club.table([winner, pest], 25), pest.post("/v1/seeks", {"game": "mediatore"})["id"]
    pest.post("/v1/tables", {"game": "mei", "reserved": [invited.id]})
    suspend(service, pest)
    assert pest.get(f"/v1/seeks/{seek}")["status"] == "cancelled"
    assert invited.get("/v1/tables", invited="me")["items"] == []
    assert sitting.view()["status"] == "finished" and sitting.view()["seats"][1]["left"]
    assert winner.get(f"{club.path}/audit")["ok"] and club.outstanding() == [25, -25]
    claim = pest.post(f"{club.path}/proposals", {"kind": "payment", **club.read()["transfers"][0]})
    club.approve(claim)
    assert club.outstanding() == [0, 0] and pest.get(f"{club.path}/statement")["items"]


def test_a_suspended_player_cannot_be_invited_and_leaves_the_leaderboard_for_the_time(service):
    pest, other = service.players(2)
    count(service, "mei", [pest.id, other.id], (1, 2))
    leaders = lambda: [each["player"] for each in other.get("/v1/leaderboards/mei")["items"]]
    suspend(service, pest)
    table = other.post("/v1/tables", {"game": "mei", "reserved": [pest.id]})["id"]
    assert leaders() == [other.id] and other.get(f"/v1/tables/{table}")["invited"] == []
    moderate(service, pest, suspended=False)
    assert leaders() == [pest.id, other.id]


def test_a_worker_carries_out_a_suspension_whose_request_died(service):
    sitting = duel(players := service.players(2))
    service.container[Accounts].execute(players[0].id, Moderate("insults", suspended=True, name_locked=True))
    service.wait(4)
    table = sitting.view(1)
    assert table["status"] == "finished" and table["seats"][0]["name"] == "(erased)"


def test_a_repeat_from_before_the_suspension_still_gets_its_reply(service):
    player = service.player()
    requests = [("/v1/tables", {"game": "mei"}), ("/v1/seeks", {"game": "mediatore"})]
    first = [player.post(*each, key="once")["id"] for each in requests]
    suspend(service, player)
    assert [player.post(*each, key="once")["id"] for each in requests] == first
    assert [player.refused("POST", *each, key="again") for each in requests] == [(403, "suspended")] * 2


def test_every_process_refuses_a_suspended_player_once_the_request_has_answered(server):
    pest = server.player()
    sitting = duel([pest, server.player()])
    with Socket(pest) as socket:
        suspend(server, pest)
        assert socket.refused("move", table=sitting.id, move={"type": "end_turn"}) == (403, "suspended")
    for _ in range(10):
        assert server.client(pest.token).refused("POST", "/v1/tables", {"game": "mei"}) == (403, "suspended")


def test_a_locked_name_is_erased_and_stays_so(service):
    pest = service.player("an insult")
    assert moderate(service, pest, name_locked=True)["name"] == "(erased)"
    assert pest.refused("PATCH", ME, {"name": "an insult"}) == (403, "name_locked")
    assert pest.get(ME) == {"id": pest.id, "name": "(erased)", "name_locked": True}
    moderate(service, pest, name_locked=False)
    assert pest.ok("PATCH", ME, {"name": "polite"})["name"] == "polite"


def test_a_change_needs_a_reason_a_member_and_a_player_who_exists(service):
    player, operator = service.player(), service.operator()
    path = f"/v1/operator/players/{player.id}"
    for body in ({"suspended": True}, {"reason": "why"}, {"suspended": "yes", "reason": "why"}):
        assert operator.refused("PATCH", path, body) == (422, "invalid_request")
    assert operator.refused("DELETE", f"{path}/name", reason="x" * 201) == (422, "invalid_request")
    assert player.get(ME)["name"] == "player"
    player.delete(ME)
    assert operator.refused("PATCH", path, {"suspended": True, "reason": "why"}) == (404, "not_found")
    assert operator.get(path)["deleted"] and actions(operator) == []


@pytest.mark.parametrize(
    "name",
    [
        *("Mazzo Operator", "(erased)", "(nome cancellato)", "mazzo", "ADMIN", "admin2", "The Mazzo Team", "0perat0r"),
        *(
            "M\u0430zzo \u041eperator",
            "Mazzo\u200b-\u200bOperator \u2714",
            "Anna, Mazzo moderator",
            "Strong bot 1",
            "Bot casuale 0",
        ),
    ],
)
def test_a_name_that_passes_for_the_servers_own_is_refused(service, name):
    asks = [
        (service.client(), "POST", "/v1/players"),
        (service.player(), "PATCH", ME),
        (service.application(), "PUT", "/v1/application/players/new"),
    ]
    assert [refusal(*each, {"name": name}) for each in asks] == [(422, "name_reserved")] * 3


@pytest.mark.parametrize(
    "name", ["Mazzola", "Mazzo di fiori", "Smooth operator", "badminton", "Strong bot", "Team", "7"]
)
def test_an_ordinary_name_is_not(service, name):
    assert service.player(name).get(ME)["name"] == name


def test_a_suspended_treasurer_can_hand_a_book_over_but_not_rename_it_or_propose_results(service):
    club = Club([pest := service.player(), other := service.player()])
    suspend(service, pest)
    result = {"kind": "result", "amounts": {pest.id: 5, other.id: -5}, "reason": "an insult"}
    assert pest.refused("POST", f"{club.path}/proposals", result) == (403, "suspended")
    assert pest.refused("PATCH", club.path, {"name": "an insult"}) == (403, "suspended")
    assert pest.ok("PATCH", club.path, {"treasurer": other.id})["treasurer"] == other.id
