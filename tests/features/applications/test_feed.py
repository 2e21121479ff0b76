import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest
from standardwebhooks import Webhook

from domain.rejections import CursorExpired
from service.adapters.redis import feeds
from service.adapters.redis.commit_log import RedisCommitLog
from service.adapters.redis.topology import connect
from service.eventsourcing.ids import new_id
from service.features.feeds.ports import ApplicationFeeds
from tests.support.club import Club
from tests.support.in_memory import InMemoryService
from tests.support.play import Sitting, duel
from tests.support.receiver import Receiver
from tests.support.redis_servers import RedisServer
from tests.support.server import Server, eventually


def whole_feed(service, application, **query):
    service.eventually(service.idle)
    return application.get("/v1/feed", limit=1000, **query)["items"]


def invite(application, player):
    return application.post("/v1/tables", {"game": "mei", "reserved": [player.id]})["id"]


def test_it_has_each_turn_and_result_once_and_in_order_with_no_card(own_backend):
    service = own_backend
    application, other, person = service.application(), service.application(), service.player()
    players = [
        service.player_of(application, "a"),
        service.player_of(application, "b"),
        service.player_of(other),
        person,
    ]
    terms = {"game": "mediatore", "options": {"deals": 2}, "reserved": [player.id for player in players]}
    path = "/v1/tables/" + application.post("/v1/tables", terms)["id"]
    table, asked = [player.post(f"{path}/seats") for player in players][-1], []
    while table["status"] == "playing":
        view = (player := players[table["to_act"][0]]).get(path)
        asked.append((view["decision"], player.id))
        table = player.post(f"{path}/moves", view["legal_moves"][-1])["table"]

    items = whole_feed(service, application)
    mine = {players[0].id: "a", players[1].id: "b", None: None}
    assert [(item["data"]["decision"], item["player"]) for item in items if item["type"] == "turn"] == [
        each for each in asked if each[1] in mine
    ]
    told = Counter((item["type"], item["player"]) for item in items if item["type"] != "turn")
    assert told == {
        (type, id): count
        for id in mine
        for type, count in (("invited", 1), ("round_settled", 2), ("table_finished", 1))
        if id or type != "invited"
    }
    assert all(mine[item["player"]] == item["external_id"] for item in items) and "card" not in str(items)
    assert (versions := [item["data"]["version"] for item in items]) == sorted(versions)
    assert items[-1]["data"]["seat"] is None and items[-1]["data"]["totals"] == table["score"]["totals"]
    assert items[-1]["data"]["winners"] == table["score"]["winners"]
    assert {item["player"] for item in whole_feed(service, other)} == {players[2].id}
    first = application.get("/v1/feed", limit=3)
    assert first["items"] + whole_feed(service, application, cursor=first["next"]) == items
    assert application.get("/v1/feed", cursor=items[-1]["id"]) == {"items": [], "next": items[-1]["id"]}


def test_a_player_who_sits_down_late_and_a_payment_are_in_it(service):
    application = service.application()
    club = Club([service.player(), service.player_of(application)])
    waiting = club.members[0].post("/v1/tables", {"game": "mei", "book": club.id})["id"]
    assert whole_feed(service, application) == []
    for member in club.members:
        member.post(f"/v1/tables/{waiting}/seats", {"deck": "rush"})
    club.adjust(5)
    club.members[1].post(f"{club.path}/payments", club.read()["transfers"][0])
    assert sorted(item["type"] for item in whole_feed(service, application)) == ["payment_recorded", "turn"]


def test_a_reader_of_the_log_that_dies_before_its_checkpoint_doubles_nothing(service, clock):
    application = service.application()
    sitting = duel([service.player_of(application, name) for name in "ab"])
    with pytest.MonkeyPatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(RedisCommitLog, "advance", lambda *_: 1 / 0)
        service.read_log()
    assert len(before := application.get("/v1/feed")["items"]) == 2
    sitting.players[0].delete(f"{sitting.path}/seats/me")
    successor = InMemoryService(clock, service.topology)
    successor.wait(successor.settings.log_lease_ms / 1000)
    after = whole_feed(successor, application)
    assert after[:2] == before and len(after) == 2 + 4


def test_items_are_kept_for_seven_days_or_up_to_a_number(service, clock, monkeypatch):
    application = service.application()
    player, start = service.player_of(application), application.get("/v1/feed")["next"]
    tables = lambda **query: [item["data"]["table"] for item in whole_feed(service, application, **query)]
    service.working, service.idle, invited, cursors = False, lambda: True, [], []  # so that no table is closed
    for days in (0, 6.9, 0.2):
        clock.step(days * 86400)
        invited.append(invite(application, player))
        cursors.append(whole_feed(service, application)[-1]["id"])
    assert tables() == tables(cursor=cursors[0]) == invited[1:]
    assert application.refused("GET", "/v1/feed", cursor=start) == (410, "cursor_expired")
    monkeypatch.setattr(feeds, "MOST_ITEMS", 2)
    invited.append(invite(application, player))
    assert tables() == tables(cursor=cursors[1]) == invited[2:]
    assert application.refused("GET", "/v1/feed/stream", cursor=cursors[0]) == (410, "cursor_expired")


