import pytest

from domain.account.granting import MOST_GRANTS
from service.common.times import format_time
from service.features.oauth.clients import GrantedClients
from service.features.players.limits import REFRESHES
from tests.support.oauth import EVERY_SCOPE, OAuthClient, end_grants, grants_of, query_of
from tests.support.play import duel
from tests.support.sockets import Socket

pytestmark = pytest.mark.usefixtures("uncached")


def test_a_player_lists_who_has_access_and_it_takes_none_of_their_tokens(service):
    client, player = OAuthClient(service), service.player()
    client.code(player)  # never redeemed
    tokens = client.tokens(player, "play read:books")
    (unused,) = grants_of(player)
    assert (unused["scope"], unused["linked"], unused["last_used_at"]) == ("read:books play", False, None)
    service.wait(90)
    assert client.works(tokens) and grants_of(player)[0]["last_used_at"] == format_time(service.clock.now())
    assert len(player.get("/v1/players/me/tokens")["items"]) == 1
    for _ in range(MOST_GRANTS - 1):
        client.tokens(player)
    assert player.refused("POST", "/v1/oauth/consents", client.request()) == (409, "limit_reached")
    assert service.device(player).get("/v1/players/me")
    end_grants(player)
    assert service.container[GrantedClients].grants(player.id) == []
    assert player.refused("DELETE", f"/v1/players/me/grants/{unused['id']}") == (404, "not_found")


def test_a_grant_with_no_scope_only_tells_who_the_player_is(service):
    client = OAuthClient(service)
    tokens = client.refresh(client.tokens(player := service.player(), ""))
    site = service.client(tokens["access_token"])
    assert tokens["scope"] == "" and site.get("/v1/players/me")["id"] == player.id
    assert site.refused("GET", "/v1/tables", player="me") == (403, "insufficient_scope")


def test_a_grant_has_no_more_and_lasts_no_longer_than_the_token_that_gave_it(service):
    client, player = OAuthClient.of_a_new_application(service), service.player()
    maker = service.device(player, "account", reads=["games"], expires_at=format_time(service.clock.now() + 600_000))
    for scope in ("play", "read:hands", "read:games read:books"):
        assert maker.refused("POST", "/v1/oauth/consents", client.request(scope)) == (403, "insufficient_scope")
    tokens, linked = client.tokens(maker, "read:games"), client.linked(maker, "read:games")
    assert tokens["expires_in"] == 600
    service.clock.step(600)
    assert not client.works(tokens) and client.refresh(tokens)["error"] == "invalid_grant"
    assert linked.refused("GET", "/v1/players/me") == (403, "forbidden")


def test_a_repeated_consent_gives_the_same_code_and_revives_nothing(service):
    client, player = OAuthClient(service), service.player()
    consent = lambda: query_of(player.post("/v1/oauth/consents", client.request(), key="1")["redirect_to"])["code"]
    assert consent() == consent() and client.works(client.redeem(consent()))
    end_grants(player)
    assert client.redeem(consent())["error"] == "invalid_grant"


def test_refreshes_are_limited_for_each_grant(lifelike):
    client = OAuthClient(service := lifelike(rate_limits=True))
    tokens, other = (client.tokens(player) for player in [service.player()] * 2)
    service.clock.step(3600 - service.clock.now() / 1000 % 3600)
    for _ in range(REFRESHES.requests):
        tokens = client.refresh(tokens)
    assert (
        client.refresh(tokens)["code"] == "rate_limited"
        and client.works(tokens)
        and client.works(client.refresh(other))
    )


def test_a_client_cannot_revoke_anothers_token(service):
    client = OAuthClient(service)
    tokens = client.tokens(player := service.player())
    assert OAuthClient(service, id="another").post("revoke", token=tokens["access_token"])["error"] == "invalid_grant"
    assert client.post("revoke", token=player.token) == client.post("revoke", token="unknown") == {}
    assert client.works(tokens) and player.get("/v1/players/me")


def suspend(operator, client):
    for suspended in (True, False):
        operator.ok("PATCH", f"/v1/operator/applications/{client.key.id}", {"suspended": suspended})


