from concurrent.futures import ThreadPoolExecutor

import pytest

from domain.account.decide import MOST_TOKENS
from domain.account.scopes import SCOPES
from service.common.times import format_time
from service.features.players.limits import NEW_CODES, SIGN_INS
from tests.support.club import Club
from tests.support.in_memory import InMemoryService
from tests.support.play import Sitting, duel
from tests.support.server import eventually

pytestmark = pytest.mark.usefixtures("uncached")

ME, TOKENS, CODES = "/v1/players/me", "/v1/players/me/tokens", "/v1/sign-in-codes"
RECOVERY = "/v1/players/me/recovery-code"
NO_SCOPE = (403, "insufficient_scope")


def works(client):
    return client.send("GET", ME).ok


def sign_in(service, code):
    """A client, or None if the code is refused."""
    reply = service.client().send("POST", "/v1/sessions", {"code": code})
    assert reply.status_code in (201, 401), reply.text
    return service.client(reply.json()["token"], reply.json()["id"]) if reply.ok else None


def own_token(client):
    return next(token for token in client.get(TOKENS)["items"] if token["current"])


def test_tokens_are_listed_with_their_last_use_and_end_one_by_one(service, clock):
    player = service.player()
    bot, unused = service.device(player, "play"), service.device(player)
    clock.step(120)
    assert works(bot)
    listed = [(each["scopes"], each["last_used_at"], each["current"]) for each in player.get(TOKENS)["items"]]
    now = format_time(clock.now())
    assert listed == [([*SCOPES], now, True), (["play"], now, False), ([], None, False)]
    assert bot.refused("DELETE", f"{TOKENS}/{unused.token_id}") == NO_SCOPE
    bot.delete(f"{TOKENS}/current")
    keeper = service.device(player, "account")
    keeper.delete(f"{TOKENS}/{own_token(player)['id']}")
    assert [*map(works, (player, bot, unused, keeper))] == [False, False, True, True]
    assert keeper.refused("DELETE", f"{TOKENS}/{bot.token_id}") == (404, "not_found")


def test_nothing_that_a_token_makes_has_more_scopes_or_outlasts_it(service, clock):
    player, soon = service.player(), format_time(clock.now() + 60_000)
    maker = service.device(player, "account", "play", expires_at=soon)
    for more in ({"scopes": ["money"]}, {"scopes": [], "expires_at": "2999-01-01"}):
        assert maker.refused("POST", TOKENS, {"name": "more", **more}) == NO_SCOPE
    assert maker.refused("POST", CODES, {"scopes": ["money"]}) == NO_SCOPE
    for lacking in (service.device(player, *SCOPES, expires_at=soon), service.device(player, "account", "play")):
        assert lacking.refused("POST", RECOVERY) == NO_SCOPE
    code = maker.post(CODES)
    made = [service.device(maker, "account", "play"), sign_in(service, code["code"])]
    made.append(service.client(maker.post("/v1/players/me/token")["token"]))
    assert code["expires_at"] == soon
    assert [(own_token(each)["scopes"], own_token(each)["expires_at"]) for each in made] == [
        (["play", "account"], soon)
    ] * 3
    assert not works(maker) and works(player)
    clock.step(60)
    assert not any(map(works, made))
    assert player.refused("POST", TOKENS, {"name": "late", "scopes": [], "expires_at": soon}) == (
        422,
        "invalid_request",
    )


def test_a_sign_in_code_is_good_once_for_ten_minutes_and_while_its_token_is(service, clock):
    player = service.player()
    phone, table = service.device(player, "account"), "a" * 24
    first, late, orphan = (
        player.post(CODES, {"table": table, "scopes": ["play"]}),
        player.post(CODES),
        phone.post(CODES),
    )
    assert first["path"] == f"/#/sign-in?code={first['code']}&table={table}"
    assert not works(service.client(first["code"])) and not sign_in(service, player.token)
    phone.delete(f"{TOKENS}/current")
    clock.step(599)
    assert own_token(sign_in(service, first["code"]))["scopes"] == ["play"]
    assert not any(sign_in(service, code) for code in (first["code"], orphan["code"], "", "nonsense", f"{player.id}."))
    clock.step(1)
    assert not sign_in(service, late["code"])


def test_of_simultaneous_uses_of_a_code_one_succeeds(server, race):
    code = server.player().post(CODES)["code"]
    assert sum(map(bool, race(lambda _: sign_in(server, code), range(8)))) == 1


def test_a_recovery_code_survives_a_lost_reply_and_works_at_the_cap(service):
    player = service.player()
    replaced, code = player.post(RECOVERY)["code"], player.post(RECOVERY)["code"]
    waiting = player.post(CODES)["code"]
    for _ in range(MOST_TOKENS - 1):
        service.device(player)
    assert player.refused("POST", TOKENS, {"name": "more", "scopes": []}) == (409, "limit_reached")
    assert service.client().refused("POST", "/v1/sessions", {"code": waiting}) == (409, "limit_reached")
    lost, kept = sign_in(service, code), sign_in(service, code)
    assert player.get(TOKENS)["has_recovery_code"] and not sign_in(service, replaced)
    assert own_token(kept)["scopes"] == [*SCOPES] and not works(lost)
    assert not sign_in(service, code) and not kept.get(TOKENS)["has_recovery_code"]
    assert kept.refused("POST", RECOVERY) == (409, "limit_reached")


def test_a_recovery_code_outlives_every_token_but_not_the_operators_reissue(service):
    player, operator = service.player(), service.operator()
    code = player.post(RECOVERY)["code"]
    player.delete(f"{TOKENS}/current")
    back = sign_in(service, code)
    others, codes = service.device(back), [back.post(path)["code"] for path in (RECOVERY, CODES)]
    fresh = service.client(operator.post(f"/v1/operator/players/{player.id}/token")["token"])
    assert [*map(works, (back, others, fresh))] == [False, False, True]
    assert not any(sign_in(service, code) for code in codes)


