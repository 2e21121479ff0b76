"""Tokens that are made with `reads`. tests/api/test_who_may_do_what.py has the status of every route for them."""

from itertools import combinations, product

import pytest

from domain.account.scopes import READS
from tests.support.club import Club
from tests.support.large_sets import large_set
from tests.support.play import Sitting, duel, in_phase
from tests.support.sockets import Socket

NEEDS_MORE = (403, "insufficient_scope")
HOOK = {"url": "http://127.0.0.1:9/"}


def subsets(names):
    return [list(each) for size in range(len(names) + 1) for each in combinations(names, size)]


def in_a_deal(players, **terms):
    sitting = Sitting(players, options={"deals": 2}, **terms)
    sitting.play(in_phase("bid"))
    return sitting


@pytest.mark.parametrize(
    ("scopes", "reads", "all_reads"),
    [
        ([], [], []),
        ([], ["hands"], ["games", "hands"]),
        (["play"], [], ["games", "hands"]),
        (["money"], [], ["games", "hands", "books"]),
        (["account"], ["books"], ["books"]),
        ([], None, ["games", "hands", "books"]),
    ],
)
def test_scopes_add_to_reads(service, scopes, reads, all_reads):
    body = {"name": "site", "scopes": scopes, **({} if reads is None else {"reads": reads})}
    assert service.player().post("/v1/players/me/tokens", body)["reads"] == all_reads


def test_no_token_or_code_reads_more_than_its_maker(service):
    for own in subsets(READS):
        maker = service.device(player := service.player(), "account", reads=own)
        held = player.get("/v1/players/me/tokens")["items"][-1]["reads"]
        for scopes, reads in product([[], ["play"]], [None, *subsets(READS)]):
            body = {"scopes": scopes, **({} if reads is None else {"reads": reads})}
            if scopes or not set(reads or ()) <= set(held):
                assert maker.refused("POST", "/v1/players/me/tokens", {"name": "more", **body}) == NEEDS_MORE
                assert maker.refused("POST", "/v1/sign-in-codes", body) == NEEDS_MORE
                continue
            made = maker.post("/v1/players/me/tokens", {"name": "more", **body})
            service.client().post("/v1/sessions", {"code": maker.post("/v1/sign-in-codes", body)["code"]})
            assert player.get("/v1/players/me/tokens")["items"][-1]["reads"] == made["reads"]
            assert set(made["reads"]) <= set(held) and (reads is not None or made["reads"] == held)


@pytest.mark.usefixtures("uncached")
def test_a_replacement_reads_what_its_token_did(service):
    narrow = service.device(service.player(), reads=["games"])
    replaced = service.client(narrow.post("/v1/players/me/token")["token"])
    refusal = replaced.send("GET", "/v1/books")
    assert refusal.headers["WWW-Authenticate"] == 'Bearer error="insufficient_scope", scope="read:books"'


def test_games_gives_a_round_in_play_as_a_spectator_sees_it_and_finished_rounds_from_the_seat(service):
    sitting = in_a_deal(players := service.players(4), visibility="private")
    site, path = service.device(players[1], reads=["games"]), sitting.path
    stranger, invited = service.client(), {"headers": {"Invite": sitting.invite}}
    for route in ("", "/hand", "/field", "/score", "/events"):
        assert site.get(path + route) == stranger.get(path + route, **invited)
    assert site.get(f"{path}/events", text=True) == stranger.get(f"{path}/events", text=True, **invited)
    dealt = sitting.view(1)
    assert site.get(path, at=dealt["version"])["hand"] is None
    assert site.refused("GET", path, seat=1) == site.refused("GET", f"{path}/hand", seat=1) == NEEDS_MORE
    assert site.get(f"{path}/events", seat=1)["table"]["version"] == 1

    sitting.play(lambda table: table["round"] > dealt["round"] and in_phase("bid")(table))
    assert site.get(f"{path}/hand") is None
    assert site.get(f"{path}/hand", seat=1, at=dealt["version"]) == dealt["hand"]
    sitting.play()
    assert site.get(f"{path}/hand", at=dealt["version"]) == dealt["hand"]
    assert site.get(f"{path}/events")["events"] == players[1].get(f"{path}/events")["events"]
    assert "invite" not in site.get(path) and site.get(f"{path}/export")["events"]


def test_hands_gives_the_seats_view_and_no_invite(service):
    sitting = in_a_deal(players := service.players(4), visibility="private")
    coach = service.device(players[0], reads=["hands"]).get(sitting.path)
    assert coach["hand"] and {**coach, "invite": sitting.invite} == sitting.view()
    for token in (service.device(players[0]), service.device(players[0], "play", reads=[])):
        assert token.get(sitting.path) == sitting.view()