ENDINGS = {
    "the player": lambda player, **_: end_grants(player),
    "its access token": lambda client, tokens, **_: client.post("revoke", token=tokens["access_token"]),
    "its refresh token": lambda client, tokens, **_: client.post("revoke", token=tokens["refresh_token"]),
    "itself": lambda site, **_: site.delete("/v1/players/me/tokens/current"),
    "reuse": lambda client, first, **_: client.refresh(first),
    "deletion": lambda player, **_: player.delete("/v1/players/me"),
    "suspension": lambda operator, client, **_: suspend(operator, client),
    "reissue": lambda operator, player, **_: operator.post(f"/v1/operator/players/{player.id}/token"),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_an_ended_grant_takes_its_tokens_link_tickets_streams_and_sockets_with_it(server, ending):
    client, player = OAuthClient.of_a_new_application(server), server.player()
    table = server.player().post("/v1/tables", {"game": "mei"})["id"]
    tokens = client.refresh(first := client.tokens(player, EVERY_SCOPE, external_id="member"))
    site, linked = server.client(tokens["access_token"]), server.client(client.key.token)
    linked.session.headers["Mazzo-Player"] = player.id
    tickets = [each.post("/v1/stream-tickets")["ticket"] for each in (site, linked)]
    streams = [each.stream("/v1/players/me/stream") for each in (site, linked)]
    streams += [server.client().stream("/v1/players/me/stream", ticket=ticket) for ticket in tickets]
    with Socket(site) as socket, Socket(client.key) as applications:
        applications.ok("follow", table=table, player=player.id)
        ENDINGS[ending](player=player, client=client, tokens=tokens, first=first, site=site, operator=server.operator())
        assert [list(each) for each in streams] == [[]] * 4 and socket.close_code() == 4401
        if ending == "suspension":
            assert applications.close_code() == 4401
        else:
            assert applications.next("unfollowed")["table"] == table
    for _ in range(6):  # on new connections, so that every API process is asked
        assert not client.works(tokens) and not client.works(first)
    assert client.refresh(tokens)["error"] == "invalid_grant"
    assert linked.refused("GET", "/v1/players/me") == (403, "forbidden")
    assert {server.client().refused("GET", "/v1/players/me/stream", ticket=each)[0] for each in tickets} == {401}


def test_of_those_who_race_with_one_code_at_most_one_gets_tokens_and_they_end(server, race):
    client = OAuthClient(server)
    code = client.code(server.player())
    winners = [each for each in race(client.redeem, [code] * 6) if "error" not in each]
    assert len(winners) == 1 and not client.works(winners[0])


def test_of_racing_refreshes_one_pair_stands(server, race):
    client = OAuthClient(server)
    assert sum(map(client.works, race(client.refresh, [client.tokens(server.player())] * 6))) == 1


def test_no_secret_is_stored_or_logged(own_server):
    client, player = OAuthClient.of_a_new_application(own_server), own_server.player()
    code = query_of(player.post("/v1/oauth/consents", client.request(), key="1")["redirect_to"])["code"]
    first = client.redeem(code)
    second, device = client.refresh(first), client.post("device", scope="play")
    player.get("/v1/oauth/device-request", user_code=device["user_code"])
    own_server.client().send("GET", device["verification_uri_complete"].removeprefix(own_server.url))
    player.post("/v1/oauth/device-consents", {"user_code": device["user_code"], "approved": True})
    third = client.poll(device)
    duel([own_server.client(second["access_token"]), own_server.player()])
    client.redeem(code)
    own_server.stop()
    tokens = [each[name] for each in (first, second, third) for name in ("access_token", "refresh_token")]
    secrets = [part for each in (code, *tokens, device["device_code"]) for part in each.split(".") if part != player.id]
    written = b"".join(file.read_bytes() for file in own_server.folder.rglob("*") if file.is_file())
    assert client.redirect.encode() in written
    assert [each for each in (*secrets, client.verifier, client.key.token) if each.encode() in written] == []
