"""A seek gives one seat or none."""

import signal
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from redis import ConnectionError
from requests import RequestException

from service.eventsourcing.reactors import Reactors
from service.features.matchmaking.ports import Seeks
from service.features.tables.aggregate import Tables
from tests.support.large_sets import large_set
from tests.support.server import Server, eventually, mazzo
from tests.support.signals import signal_all

MEI = {"game": "mei", "deck": "rush"}


def seek(player, body=MEI, key=None, **more):
    return f"/v1/seeks/{player.post('/v1/seeks', {**body, **more}, key=key)['id']}"


@pytest.mark.parametrize(("body", "seats"), [(MEI, 2), ({"game": "mediatore"}, 4)])
def test_seekers_are_seated_in_round_one_and_the_audit_says_what_it_cannot_prove(backend, body, seats):
    players, terms = backend.players(seats), {"turn_seconds": 601, "entropy": "mine"}
    paths = [seek(each, body, **terms) for each in players]
    (table,) = {player.get(path)["table"] for player, path in zip(players, paths, strict=True)}
    views = [each.get(f"/v1/tables/{table}") for each in players]
    assert sorted(view["you"] for view in views) == [*range(seats)] and views[0]["round"] == 1
    assert players[0].refused("DELETE", paths[0]) == (409, "already_matched")
    assert players[0].refused("GET", paths[1]) == (404, "not_found")
    assert [each["id"] for each in players[0].get("/v1/tables", player="me")["items"]] == [table]

    players[0].delete(f"/v1/tables/{table}/seats/me")
    while to_act := players[0].get(f"/v1/tables/{table}")["to_act"]:
        player = next(each for each, view in zip(players, views, strict=True) if view["you"] == to_act[0])
        player.delete(f"/v1/tables/{table}/seats/me")
    audit = players[0].get(f"/v1/tables/{table}/audit")
    assert audit["ok"] and "had their entropy before it committed" in " ".join(audit["notes"])


def test_only_equal_terms_and_different_players_are_matched_oldest_first(service):
    first, second, third = service.players(3)
    service.request_seconds = 0.001  # or the seeks would be equally old
    own = [seek(first), seek(first)]
    others = [seek(second, rated=True), seek(second, turn_seconds=30), seek(second, options={"max_turns": 50})]
    assert [each["waiting"] for each in third.get("/v1/seek-pools")["items"]] == [2, 1, 1, 1]
    assert third.get(seek(third, options={"max_turns": 200}, turn_seconds=60))["status"] == "matched"
    assert [first.get(each)["status"] for each in own] == ["matched", "waiting"]
    assert {second.get(each)["status"] for each in others} == {"waiting"} and len(second.get("/v1/seeks")["items"]) == 3


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"game": "mei"}, "invalid_deck"),
        ({"game": "mei", "deck": {"lovemei": 3}}, "invalid_deck"),
        ({"game": "mediatore", "deck": "rush"}, "invalid_request"),
        ({"game": "mediatore", "options": []}, "invalid_request"),
        ({"game": "mediatore", "stake": {"amount": 1, "currency": "EUR"}}, "invalid_request"),
        ({"game": "mediatore", "rated": True, "options": {"deals": None}}, "invalid_request"),
        ({**MEI, "rated": True, "turn_seconds": None}, "invalid_request"),
    ],
)
def test_a_bad_seek_is_refused_and_leaves_nothing(service, body, code):
    player = service.player()
    assert player.refused("POST", "/v1/seeks", body) == (422, code) and service.redis().keys("*{seeks}*") == []


def test_one_players_many_seeks_hide_nobody(service, monkeypatch):
    monkeypatch.setattr("service.features.matchmaking.matchmaker.LOOKED_AT", 2)
    many, other = service.players(2)
    for _ in range(5):
        seek(many)
    assert other.get(seek(other))["status"] == "matched"


def test_a_repeat_is_the_same_seek_and_a_cancelled_one_seats_nobody(service):
    player, other = service.players(2)
    path = seek(player, key="once")
    assert seek(player, key="once") == path
    assert player.delete(path)["status"] == player.delete(path)["status"] == "cancelled"
    assert seek(player, key="once") == path and other.get(seek(other))["status"] == "waiting"


