"""Reserved seats, cancelling, rematches, names and metadata."""

import pytest

from service.adapters.redis import identity
from service.adapters.redis.client import RedisClient
from service.bootstrap import READ_MODELS
from service.eventsourcing.repository import Repositories
from service.maintenance.rebuild import Rebuild
from tests.support.club import Club
from tests.support.play import Sitting, duel

STAKE = {"amount": 5, "currency": "EUR"}


def create(host, **terms):
    return "/v1/tables/" + host.post("/v1/tables", {"game": "mediatore", **terms})["id"]


def invitations(player):
    return [f"/v1/tables/{table['id']}" for table in player.get("/v1/tables", invited="me")["items"]]


def test_a_seat_is_kept_until_it_is_taken_or_declined(backend):
    host, anna, bea, stranger = backend.players(4)
    path = create(host, visibility="private", reserved=[None, bea.id, anna.id, host.id])
    invite = {"invite": host.get(path)["invite"]}
    assert (invitations(anna), invitations(stranger)) == ([path], [])
    assert [(each["seat"], each["name"]) for each in anna.get(path)["invited"]] == [
        (1, "player 2"),
        (2, "player 1"),
        (3, "player 0"),
    ]
    host.post(f"{path}/seats", {"bot": "random"})
    for player, body in (
        (stranger, invite),
        (stranger, {"seat": 2, **invite}),
        (host, {"bot": "random"}),
        (anna, {"seat": 1}),
    ):
        assert player.refused("POST", f"{path}/seats", body) == (409, "seat_reserved")
    assert anna.post(f"{path}/seats")["you"] == 2
    assert bea.delete(f"{path}/seats/me")["reserved"] == [None, None, anna.id, host.id]
    assert invitations(anna) == invitations(bea) == [] and bea.refused("GET", path) == (404, "not_found")
    assert stranger.post(f"{path}/seats", invite)["you"] == 1
    assert host.post(f"{path}/seats")["status"] == "playing"
    for player in (host, anna, stranger):
        player.send("DELETE", f"{path}/seats/me")
    assert backend.eventually(lambda: host.get(path)["status"] == "finished")
    assert host.get(f"{path}/audit")["ok"] and host.get(f"{path}/export")["format"] == 2


def test_only_what_is_new_raises_the_format_of_the_export_and_of_the_store(service):
    players, client = service.players(2), service.container[RedisClient]
    assert service.redis().set("mazzo:{server}:format", 1, get=True) == b"3"  # accounts raised it
    sitting = duel(players, reserved=[None], name="Plain", metadata={"a": "b"})
    players[0].delete(f"{sitting.path}/seats/me")
    assert (players[0].get(f"{sitting.path}/export")["format"], identity.marked_format(client)) == (1, 1)
    create(players[0], reserved=[players[1].id])
    assert identity.marked_format(client) == 2
    rebuild = Rebuild([service.container.inject(each)() for each in READ_MODELS], service.container[Repositories])
    assert [each.what for each in rebuild.differences(lambda _: None)] == []


def test_bad_reservations_and_metadata_are_refused(service):
    host = service.player()
    for terms in (
        {"reserved": [host.id] * 2},
        {"reserved": ["a" * 24]},
        {"game": "mei", "reserved": [None] * 3},
        {"metadata": {"a": "é" * 1024}},
        {"metadata": {"a": 1}},
    ):
        assert host.refused("POST", "/v1/tables", {"game": "mediatore", **terms}) == (422, "invalid_request")


def test_a_kept_seat_does_not_open_a_book_or_stake_anybody(service):
    club, outsider = Club(service.players(2)), service.player()
    path = create(club.members[0], game="mei", stake=STAKE, book=club.id, reserved=[club.members[1].id, outsider.id])
    assert outsider.refused("POST", f"{path}/seats", {"deck": "rush"}) == (403, "forbidden")
    assert club.members[0].get(path)["seats"] == [None, None]


