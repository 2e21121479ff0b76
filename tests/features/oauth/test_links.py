"""An application acts for a player who has their own account."""

import pytest

from tests.support.club import Club
from tests.support.oauth import EVERY_SCOPE, REDIRECT, OAuthClient, end_grants, grants_of
from tests.support.play import duel

pytestmark = pytest.mark.usefixtures("uncached")

MEMBER = "/v1/application/players/member"


@pytest.fixture
def bot(service):
    return OAuthClient.of_a_new_application(service)


def feed_of(bot):
    bot.service.read_log()
    return [(each["type"], each["external_id"]) for each in bot.key.get("/v1/feed")["items"]]


def listed(bot):
    return [(each["id"], each["external_id"]) for each in bot.key.get("/v1/application/players")["items"]]


def test_a_link_takes_the_place_of_the_applications_own_player_until_it_ends(service, bot):
    second_identity, player = service.player_of(bot.key, "member"), service.player("Anna")
    bot.linked(player)
    shown = {"id": player.id, "name": "Anna", "external_id": "member", "scope": "play"}
    assert bot.key.get(MEMBER) == bot.key.ok("PUT", MEMBER, {"name": "Renamed"}) == shown
    assert listed(bot) == [(second_identity.id, "member"), (player.id, "member")]
    assert [(each["client"], each["linked"]) for each in grants_of(player)] == [
        ({"kind": "application", "name": "Chat bot"}, True)
    ]
    end_grants(player)
    assert bot.key.get(MEMBER)["id"] == second_identity.id and listed(bot) == [(second_identity.id, "member")]


def test_only_an_application_links_and_only_with_an_external_id(service, bot):
    public, player = OAuthClient(service), service.player()
    assert public.tokens(player, external_id="member")["error"] == "invalid_request"
    code = bot.code(player)
    assert {bot.redeem(code, external_id=each)["error"] for each in ("", "a" * 201)} == {"invalid_request"}
    assert bot.refresh(bot.redeem(code), external_id="member")["error"] == "invalid_request"
    assert bot.key.refused("GET", "/v1/players/me", headers={"Mazzo-Player": player.id}) == (403, "forbidden")


def test_a_chat_bot_links_by_a_devices_code(service, bot):
    player, codes = service.player(), bot.post("device", scope="play")
    assert player.get("/v1/oauth/device-request", user_code=codes["user_code"])["client"]["name"] == "Chat bot"
    player.post("/v1/oauth/device-consents", {"user_code": codes["user_code"], "approved": True})
    assert bot.works(bot.poll(codes, external_id="member")) and bot.key.get(MEMBER)["id"] == player.id


def test_a_new_link_ends_the_players_last_one_and_the_external_ids_last_one(service, bot):
    first, second = service.players(2)
    wide = bot.linked(first, EVERY_SCOPE, "old name")
    ticket = wide.post("/v1/stream-tickets")["ticket"]
    for _ in range(2):
        narrow = bot.linked(first, "read:games")
    assert narrow.refused("GET", "/v1/books") == (403, "insufficient_scope") and listed(bot) == [(first.id, "member")]
    assert service.client().refused("GET", "/v1/players/me/stream", ticket=ticket) == (401, "unauthenticated")
    bot.linked(second)
    assert listed(bot) == [(second.id, "member")] and grants_of(first) == []
    assert narrow.refused("GET", "/v1/players/me") == (403, "forbidden")


def test_a_link_outlasts_its_refresh_token_and_a_new_key(service, bot):
    bot.linked(player := service.player())
    service.clock.step(365 * 24 * 3600)
    key = service.operator().post(f"/v1/operator/applications/{bot.key.id}/token")["token"]
    assert service.client(key).get("/v1/players/me", headers={"Mazzo-Player": player.id})["id"] == player.id


