import time

import pytest

from tests.support.club import Club
from tests.support.play import duel
from tests.support.server import Server

GONE = (404, "not_found")
FORBIDDEN = (403, "forbidden")
INVALID = (422, "invalid_request")


@pytest.fixture
def club(service):
    return Club(service.players(4))


def join(club, player, invite):
    return player.send("POST", f"{club.path}/members", {"invite": invite}).status_code


def remove(club, player):
    return club.members[0].send("DELETE", f"{club.path}/members/{player.id}")


def test_a_new_invite_ends_the_old_and_a_closed_book_takes_nobody(service, club):
    treasurer, member, *_ = club.members
    leaked, path = club.read()["invite"], f"{club.path}/invite"
    assert member.refused("POST", path) == member.refused("DELETE", path) == FORBIDDEN
    new = treasurer.post(path, key="k")
    assert treasurer.post(path, key="k") == new and club.read()["invite"] == new["invite"]
    assert (join(club, service.player(), leaked), join(club, service.player(), new["invite"])) == (404, 201)
    treasurer.delete(path)
    assert club.read()["closed"] and "invite" not in club.read()
    assert [join(club, service.player(), invite) for invite in (new["invite"], leaked, "")] == [404] * 3
    assert join(club, service.player(), treasurer.post(path)["invite"]) == 201


def test_the_treasurer_changes_the_settings_and_hands_over_before_leaving(service, club):
    treasurer, heir, *_ = club.members
    change = lambda by, **body: by.ok("PATCH", club.path, body)
    assert heir.refused("PATCH", club.path, {"treasurer": heir.id}) == FORBIDDEN
    assert treasurer.refused("PATCH", club.path, {"treasurer": service.player().id}) == INVALID
    assert treasurer.refused("DELETE", f"{club.path}/members/me") == (409, "still_treasurer")
    book = change(treasurer, name="Friday", max_stake=5, needs_consent=True, treasurer=heir.id)
    assert (book["name"], book["max_stake"], book["needs_consent"], book["treasurer"]) == ("Friday", 5, True, heir.id)
    assert heir.refused("PATCH", club.path, {"needs_consent": False}) == INVALID
    assert treasurer.refused("PATCH", club.path, {"name": "Mine"}) == FORBIDDEN
    assert change(heir)["version"] == book["version"] and change(heir, max_stake=None)["max_stake"] is None
    assert service.operator().refused("PATCH", club.path, {"name": "Theirs"}) == FORBIDDEN
    assert change(service.operator(), treasurer=treasurer.id)["treasurer"] == treasurer.id
    assert "the operator handed the book over" in heir.get(f"{club.path}/audit")["notes"][0]


def test_max_stake_holds_for_new_tables_for_waiting_ones_and_for_rematches(service):
    club = Club(members := service.players(2), max_stake=50)
    terms = lambda amount: {"game": "mei", "book": club.id, "stake": {"amount": amount, "currency": "EUR"}}
    assert members[1].refused("POST", "/v1/tables", terms(51)) == INVALID
    waiting = members[1].post("/v1/tables", terms(50))["id"]
    club.concede(*members, 50)
    members[0].ok("PATCH", club.path, {"max_stake": 49})
    assert members[0].refused("POST", f"/v1/tables/{waiting}/seats", {"deck": "rush"}) == FORBIDDEN
    assert members[0].refused("POST", f"{club.sittings[0].path}/rematch") == INVALID


def test_a_book_of_points_has_no_decimals_and_no_bots(service):
    club = Club(members := service.players(2), "XXX")
    club.concede(*members, 3)
    assert (club.posted()["decimals"], club.outstanding()) == (0, [-3, 3])
    table = members[0].post("/v1/tables", {"game": "mei", "book": club.id})["id"]
    assert members[0].refused("POST", f"/v1/tables/{table}/seats", {"bot": "random"}) == FORBIDDEN


def test_leaving_needs_a_square_balance_with_results_that_are_still_on_their_way(service, club):
    treasurer, loser, winner, _ = club.members
    path, sitting = f"{club.path}/members/{loser.id}", club.table([loser, winner], 10)
    assert loser.refused("DELETE", path) == treasurer.refused("DELETE", path) == (409, "player_in_round")
    assert winner.refused("DELETE", path) == FORBIDDEN
    service.working = False
    loser.delete(f"{sitting.path}/seats/me")
    assert loser.refused("DELETE", path) == (409, "balance_outstanding")
    winner.post(f"{club.path}/payments", club.read()["transfers"][0])
    invite = club.read()["invite"]
    for _ in range(2):
        loser.delete(path)
    assert loser.refused("GET", club.path) == GONE and loser.get("/v1/books")["items"] == []
    assert join(club, loser, invite) == 201 and loser.get(club.path)["balances"][1]["won"] == -10