def test_the_creator_cancels_a_table_before_round_1(service):
    players = service.players(2)
    ready, started = duel(players, stake=STAKE), duel(players)
    assert players[1].refused("DELETE", ready.path) == (403, "forbidden")
    assert players[0].refused("DELETE", started.path) == (409, "already_started")
    for path in (ready.path, create(players[0], reserved=[players[1].id])):
        assert players[0].delete(path) == players[0].delete(path) == players[0].get(path)
        assert players[0].get(f"{path}/events")["events"][-1]["data"] == {"reason": "cancelled"}
        assert players[0].get(f"{path}/audit")["ok"]
    assert invitations(players[1]) == []


@pytest.mark.usefixtures("uncached")
def test_a_name_is_for_all_metadata_is_for_the_creator_and_both_can_be_erased(service):
    host, guest = service.players(2)
    path = create(host, name="Friday night", metadata={"channel": "42"})
    labels = lambda reader: [
        (each["name"], each.get("metadata")) for each in (reader.get(path), *reader.get("/v1/tables")["items"])
    ]
    assert labels(host) == [("Friday night", {"channel": "42"})] * 2
    assert labels(guest) == labels(service.operator()) == [("Friday night", None)] * 2
    assert "Friday" not in str(host.get(f"{path}/events")["events"])
    service.operator().delete(path.replace("/v1", "/v1/operator") + "/name")
    assert labels(host) == [(None, {})] * 2


def test_a_rematch_has_the_same_terms_and_bots_and_seats_nobody(service):
    host, stranger = service.players(2)
    path = create(host, game="mei", options={"max_turns": 10}, turn_seconds=60, name="Again")
    host.post(f"{path}/seats", {"bot": "random", "deck": "wall"})
    host.post(f"{path}/seats", {"deck": "rush"})
    assert host.refused("POST", f"{path}/rematch") == (409, "table_not_finished")
    old = host.delete(f"{path}/seats/me")
    assert stranger.refused("POST", f"{path}/rematch") == (403, "not_seated")
    new = host.post(f"{path}/rematch")
    assert all(new[term] == old[term] for term in ("game", "options", "turn_seconds", "visibility", "name"))
    assert (new["seats"], new["reserved"]) == ([old["seats"][0], None], [None, host.id])
    again = f"/v1/tables/{new['id']}"
    host.post(f"{again}/seats", {"deck": "rush"})
    host.delete(f"{again}/seats/me")
    decks = lambda path: [
        each["data"]["deck"] for each in host.get(f"{path}/export")["events"] if "deck" in each["data"]
    ]
    assert decks(again) == decks(path) and host.post(f"{path}/rematch")["id"] == new["id"]


def test_everybody_who_asks_at_once_gets_the_same_rematch(server, race):
    sitting = Sitting(server.players(4), stake=STAKE)
    sitting.players[0].delete(f"{sitting.path}/seats/me")
    tables = race(lambda player: player.post(f"{sitting.path}/rematch"), sitting.players)
    assert len({table["id"] for table in tables}) == 1
    assert (tables[0]["stake"], tables[0]["seats"]) == (STAKE, [None] * 4)
    # The one who left has a seat kept only if their request came first.
    assert tables[0]["reserved"][1:] == [player.id for player in sitting.players[1:]]


def test_my_stream_tells_of_an_invitation(server):
    host, guest = server.players(2)
    earlier = create(host, reserved=[guest.id])
    with guest.stream("/v1/players/me/stream") as stream:
        assert next(stream)[2]["table"] in earlier
        later = create(host, reserved=[None, guest.id])
        name, _, notice = next(stream)
        assert (name, notice["seat"], f"/v1/tables/{notice['table']}") == ("invited", 1, later)


def test_a_rematch_is_read_without_being_made(service):
    sitting = duel(players := service.players(2))
    path = f"{sitting.path}/rematch"
    players[0].delete(f"{sitting.path}/seats/me")
    assert [players[1].refused("GET", path) for _ in range(2)] == [(404, "not_found")] * 2
    assert players[0].post(path)["id"] == players[1].get(path)["id"]
    assert service.player().refused("GET", path) == (403, "not_seated")