@pytest.mark.parametrize("status", ["matched", "cancelled", "expired"])
def test_a_closed_seek_keeps_no_entropy(service, status):
    player, other = service.players(2)
    path = seek(player, entropy="my own words")

    def stored():
        (key,) = service.redis().keys(f"*seek:{path[-24:]}")
        return service.redis().get(key)

    assert b"my own words" in stored()
    if status == "matched":
        seek(other)
    elif status == "cancelled":
        player.delete(path)
    else:
        service.wait(70)
    assert player.get(path)["status"] == status and b"my own words" not in stored()


def test_a_seek_lasts_while_it_or_its_applications_feed_is_read(service, monkeypatch):
    monkeypatch.setattr("service.adapters.redis.seeks.NOTE_FEED_EVERY_SECONDS", 0)
    application = service.application()
    players = [service.player(), service.player(), service.player_of(application)]
    paths = [seek(player, turn_seconds=100 + number) for number, player in enumerate(players)]
    for _ in range(2):
        service.wait(40)
        players[0].get(paths[0])
        application.get("/v1/feed")
    assert [each["turn_seconds"] for each in players[0].get("/v1/seek-pools")["items"]] == [100, 102]
    assert players[1].get(paths[1])["status"] == "expired"
    service.wait(70)
    (item,) = application.get("/v1/feed")["items"]
    assert (item["type"], item["player"], item["data"]["seek"]) == ("seek_expired", players[2].id, paths[2][-24:])
    service.read_log()  # it holds the players' registrations
    assert service.idle()


def test_a_match_is_told_once_by_feed_and_by_webhook(lifelike):
    service = lifelike(webhook_allow="127.0.0.1")
    application, plain = service.application(), service.player()
    service.working = False
    hook = plain.post("/v1/webhooks", {"url": "http://127.0.0.1:9/", "events": ["seek_matched"]})["id"]
    seek(service.player_of(application))
    table = plain.get(seek(plain, key="once"))["table"]
    seek(plain, key="once")
    for task in service.due_tasks():
        if task.kind == "seek":
            service.container[Reactors].handle(task)
            service.container[Reactors].run(task)
    (item,), (delivery,) = application.get("/v1/feed")["items"], plain.get(f"/v1/webhooks/{hook}/deliveries")["items"]
    assert item["data"]["table"] == delivery["payload"]["data"]["table"] == table


@pytest.mark.parametrize("step", range(3))
def test_a_match_that_is_cut_short_at_any_step_is_finished_once(service, monkeypatch, step):
    players, tables, seeks, steps = (
        service.players(2),
        service.container[Tables],
        service.container[Seeks],
        iter(range(9)),
    )
    paths = [seek(players[0])]

    def failing(act, when=lambda *_: True):
        def once(*arguments, **options):
            if when(*arguments) and next(steps, None) == step:
                raise ConnectionError
            return act(*arguments, **options)

        return once

    monkeypatch.setattr(tables, "execute", failing(tables.execute))
    monkeypatch.setattr(seeks, "change", failing(seeks.change, lambda pair, *_: pair[1].status == "matched"))
    paths.append(seek(players[1]))
    assert [players[1].get(paths[1])[member] for member in ("status", "table")] == ["waiting", None]
    for waiting in service.client().get("/v1/tables", status="waiting")["items"]:
        assert service.player().refused("POST", f"/v1/tables/{waiting['id']}/seats", {"deck": "rush"})[0] == 409
    service.wait(6)
    (table,) = service.operator().get("/v1/tables")["items"]
    assert [player.get(path)["table"] for player, path in zip(players, paths, strict=True)] == [table["id"]] * 2
    assert table["round"] == 1


def test_an_uploaded_set_is_shown_to_nobody_else(service):
    players = service.players(2)
    card_set = players[0].post("/v1/card-sets", large_set(1, 40))
    body = {
        "game": "mei",
        "options": {"card_set": card_set["id"]},
        "deck": {each["id"]: 1 for each in card_set["cards"]},
    }
    seek(players[0], body)
    assert players[1].get("/v1/seek-pools")["items"] == []
    assert players[1].get(seek(players[1], body))["table"] and service.client().get("/v1/tables")["items"] == []


