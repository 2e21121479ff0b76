"""A book's only member can close it and leave."""

from service.cli.commands.rebuild import rebuild
from service.features.players.limits import CAPS
from tests.support.club import Club


def test_it_takes_one_member_and_a_square_book(service):
    anna, bea, carla, stranger = service.players(4)
    club = Club([anna, bea, carla])
    club.approve(club.propose(bea, {bea: 5, carla: -5}))
    assert stranger.refused("DELETE", club.path) == (404, "not_found")
    assert anna.refused("DELETE", club.path) == bea.refused("DELETE", club.path) == (409, "other_members")
    for each in (bea, carla):
        anna.delete(f"{club.path}/members/{each.id}")
    assert bea.refused("DELETE", club.path) == (404, "not_found")
    assert anna.refused("DELETE", club.path) == (409, "balance_outstanding")

    bea.post(f"{club.path}/payments", {"from": carla.id, "to": bea.id, "amount": 5})
    invite = club.read()["invite"]
    assert [anna.send("DELETE", club.path).status_code for _ in range(2)] == [204, 204]
    assert anna.get("/v1/books")["items"] == [] and anna.refused("GET", club.path) == (404, "not_found")
    for each in (anna, stranger):
        assert each.refused("POST", f"{club.path}/members", {"invite": invite}) == (404, "not_found")
    assert len(bea.get("/v1/players/me/statement")["items"]) == 2
    operator = service.operator()
    assert operator.get(f"{club.path}/audit")["ok"] and operator.get(f"{club.path}/export")["format"] == 3
    assert not operator.send("PATCH", club.path, {"treasurer": anna.id}).ok
    assert rebuild(service.container, repair=False)[0] == []


def test_it_opens_the_seat_at_a_waiting_table(service):
    club = Club([anna := service.player()])
    terms = {"game": "mei", "book": club.id, "stake": {"amount": 5, "currency": "EUR"}}
    table = "/v1/tables/" + anna.post("/v1/tables", terms)["id"]
    anna.post(f"{table}/seats", {"deck": "rush"})
    anna.delete(club.path)
    assert not any(seat and seat["player"] for seat in service.operator().get(table)["seats"])


def test_it_makes_room_for_another_book(lifelike, monkeypatch):
    monkeypatch.setitem(CAPS, "books", 1)
    club = Club([anna := lifelike(rate_limits=True).player()])
    another = {"name": "Another", "currency": "EUR"}
    assert anna.refused("POST", "/v1/books", another) == (409, "limit_reached")
    anna.delete(club.path)
    assert anna.send("POST", "/v1/books", another).ok