def test_a_removed_member_keeps_their_balance_and_their_own_lines_and_nothing_else(service, club):
    treasurer, out, other, fourth = club.members
    club.concede(other, out, 100)
    theirs, invite = club.table([other, fourth]), club.read()["invite"]
    unrelated = club.propose(other, {other: 5, fourth: -5})
    assert remove(club, out).status_code == 204 and join(club, out, invite) == 404
    treasurer.ok("PATCH", club.path, {"name": "Renamed"})
    for route in ("", "/statement", "/export", "/bundle", "/audit", "/receipt", f"/proposals/{unrelated['id']}"):
        assert out.refused("GET", club.path + route) == GONE
    assert out.refused("GET", theirs.path) == GONE and out.get("/v1/tables", book=club.id)["items"] == []
    assert out.refused("POST", "/v1/tables", {"game": "mei", "book": club.id}) == GONE
    assert out.get(club.sittings[0].path)["you"] == 1 and len(out.get("/v1/players/me/statement")["items"]) == 1
    (mine,) = out.get("/v1/players/me/balances")["books"]
    assert (mine["name"], mine["former"], mine["outstanding"]) == ("Club", True, 100)
    assert [each["former"] for each in club.read()["balances"]] == [False, True, False, False]

    payment, costs_them = {**mine["transfers"][0], "amount": 10}, {"amounts": {out.id: -1, other.id: 1}, "reason": "x"}
    assert treasurer.refused("POST", f"{club.path}/payments", payment) == FORBIDDEN
    assert treasurer.refused("POST", f"{club.path}/adjustments", costs_them) == FORBIDDEN
    assert out.refused("POST", f"{club.path}/adjustments", costs_them) == GONE
    out.post(f"{club.path}/payments", payment)
    paid = club.approve(other.post(f"{club.path}/proposals", {"kind": "payment", **payment}))
    own = club.propose(out, {out: 1, other: -1})
    assert [each["id"] for each in out.get(f"{club.path}/proposals")["items"]] == [own["id"], paid["id"]]
    about_others = {"kind": "result", "amounts": {other.id: 1, fourth.id: -1}, "reason": "x"}
    assert out.refused("POST", f"{club.path}/proposals", about_others) == GONE
    assert club.outstanding()[1] == 80 and treasurer.get(f"{club.path}/audit")["ok"]


def test_a_removal_opens_their_seats_and_a_rematch_keeps_none_for_them(club):
    treasurer, out, other, _ = club.members
    club.concede(out, other, 1)
    new = lambda **more: "/v1/tables/" + other.post("/v1/tables", {"game": "mei", "book": club.id, **more})["id"]
    sat_at, kept = new(), new(reserved=[out.id])
    out.post(f"{sat_at}/seats", {"deck": "rush"})
    remove(club, out)
    for path in (sat_at, kept):
        assert other.post(f"{path}/seats", {"deck": "rush"})["you"] == 0 and out.refused("GET", path) == GONE
        assert "no longer in the book" in other.get(f"{path}/events", text=True)["events"][-2]["text"]
        assert other.delete(path)["status"] == "finished" and treasurer.get(f"{path}/audit")["ok"]
    assert other.post(f"{club.sittings[0].path}/rematch")["reserved"] == [None, other.id]


def test_a_list_of_books_is_paged_past_those_that_were_left(service):
    owner, guest = service.players(2)
    clubs = [Club([owner, guest]) for _ in range(6) if not service.wait(0.5)]
    for club in clubs[1:5]:
        guest.delete(f"{club.path}/members/me")
    first = guest.get("/v1/books", limit=1)
    rest = guest.get("/v1/books", limit=1, cursor=first["next"])
    assert ([each["id"] for each in first["items"] + rest["items"]], rest["next"]) == ([clubs[5].id, clubs[0].id], None)


def test_no_table_starts_with_a_member_whose_removal_races_their_seat(server, race):
    for _ in range(6):
        club = Club(members := server.players(3))
        table = "/v1/tables/" + members[0].post("/v1/tables", {"game": "mei", "book": club.id})["id"]
        sit = lambda player, table=table: lambda: player.send("POST", f"{table}/seats", {"deck": "rush"})
        removed, *_ = race(
            lambda send: send(), [lambda club=club: remove(club, club.members[1]), *map(sit, members[1:])]
        )
        seated = members[1].id in [each and each["player"] for each in members[0].get(table)["seats"]]
        assert (removed.status_code, seated) in ((204, False), (409, True))


@pytest.mark.slow
def test_another_process_drops_a_removed_members_streams_and_the_old_invite_at_once(own_server, tmp_path):
    club = Club(members := own_server.players(4))
    table, invite = duel(members[2:], book=club.id), club.read()["invite"]
    with Server(tmp_path / "other", "api", redis_url=own_server.redis_url) as other:
        out = other.client(members[1].token)
        assert out.get(club.path)["invite"] == invite
        with out.stream(f"{table.path}/stream") as stream:
            next(stream)
            remove(club, members[1])
            removed_at = time.monotonic()
            assert list(stream) == [] and time.monotonic() - removed_at < 2
        assert out.refused("GET", table.path) == GONE and join(club, other.player(), invite) == 404
        assert other.client(members[2].token).get(club.path)["invite"] == club.read()["invite"] != invite


def test_an_invite_shows_its_books_name_and_terms_until_it_is_replaced(service):
    club = Club([service.player("Anna"), service.player()], needs_consent=True)
    path, headers = f"{club.path}/invitation", {"Invite": club.read()["invite"]}
    seen = service.client().get(path, headers=headers)
    assert [seen[name] for name in ("name", "treasurer_name", "members", "needs_consent")] == ["Club", "Anna", 2, True]
    club.members[0].post(f"{club.path}/invite")
    assert service.client().refused("GET", path, headers=headers) == (404, "not_found")