@pytest.mark.parametrize(
    ("scope", "topics"),
    [
        ("", set()),
        ("read:games", {"invited", "turn"}),
        ("read:books", {"payment_recorded"}),
        ("money", {"invited", "turn", "payment_recorded"}),
    ],
)
def test_the_feed_and_the_key_alone_have_what_the_link_reads(service, bot, scope, topics):
    club = Club(players := service.players(2))
    bot.linked(players[0], scope)
    sitting = duel(players, visibility="private", reserved=[each.id for each in players])
    club.adjust(5)
    players[1].post(f"{club.path}/payments", club.read()["transfers"][0])
    assert set(feed_of(bot)) == {(topic, "member") for topic in topics}
    assert bot.key.send("GET", sitting.path).ok == ("turn" in topics)
    assert len(bot.key.get("/v1/tables", player=players[0].id)["items"]) == ("turn" in topics)


def test_the_feed_follows_a_link_that_begins_and_ends_in_the_middle_of_a_game(service, bot):
    sitting = duel(players := service.players(2))
    sitting.play(lambda table: table["version"] > 20)
    assert feed_of(bot) == []
    bot.linked(players[0])
    sitting.play(lambda table: table["version"] > 60)
    told = feed_of(bot)
    assert ("turn", "member") in told
    end_grants(players[0])
    sitting.play()
    assert feed_of(bot) == [(topic, "") for topic, _ in told]


def test_a_seat_shows_every_application_that_may_read_its_hand_and_no_public_client(service, bot):
    sitting = duel(players := service.players(2))
    shown = lambda: service.client().get(sitting.path)["seats"][0]["application"]
    OAuthClient(service).tokens(players[0], EVERY_SCOPE)
    bot.linked(players[0], "read:games read:books")
    assert shown() is None
    bot.linked(players[0], "play")
    OAuthClient.of_a_new_application(service, "Coach").tokens(players[0], "read:hands")
    assert shown() == service.client().get("/v1/tables")["items"][0]["seats"][0]["application"] == "Chat bot, Coach"
    service.operator().ok("PATCH", f"/v1/operator/applications/{bot.key.id}", {"suspended": True})
    assert shown() == "Coach"
    end_grants(players[0])
    assert shown() is None


@pytest.mark.parametrize("ending", ["ended", "narrowed", "suspended"])
def test_a_seek_does_not_outlast_its_grant(service, bot, ending):
    linked, duels = bot.linked(player := service.player()), {"game": "mei", "deck": "rush"}
    own, theirs = player.post("/v1/seeks", {"game": "mediatore"})["id"], linked.post("/v1/seeks", duels)["id"]
    if ending == "suspended":
        service.operator().ok("PATCH", f"/v1/operator/applications/{bot.key.id}", {"suspended": True})
    elif ending == "narrowed":
        bot.linked(player, "read:games")
    else:
        end_grants(player)
    assert service.player().post("/v1/seeks", duels)["status"] == "waiting"
    assert [player.get(f"/v1/seeks/{each}")["status"] for each in (own, theirs)] == ["waiting", "expired"]


def test_a_suspended_application_is_given_nothing_and_starts_afresh(service, bot):
    player, path = service.player(), f"/v1/operator/applications/{bot.key.id}"
    code, _ = bot.code(player), bot.linked(player)
    service.operator().ok("PATCH", path, {"suspended": True})
    assert player.refused("POST", "/v1/oauth/consents", bot.request()) == (422, "invalid_request")
    assert bot.post("device", client_secret=None)["error"] == "invalid_client"
    service.operator().ok("PATCH", path, {"suspended": False})
    assert bot.redeem(code)["error"] == "invalid_grant" and grants_of(player) == listed(bot) == []
    assert bot.linked(player).get("/v1/players/me") and listed(bot) == [(player.id, "member")]


def test_the_operator_keeps_the_list_of_redirects(service, bot):
    operator, path = service.operator(), f"/v1/operator/applications/{bot.key.id}"
    tokens = bot.tokens(player := service.player())
    for wrong in ({}, {"redirect_uris": ["http://stats.example"]}, {"redirect_uris": [REDIRECT] * 11}):
        assert operator.refused("PATCH", path, wrong) == (422, "invalid_request")
    assert operator.ok("PATCH", path, {"redirect_uris": []})["redirect_uris"] == []
    assert player.refused("POST", "/v1/oauth/consents", bot.request()) == (422, "invalid_request") and bot.works(tokens)