def test_a_repeat_gets_the_same_secret_which_is_neither_stored_nor_logged(lifelike):
    service = lifelike()
    player = service.player()
    requests = [(player, TOKENS, {"name": "bot", "scopes": []}), (player, CODES, {}), (player, RECOVERY, {})]
    requests.append((service.operator(), "/v1/operator/applications", {"name": "Chat bot"}))
    replies = [client.post(path, body, key="k") for client, path, body in requests]
    assert replies == [client.post(path, body, key="k") for client, path, body in requests]
    assert player.refused("POST", TOKENS, {"name": "other", "scopes": []}, key="k") == (422, "idempotency_key_reused")
    assert len(player.get(TOKENS)["items"]) == 2 and works(service.client(replies[0]["token"]))
    secrets = [each.get("token") or each["code"] for each in replies] + [player.token]
    secrets += [sign_in(service, each["code"]).token for each in replies[1:3]]
    redis = service.redis()
    readers = {b"string": redis.get, b"hash": redis.hgetall}
    kept = str([(key, readers[kind](key)) for key in redis.scan_iter() if (kind := redis.type(key)) in readers])
    assert player.id in kept and "/v1/sessions" in service.log.read_text()
    assert not [each for each in secrets if each.rpartition(".")[2] in kept + service.log.read_text()]
    player.delete(f"{TOKENS}/{replies[0]['id']}")
    assert not works(service.client(player.post(*requests[0][1:], key="k")["token"]))


def test_making_and_trying_codes_is_limited(clock):
    service = InMemoryService(clock, rate_limits=True)
    player = service.player()
    for client, path, body, rate in (
        (player, CODES, {}, NEW_CODES),
        (service.client(), "/v1/sessions", {"code": "x"}, SIGN_INS),
    ):
        statuses = [client.send("POST", path, body).status_code for _ in range(rate.requests + 1)]
        assert statuses.index(429) == rate.requests


def test_money_and_its_invites_need_their_scope(service):
    club = Club(service.players(2))
    staked, free = club.table(club.members), duel(club.members, visibility="private")
    throw = {"type": "throw", "shape": "rock"}
    for scope, allowed, refused in (("play", free, staked), ("money", staked, free)):
        device = service.device(club.members[0], scope)
        assert device.refused("POST", f"{refused.path}/moves", throw) == NO_SCOPE
        assert device.refused("DELETE", f"{refused.path}/seats/me") == NO_SCOPE
        device.post(f"{allowed.path}/moves", throw)
        assert ["invite" in device.get(each.path) for each in (club, staked)] == [scope == "money"] * 2


def test_ending_a_token_ends_its_streams_polls_and_tickets_on_every_process(server):
    sitting = Sitting(server.players(4))
    device, version = server.device(sitting.players[0]), sitting.view()["version"]
    ticket = device.post("/v1/stream-tickets", {"table": sitting.id})["ticket"]
    anew = lambda: server.client(device.token)  # a connection of its own, which any process may take
    streams = [anew().stream(path) for path in (f"{sitting.path}/stream", f"{ME}/stream") * 4]
    streams.append(server.client().stream(f"{sitting.path}/stream", ticket=ticket))
    with ThreadPoolExecutor(len(streams) + 1) as pool, sitting.players[0].stream(f"{sitting.path}/stream") as kept:
        readers = [pool.submit(list, each) for each in streams]
        poll = pool.submit(anew().refused, "GET", f"{sitting.path}/events", after=version, wait=50)
        sitting.players[0].delete(f"{TOKENS}/{device.token_id}")
        assert all(reader.done() for reader in (*readers, poll)), "the reply came before the streams had ended"
        assert poll.result() == server.client().refused("GET", f"{sitting.path}/stream", ticket=ticket)
        sitting.play(lambda table: table["version"] > version)
        assert eventually(lambda: next(kept)[2]["table"]["version"] > version)


def test_the_operator_ends_tokens_even_during_a_round(service):
    player, operator = Sitting(service.players(4)).players[0], service.operator()
    path, bot = f"/v1/operator/players/{player.id}/tokens", service.device(player, "play")
    operator.delete(f"{path}/{bot.token_id}")
    assert (works(bot), works(player), len(operator.get(path)["items"])) == (False, True, 1)
    operator.delete(path)
    assert not works(player)


@pytest.mark.parametrize("route", [CODES, RECOVERY])
def test_a_sign_in_whose_reply_was_lost_is_repeated_with_its_key(service, clock, route):
    player, nobody, key = service.player(), service.client(), "k" * 16
    body = {"code": player.post(route)["code"]}
    first = nobody.post("/v1/sessions", body, key=key)
    assert nobody.post("/v1/sessions", body, key=key) == first and first["recovered"] == (route == RECOVERY)
    assert works(service.client(first["token"])) and len(player.get(TOKENS)["items"]) == 2
    assert nobody.refused("POST", "/v1/sessions", body, key="j" * 16) == (401, "unauthenticated")
    clock.step(601)
    assert nobody.refused("POST", "/v1/sessions", body, key=key) == (401, "unauthenticated")


def test_a_sign_in_is_not_repeated_with_a_short_key_or_once_its_token_has_ended(service):
    player, nobody = service.player(), service.client()
    for key, ended in (("short", False), ("k" * 16, True)):
        body = {"code": player.post(CODES)["code"]}
        device = service.client(nobody.post("/v1/sessions", body, key=key)["token"])
        if ended:
            device.delete(f"{TOKENS}/current")
        assert nobody.refused("POST", "/v1/sessions", body, key=key) == (401, "unauthenticated")