@pytest.mark.usefixtures("uncached")
def test_seeks_have_a_cap_and_end_with_their_account(lifelike):
    service = lifelike(rate_limits=True)
    player, other = service.players(2)
    for _ in range(10):
        seek(player)
    assert player.refused("POST", "/v1/seeks", MEI) == (409, "limit_reached")
    player.delete("/v1/players/me")
    assert other.get(seek(other))["status"] == "waiting"


def test_a_long_poll_ends_with_the_match(server):
    first, second = server.players(2)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(first.get, path := seek(first, turn_seconds=602), wait=60)
        assert server.client(first.token).get(path, wait=0.3)["status"] == "waiting" and not waiting.done()
        assert second.get(seek(second, turn_seconds=602))["table"] == waiting.result()["table"] is not None


@pytest.mark.slow
def test_200_seekers_race_through_a_kill_and_their_ratings_outlast_a_rebuild_and_a_restore(tmp_path):
    def patiently(act):
        def answered():
            with suppress(RequestException):
                return [reply] if (reply := act()).status_code != 503 else None

        return eventually(answered, 180)[0].json()

    def find_a_table(number):
        player, body = players[number], {**(MEI if number % 5 < 3 else {"game": "mediatore"}), "rated": True}
        found = patiently(lambda: player.send("POST", "/v1/seeks", {**body, "turn_seconds": 3600}, key="once"))
        if number == 70:
            enough.set()
        while found["status"] == "waiting":
            found = patiently(lambda id=found["id"]: player.send("GET", f"/v1/seeks/{id}", wait=10))
        return found["table"]

    def boards(client):
        pages = [client.get(f"/v1/players/{each.id}/ratings") for each in players]
        return pages, [client.get(f"/v1/leaderboards/{game}", limit=100) for game in ("mei", "mediatore")]

    enough = threading.Event()
    with Server(tmp_path, archive_after=0) as server, ThreadPoolExecutor(40) as pool:
        players = server.players(200)
        found = [pool.submit(find_a_table, number) for number in range(200)]
        assert enough.wait(120)
        signal_all(
            [*server.pids("api_server"), *server.pids("job_server"), *server.pids("redis-server")], signal.SIGKILL
        )
        assert not all(each.done() for each in found)
        tables = [each.result() for each in found]
        assert Counter(Counter(tables).values()) == {2: 60, 4: 20}
        for player, table in zip(players, tables, strict=True):
            listed = eventually(lambda player=player: player.get("/v1/tables", player="me")["items"])
            assert [each["id"] for each in listed] == [table] and listed[0]["you"] is not None
        list(pool.map(lambda player, table: player.send("DELETE", f"/v1/tables/{table}/seats/me"), players, tables))
        eventually(lambda: all(each["ratings"] for each in boards(server.client())[0]), 120)
        before = boards(server.client())
        assert {each["ratings"][0]["games"] for each in before[0]} == {1}
        assert mazzo("archive", "--data", server.data, archive_after=0).returncode == 0
        server.redis().delete(*server.redis().keys("*:standings-*"), *server.redis().keys("*ladder*:snapshots"))
        assert mazzo("rebuild", "--data", server.data).returncode == 0 and boards(server.client()) == before
        assert mazzo("backup", tmp_path / "backup", "--data", server.data).returncode == 0
    restored = Server(tmp_path / "restored")
    assert "All of them verify" in mazzo("restore", tmp_path / "backup", "--data", restored.data).stdout
    with restored:
        assert boards(restored.client()) == before


@pytest.mark.parametrize(("after", "status"), [(14, "waiting"), (16, "expired")])
def test_a_seek_can_be_made_or_read_to_expire_sooner(service, clock, after, status):
    player = service.player()
    made, read = seek(player, keep_for=15), seek(player)
    player.get(read, keep_for=15)
    clock.step(after)
    assert [player.get(path)["status"] for path in (made, read)] == [status] * 2
