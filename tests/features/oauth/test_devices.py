import pytest

from service.features.players.limits import WRONG_DEVICE_CODES, WRONG_DEVICE_CODES_FROM_AN_ADDRESS
from tests.support.oauth import OAuthClient, end_grants, grants_of

pytestmark = pytest.mark.usefixtures("uncached")

ASKS, ANSWERS = "/v1/oauth/device-request", "/v1/oauth/device-consents"
UNKNOWN = (404, "not_found")


def answer(codes, approved=True, **more):
    return {"user_code": codes["user_code"], "approved": approved, **more}


def test_a_device_waits_is_slowed_down_and_gets_what_the_player_grants(service):
    client, player = OAuthClient(service), service.player()
    codes = client.post("device", scope="money play")
    assert codes["verification_uri_complete"] == f"{codes['verification_uri']}?user_code={codes['user_code']}"
    assert [client.poll(codes)["error"] for _ in range(2)] == ["authorization_pending", "slow_down"]
    service.wait(codes["interval"])
    assert client.poll(codes)["error"] == "authorization_pending"
    as_typed = " " + codes["user_code"].lower().replace("-", " ")
    assert player.get(ASKS, user_code=as_typed) == {"client": {"kind": "device", "name": None}, "scope": "play money"}
    for _ in range(2):
        player.post(ANSWERS, answer(codes, scope="play"))
    assert OAuthClient(service, id="another").poll(codes)["error"] == "invalid_grant"
    assert client.poll({"device_code": codes["user_code"] + ".a"})["error"] == "invalid_grant"
    tokens = client.poll(codes)
    assert tokens["scope"] == "play" and client.works(client.refresh(tokens)) and len(grants_of(player)) == 1


def test_a_player_grants_no_more_than_was_asked_and_may_grant_a_part_of_a_scope(service):
    client, player = OAuthClient(service), service.player()
    codes = client.post("device", scope="play")
    for more in ("read:books", "money", "account"):
        assert player.refused("POST", ANSWERS, answer(codes, scope=more)) == (422, "invalid_request")
    player.post(ANSWERS, answer(codes, scope="read:games"))
    assert client.poll(codes)["scope"] == "read:games"


def test_a_devices_code_works_once(service):
    client, player = OAuthClient(service), service.player()
    player.post(ANSWERS, answer(codes := client.post("device")))
    tokens = client.poll(codes)
    assert client.poll(codes)["error"] == "invalid_grant" and not client.works(tokens)
    assert player.refused("POST", ANSWERS, answer(codes)) == UNKNOWN and client.poll(codes)["error"] == "invalid_grant"


def test_only_the_first_player_to_answer_counts(service):
    client, (player, other) = OAuthClient(service), service.players(2)
    player.post(ANSWERS, answer(denied := client.post("device"), False))
    player.post(ANSWERS, answer(approved := client.post("device")))
    assert other.refused("POST", ANSWERS, answer(denied)) == other.refused("POST", ANSWERS, answer(approved)) == UNKNOWN
    assert client.poll(denied)["error"] == "access_denied"
    assert service.client(client.poll(approved)["access_token"]).get("/v1/players/me")["id"] == player.id


def test_an_approval_can_be_narrowed_denied_or_ended_until_the_device_has_its_tokens(service):
    client, player = OAuthClient(service), service.player()
    phone = service.device(player, "play", "money", "account")
    narrowed, denied, ended, orphaned = (client.post("device", scope="play money") for _ in range(4))
    player.post(ANSWERS, answer(ended))
    end_grants(player)
    for codes in (narrowed, denied):
        player.post(ANSWERS, answer(codes))
    phone.post(ANSWERS, answer(orphaned))
    phone.delete("/v1/players/me/tokens/current")
    player.post(ANSWERS, answer(narrowed, scope="play"))
    player.post(ANSWERS, answer(denied, False))
    assert [each["scope"] for each in grants_of(player)] == [client.poll(narrowed)["scope"]] == ["play"]
    assert {client.poll(codes)["error"] for codes in (denied, ended, orphaned)} == {"access_denied"}


def test_a_code_expires_after_ten_minutes_answered_or_not(service):
    client, player = OAuthClient(service), service.player()
    waiting, approved = client.post("device"), client.post("device")
    player.post(ANSWERS, answer(approved))
    service.clock.step(waiting["expires_in"])
    assert client.poll(waiting)["error"] == client.poll(approved)["error"] == "expired_token"
    assert player.refused("GET", ASKS, user_code=waiting["user_code"]) == UNKNOWN


def test_a_token_cannot_approve_more_than_it_has_and_the_code_stays_open(service):
    client, player = OAuthClient(service), service.player()
    codes = client.post("device", scope="money")
    assert service.device(player, "account", "play").refused("POST", ANSWERS, answer(codes)) == (
        403,
        "insufficient_scope",
    )
    service.player().post(ANSWERS, answer(codes))
    assert client.post("device", scope="account")["error"] == "invalid_scope"


def test_wrong_codes_are_limited_for_a_player_and_for_an_address_and_right_ones_are_not(lifelike):
    service = lifelike(rate_limits=True)
    right, player = OAuthClient(service).post("device")["user_code"], service.player()
    for _ in range(2 * WRONG_DEVICE_CODES.requests):
        player.get(ASKS, user_code=right)

    def wrong_tries(player):
        tries = [player.refused("GET", ASKS, user_code="BBBB-BBBB") for _ in range(WRONG_DEVICE_CODES.requests)]
        assert player.refused("POST", ANSWERS, {"user_code": right, "approved": True}) == (429, "rate_limited")
        return tries.count(UNKNOWN)

    assert wrong_tries(player) == WRONG_DEVICE_CODES.requests
    assert sum(map(wrong_tries, service.players(7))) == WRONG_DEVICE_CODES_FROM_AN_ADDRESS.requests - 10