def test_a_token_that_reads_nothing_has_its_name_and_what_is_public(service):
    player, friend = service.players(2)
    public, private = duel([player, friend]), duel([player, friend], visibility="private")
    blind, stranger = service.device(player, reads=[]), service.client()
    assert blind.get("/v1/players/me") == player.get("/v1/players/me")
    assert blind.get(public.path) == stranger.get(public.path)
    for query in ({}, {"player": player.id}):
        assert blind.get("/v1/tables", **query) == stranger.get("/v1/tables", **query)
    for query in ({"player": "me"}, {"creator": "me"}, {"invited": "me"}, {"opponent": friend.id}):
        assert blind.refused("GET", "/v1/tables", **query) == blind.refused("GET", "/v1/exports", **query) == NEEDS_MORE
    for each in (public, private):
        friend.delete(f"{each.path}/seats/me")
    assert blind.send("GET", "/v1/exports").text == stranger.send("GET", "/v1/exports").text


def test_sets_are_listed_only_with_hands(service):
    player = service.player()
    player.post("/v1/card-sets", large_set(1, 5))
    listed = lambda *reads: len(service.device(player, reads=reads).get("/v1/card-sets")["items"])
    assert (listed("games", "books"), listed("hands")) == (1, 2)


def test_other_members_tables_in_a_book_need_both_games_and_books(service):
    club = Club(service.players(3))
    theirs = club.table(club.members[1:])
    for reads in (["games"], ["books"]):
        narrow = service.device(club.members[0], reads=reads)
        assert narrow.refused("GET", theirs.path) == (404, "not_found")
        assert narrow.refused("GET", "/v1/tables", book=club.id) == NEEDS_MORE
    both = service.device(club.members[0], reads=["games", "books"])
    assert [each["id"] for each in both.get("/v1/tables", book=club.id)["items"]] == [both.get(theirs.path)["id"]]


def test_a_webhook_is_told_only_what_its_maker_reads(lifelike):
    service = lifelike(webhook_allow="127.0.0.1")
    service.working, player = False, service.player()
    narrow = service.device(player, "account", reads=["books"])
    assert narrow.post("/v1/webhooks", HOOK)["events"] == ["payment_recorded", "proposal"]
    assert narrow.refused("POST", "/v1/webhooks", {**HOOK, "events": ["turn"]}) == NEEDS_MORE
    assert service.device(player, "account", reads=[]).refused("POST", "/v1/webhooks", HOOK) == NEEDS_MORE
    wide = f"/v1/webhooks/{player.post('/v1/webhooks', HOOK, key='1')['id']}"
    delivery = player.post(f"{wide}/pings")["id"]
    assert narrow.refused("POST", "/v1/webhooks", HOOK, key="1") == NEEDS_MORE
    assert narrow.refused("GET", f"{wide}/deliveries") == NEEDS_MORE
    assert narrow.refused("POST", f"{wide}/deliveries/{delivery}/redelivery") == NEEDS_MORE
    assert narrow.refused("PATCH", wide, {"disabled": False}) == NEEDS_MORE


def test_streams_tickets_and_sockets_show_what_their_token_reads(server):
    sitting = in_a_deal(players := server.players(4), visibility="private")
    body = {"table": sitting.id}
    players[0].post("/v1/stream-tickets", body, key="1")
    for reads, hand in ((["games"], None), (["hands"], sitting.view()["hand"])):
        narrow = server.device(players[0], reads=reads)
        expected = narrow.get(f"{sitting.path}/events")
        assert expected["table"]["hand"] == hand
        ticket = narrow.post("/v1/stream-tickets", body, key="1")["ticket"]  # the full token's key, repeated
        for reader, query in ((narrow, {}), (server.client(), {"ticket": ticket})):
            with reader.stream(f"{sitting.path}/stream", **query) as stream:
                assert next(stream)[2] == expected
        with Socket(narrow) as socket:
            socket.ok("follow", table=sitting.id)
            assert socket.next()["body"] == expected

    blind = server.device(players[0], reads=[])
    ticket = blind.post("/v1/stream-tickets", body)["ticket"]
    assert server.client().refused("GET", f"{sitting.path}/stream", ticket=ticket) == (404, "not_found")
    with Socket(blind) as socket:
        assert socket.greeting == {"player": blind.id, "notices": False}
        sitting.play()
        assert socket.refused("follow", table=sitting.id) == (404, "not_found") and not socket.news
