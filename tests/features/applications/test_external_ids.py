"""A player's external id is stored with the player alone, and the copies of the second release can be erased."""

import json

import pytest

from service.adapters.redis import feeds
from service.adapters.redis.topology import connect
from service.eventsourcing.ids import new_id
from service.features.applications.erasure import ExternalIdErasure
from service.features.feeds.ports import ApplicationFeeds
from tests.support.in_memory import InMemoryService
from tests.support.receiver import Receiver
from tests.support.redis_servers import RedisServer

MARKER = "marker-7f3a"


def keys_with_marker(service, application):
    redis = service.redis()
    read = {b"string": redis.get, b"hash": redis.hgetall, b"stream": redis.xrange}
    keys = (key for key in redis.keys(f"*{application.id}*") if b"external" not in key)
    return [key for key in keys if redis.type(key) in read and MARKER in str(read[redis.type(key)](key))]


def append_as_released(store, application, *players):
    for player in players:
        external_id = MARKER if player == players[0] else "other"
        item = {"type": "turn", "at": "2026-01-01T00:00:00Z", "player": player, "external_id": external_id, "data": {}}
        store.append(application, new_id(), 1, [item])


def test_the_feed_the_webhook_its_log_and_a_redelivery_show_it_and_store_no_copy(clock):
    service = InMemoryService(clock, webhook_allow="127.0.0.1")
    application = service.application()
    player = service.player_of(application, MARKER)
    with Receiver() as receiver:
        log = f"/v1/webhooks/{application.post('/v1/webhooks', {'url': receiver.url})['id']}/deliveries"
        application.post("/v1/tables", {"game": "mei", "reserved": [player.id]})
        service.eventually(lambda: receiver.calls)

        def shown():
            delivery = application.get(log)["items"][0]
            again = application.post(f"{log}/{delivery['id']}/redelivery", key="k")
            items = (application.get("/v1/feed")["items"][0], delivery["payload"], again["payload"])
            return {item["external_id"] for item in items}

        assert shown() == {MARKER} == {json.loads(body)["external_id"] for _, _, body in receiver.calls}
        assert keys_with_marker(service, application) == []
        player.delete("/v1/players/me")
        assert shown() == {""}


def test_the_copies_in_a_delivery_log_are_erased_and_the_deliveries_stay(clock):
    service = InMemoryService(clock, webhook_allow="127.0.0.1")
    application = service.application()
    player = service.player_of(application, MARKER)
    with Receiver() as receiver:
        webhook = application.post("/v1/webhooks", {"url": receiver.url})["id"]
        application.post("/v1/tables", {"game": "mei", "reserved": [player.id]})
        service.eventually(lambda: receiver.calls)
    before = application.get(f"/v1/webhooks/{webhook}/deliveries")
    [key], [delivery] = service.redis().keys(f"*:deliveries:*:{webhook}"), before["items"]
    service.redis().hset(key, delivery["id"], json.dumps(delivery))
    assert keys_with_marker(service, application) == [key]
    service.container[ExternalIdErasure].erase_external_id(application.id, player.id)
    assert keys_with_marker(service, application) == []
    assert application.get(f"/v1/webhooks/{webhook}/deliveries") == before


@pytest.mark.parametrize("order", ["a", "aaa", "ab", "aba", "abbabaa"])
def test_erasing_a_feeds_copies_expires_no_cursor_and_skips_nobody_elses_item(service, clock, monkeypatch, order):
    monkeypatch.setattr(feeds, "_SCANNED_AT_ONCE", 2)
    application, store = service.application(), service.container[ApplicationFeeds]
    players = {"a": service.player_of(application, MARKER).id, "b": service.player_of(application, "b").id}
    start = application.get("/v1/feed")["next"]
    append_as_released(store, application.id, *map(players.get, order))
    items = application.get("/v1/feed")["items"]
    assert [item["external_id"] for item in items] == [MARKER if name == "a" else "b" for name in order]

    for _ in range(2):
        service.container[ExternalIdErasure].erase_external_id(application.id, players["a"])
        assert keys_with_marker(service, application) == []
        for place, cursor in enumerate([start, *(item["id"] for item in items)]):
            rest = [item for item in items[place:] if item["player"] == players["b"]]
            assert application.get("/v1/feed", cursor=cursor)["items"] == rest
    assert application.refused("GET", "/v1/feed", cursor="1-0") == (410, "cursor_expired"), "one from a lost feed"
    up_to_date = application.get("/v1/feed")["next"]
    clock.step(8 * 86400)
    assert application.get("/v1/feed", cursor=up_to_date)["items"] == []


@pytest.mark.slow
@pytest.mark.parametrize(("rule", "left"), [("+xdel", ["b"]), ("-xdel", ["a", "b", "a"])])
def test_a_real_redis_removes_the_items_if_its_acl_allows_that(tmp_path, capfd, rule, left):
    with RedisServer(tmp_path) as redis:
        redis.client.execute_command("ACL", "SETUSER", "default", rule)
        container, application = InMemoryService(None, connect(redis.url)).container, new_id()
        append_as_released(store := container[ApplicationFeeds], application, *"aba")
        for _ in range(2):
            container[ExternalIdErasure].erase_external_id(application, "a")
        assert [item["player"] for item in store.page(application, feeds.START, 10)[0]] == left
        assert redis.client.get(*redis.client.keys("*:feed:*:count")) == str(len(left))
    assert ("denies XDEL" in capfd.readouterr().err) == (rule == "-xdel")
