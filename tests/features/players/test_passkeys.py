import random

import pytest
from webauthn.helpers import base64url_to_bytes, bytes_to_base64url

from domain.account.decide import MOST_PASSKEYS, MOST_TOKENS
from service.features.passkeys.saved import SavedPasskeys
from tests.support.passkeys import PASSKEYS, PRESENT, Passkey

pytestmark = pytest.mark.usefixtures("uncached")

TOKENS, SESSIONS = "/v1/players/me/tokens", "/v1/sessions"
REFUSED = (401, "unauthenticated")


def test_a_passkey_gives_a_full_token_until_it_is_removed(service):
    player = service.player()
    assert not player.get(TOKENS)["has_passkey"]
    passkey = Passkey(service).add_to(player, name="phone")
    device = passkey.signs_in()
    assert device.id == player.id and device.post("/v1/players/me/recovery-code") and device.get(TOKENS)["has_passkey"]
    (listed,) = player.get(PASSKEYS)["items"]
    assert listed["name"] == "phone" and listed["last_used_at"] and not passkey.listed["last_used_at"]
    options = player.post("/v1/players/me/passkey-options")["options"]
    assert [each["id"] for each in options["excludeCredentials"]] == [bytes_to_base64url(passkey.id)]
    player.delete(f"{PASSKEYS}/{listed['id']}")
    assert (
        not passkey.signs_in()
        and device.get(PASSKEYS)["items"] == service.container[SavedPasskeys].ids(player.id) == []
    )


def test_a_signature_works_once_for_five_minutes_and_a_lost_reply_can_be_had_again(service):
    passkey, anybody = Passkey(service).add_to(service.player()), service.client()
    signed, late, key = passkey.signed(), passkey.signed(), "a key that nobody can guess"
    service.clock.step(299)
    assert anybody.post(SESSIONS, signed, key=key) == anybody.post(SESSIONS, signed, key=key)
    assert (
        anybody.refused("POST", SESSIONS, signed) == anybody.refused("POST", SESSIONS, signed, key=key + "2") == REFUSED
    )
    service.clock.step(1)
    assert anybody.refused("POST", SESSIONS, late) == anybody.refused("POST", SESSIONS, signed, key=key) == REFUSED


@pytest.mark.parametrize(
    "fault", [{"origin": "https://evil.example"}, {"origin": "http://localhost:8001"}, {"flags": PRESENT}]
)
def test_another_site_or_an_unverified_user_neither_adds_nor_signs_in(service, fault):
    passkey = Passkey(service).add_to(player := service.player())
    vars(passkey).update(fault)
    assert not passkey.signs_in()
    assert player.refused("POST", PASSKEYS, {"credential": passkey.made_for(player)}) == (422, "invalid_request")


def test_a_passkey_signs_in_only_its_own_player_with_its_own_key_and_a_sign_ins_challenge(service):
    player, victim = service.players(2)
    mine, theirs = Passkey(service).add_to(player), Passkey(service).add_to(victim)
    for options in (player.post("/v1/players/me/passkey-options")["options"], {"challenge": "bWFkZSB1cA"}):
        assert service.client().refused("POST", SESSIONS, mine.signed(options)) == REFUSED
    assert victim.refused("POST", PASSKEYS, {"credential": mine.made_for(player)}) == (422, "invalid_request")
    mine.user = theirs.user
    assert not mine.signs_in()
    mine.id = theirs.id
    assert not mine.signs_in() and mine.add_to(player).signs_in().id == player.id and theirs.signs_in().id == victim.id


def test_a_copy_whose_counter_is_behind_is_refused(service):
    passkey, signed_in = Passkey(service).add_to(service.player()), []
    for passkey.count in (5, 5, 6):
        signed_in.append(bool(passkey.signs_in()))
    assert signed_in == [True, False, True]


def test_only_a_full_token_adds_one_and_a_repeat_adds_nothing(service):
    player, scopes = service.player(), ("play", "money", "account")
    body = {"credential": Passkey(service).made_for(player)}
    for less in (service.device(player, "play", "account"), service.device(player, *scopes, expires_at="2999-01-01")):
        assert less.refused("POST", PASSKEYS, body) == (403, "insufficient_scope")
    for _ in range(MOST_PASSKEYS - 1):
        Passkey(service).add_to(player)
    one_more = {"credential": Passkey(service).made_for(player)}
    assert player.post(PASSKEYS, body) == player.post(PASSKEYS, body)
    assert player.refused("POST", PASSKEYS, one_more) == (409, "limit_reached")


def test_it_is_a_way_back_in_with_the_most_tokens_allowed(service):
    passkey = Passkey(service).add_to(player := service.player())
    for _ in range(MOST_TOKENS - 1):
        service.device(player)
    first, second = passkey.signs_in(), passkey.signs_in()
    assert len(second.get(TOKENS)["items"]) == MOST_TOKENS + 1 and first.refused("GET", TOKENS) == REFUSED


def test_the_operators_reissue_a_deletion_and_a_suspended_application_shut_it_out(service):
    application = service.application()
    players = [*service.players(2), service.player_of(application)]
    passkeys = [Passkey(service).add_to(player) for player in players]
    assert all(each.signs_in() for each in passkeys)
    service.operator().post(f"/v1/operator/players/{players[0].id}/token")
    players[1].delete("/v1/players/me")
    service.operator().ok("PATCH", f"/v1/operator/applications/{application.id}", {"suspended": True})
    assert not any(each.signs_in() for each in passkeys)
    assert service.container[SavedPasskeys].owners() == {players[2].id}


def mutants(credential, chance, count):
    for _ in range(count):
        name = chance.choice([*credential["response"]])
        raw = bytearray(base64url_to_bytes(credential["response"][name]))
        raw[(at := chance.randrange(len(raw))) : at + chance.choice([1, 1, 9, 999])] = chance.randbytes(
            chance.randrange(3)
        )
        value = chance.choice([*[bytes_to_base64url(raw)] * 12, None, 1, "é", [], {}, "", "W10", "MQ"])
        yield {**credential, "response": {**credential["response"], name: value}}
    yield {**credential, "response": {**credential["response"], "clientDataJSON": bytes_to_base64url(b"[" * 5000)}}
    yield from ({**credential, name: value} for name in credential for value in (None, 1, "é", [], {}))


def test_a_spoiled_credential_is_refused_and_never_a_fault_of_the_server(service):
    chance, player, anybody = random.Random(1), service.player(), service.client()
    signed, made = Passkey(service).add_to(player).signed()["passkey"], Passkey(service).made_for(player)
    adding = {player.send("POST", PASSKEYS, {"credential": each}).status_code for each in mutants(made, chance, 150)}
    signing = {anybody.send("POST", SESSIONS, {"passkey": each}).status_code for each in mutants(signed, chance, 150)}
    assert adding - {201, 409} == {422} and signing - {201} == {401}
    for body in ({}, {"passkey": signed, "code": "a"}, {"passkey": []}):
        assert anybody.refused("POST", SESSIONS, body) == (422, "invalid_request")