def test_a_quiet_feed_loses_its_items_after_seven_days_too_and_a_reader_who_is_up_to_date_goes_on(service, clock):
    application, store = service.application(), service.container[ApplicationFeeds]
    add = lambda version: store.append(application.id, "table", version, [{"version": version}])
    versions = lambda cursor=None: [item["version"] for item in store.page(application.id, cursor, 10)[0]]
    expired = lambda cursor: application.refused("GET", "/v1/feed", cursor=cursor) == (410, "cursor_expired")
    add(1)
    after_first = store.end(application.id)
    clock.step(3 * 86400)
    add(2)
    after_second = store.end(application.id)

    clock.step(4.1 * 86400)
    assert versions() == versions(after_first) == [2] and expired(feeds.START)
    clock.step(3 * 86400)
    assert not service.redis().keys(f"*:feed:{application.id}"), "its memory is freed though nobody reads it"
    assert versions() == versions(after_second) == [] and expired(after_first)
    assert application.get("/v1/feed")["next"] == store.end(application.id) == after_second

    add(3)
    assert versions() == versions(after_second) == [3] and expired(after_first)


@pytest.mark.slow
def test_a_real_redis_expires_a_quiet_feed_in_the_same_way(tmp_path, monkeypatch):
    with RedisServer(tmp_path) as redis:
        store, application = InMemoryService(None, connect(redis.url)).container[ApplicationFeeds], new_id()
        store.append(application, "table", 1, [{"version": 1}])
        monkeypatch.setattr(feeds, "KEPT_FOR", 100)
        eventually(lambda: store.page(application, None, 10)[0] == [])
        store.append(application, "table", 2, [{"version": 2}])
        cursor = store.end(application)
        eventually(lambda: not redis.client.keys(f"*:feed:{application}"))
        assert store.page(application, cursor, 10) == store.page(application, None, 10) == ([], cursor)
        with pytest.raises(CursorExpired):
            store.page(application, feeds.START, 10)


def test_items_that_expired_do_not_count_towards_the_most_that_are_kept(service, clock, monkeypatch):
    application, store = service.application().id, service.container[ApplicationFeeds]
    monkeypatch.setattr(feeds, "MOST_ITEMS", 2)
    for version in (1, 2):
        clock.step(8 * 86400)
        store.append(application, "table", version, [{"version": version}] * 2)
    assert [item["version"] for item in store.page(application, None, 10)[0]] == [2, 2]


def test_a_long_poll_and_a_stream_wait_resume_and_end_with_the_key(server):
    application = server.application()
    player, anew = server.player_of(application), lambda: server.client(application.token)
    with ThreadPoolExecutor() as pool, anew().stream("/v1/feed/stream") as stream:
        poll = pool.submit(anew().get, "/v1/feed", wait=50)
        tables = [invite(application, player)]
        assert [item["data"]["table"] for item in poll.result()["items"]] == tables
        tables.append(invite(application, player))
        messages = list(islice(stream, 2))
        assert messages == [("invited", item["id"], item) for item in application.get("/v1/feed")["items"]]
        with anew().stream("/v1/feed/stream", headers={"Last-Event-ID": messages[0][1]}) as resumed:
            assert next(resumed) == messages[1]
        rest = pool.submit(list, stream)
        server.operator().ok("PATCH", f"/v1/operator/applications/{application.id}", {"suspended": True})
        assert rest.done() and rest.result() == []


@pytest.mark.slow
def test_a_webhook_gets_the_whole_feed_in_order_after_its_receiver_was_away_and_a_kill(tmp_path):
    away, taken = [True], []

    def answer(handler):
        if not away:
            taken.append(receiver.calls[-1])
        return 500 if away else 204

    with Server(tmp_path, webhook_allow="127.0.0.1") as server, Receiver(answer) as receiver:
        application = server.application()
        players = [server.player_of(application, str(number)) for number in range(4)]
        invite(application, players[0])
        earlier = application.get("/v1/feed", wait=30)["next"]
        webhook = application.post("/v1/webhooks", {"url": receiver.url})
        Sitting(players, options={"deals": 1}).play()
        eventually(lambda: len(receiver.calls) > 1)
        assert len({body for _, _, body in receiver.calls}) == 1
        server.kill()
        away.clear()
        server.start()
        eventually(server.idle, 120)
        items = application.get("/v1/feed", cursor=earlier, limit=1000)["items"]
    assert len(items) > 40 and json.loads(taken[0][2])["timestamp"] == items[0]["at"]
    assert [Webhook(webhook["secret"]).verify(body, headers) for _, headers, body in taken] == [
        {**item, "timestamp": item["at"]} for item in items
    ]
