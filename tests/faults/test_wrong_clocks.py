"""Time comes from the store, may be stepped either way, and never counts against a player who could not move."""

import json
import time
from contextlib import ExitStack

import pytest

from tests.support.clocks import WrongClock, seconds_of
from tests.support.club import Club
from tests.support.play import Sitting, in_phase
from tests.support.receiver import Receiver
from tests.support.redis_servers import RedisServer
from tests.support.server import Server, eventually, mazzo
from tests.support.topologies import redis_cluster, slot_of

pytestmark = pytest.mark.slow

YEAR = 365 * 86400


def by_the_clock(sitting, after=0):
    events = sitting.players[0].get(f"{sitting.path}/events", after=after)["events"]
    return [event for event in events if event.get("cause", {}).get("by") == "clock"]


def types(events):
    return [event["type"] for event in events]


def times_out_in_its_time(sitting, seconds):
    """Makes a move, and leaves the next to the clock."""
    player, view = sitting.turn()
    moved = time.monotonic()
    version = player.post(f"{sitting.path}/moves", view["legal_moves"][0])["table"]["version"]
    events = eventually(lambda: by_the_clock(sitting, version), seconds + 10)
    return types(events) != ["clock_restarted"] and len(events) == 1 and time.monotonic() - moved >= seconds


@pytest.mark.parametrize("seconds", [3600, -3600])
def test_no_processs_own_clock_matters(tmp_path, seconds):
    ahead, behind = (WrongClock(tmp_path, each).environment for each in (seconds, -seconds))
    with ExitStack() as stack:
        settings = {"redis_url": stack.enter_context(RedisServer(tmp_path)).url, "workers": 1}
        settings["webhook_allow"] = "127.0.0.1/32"
        right = stack.enter_context(Server(tmp_path / "right", "api", **settings))
        wrong = stack.enter_context(Server(tmp_path, "api", ahead, **settings))
        stack.enter_context(Server(tmp_path, "worker", behind, **settings))
        sitting = Sitting(wrong.players(4), turn_seconds=2)
        player, receiver = sitting.players[0], stack.enter_context(Receiver())
        assert times_out_in_its_time(sitting, 2)
        events = player.get(f"{sitting.path}/events")["events"]
        assert "clock_restarted" not in types(events)
        assert all(abs(seconds_of(event["at"]) - time.time()) < 60 for event in events)

        for issuer, taker in ((right, wrong), (wrong, right)):
            ticket = issuer.client(player.token).post("/v1/stream-tickets", {})["ticket"]
            taker.client().stream("/v1/players/me/stream", ticket=ticket).response.close()
        player.post(f"/v1/webhooks/{player.post('/v1/webhooks', {'url': receiver.url})['id']}/pings")
        assert abs(int(eventually(lambda: receiver.calls, 10)[0][1]["webhook-timestamp"]) - time.time()) < 60
        logged = json.loads(wrong.log.read_text().splitlines()[-1])["at"]
        assert abs(seconds_of(logged) - time.time() - seconds) < 60, "the clock was not wrong"


@pytest.fixture
def machine(tmp_path):
    """A store and a server with one clock."""
    clock = WrongClock(tmp_path)
    with (
        RedisServer(tmp_path, environment=clock.environment) as redis,
        Server(tmp_path, "serve", clock.environment, redis_url=redis.url, workers=1) as server,
    ):
        server.step = lambda seconds: clock.step(redis, seconds)
        yield server


@pytest.mark.parametrize("seconds", [60, YEAR])
def test_a_step_forwards_restarts_a_clock_once_and_a_step_back_stops_nothing(machine, seconds):
    club, sitting = Club(machine.players(2)), Sitting(machine.players(4), turn_seconds=5)
    version = sitting.play(in_phase("bid"))["version"]
    machine.step(seconds)
    restart, timeout = eventually(lambda: (events := by_the_clock(sitting, version))[1:] and events, 20)
    assert types([restart, timeout]) == ["clock_restarted", "bid_passed"]
    assert seconds_of(timeout["at"]) >= seconds_of(restart["at"]) + 5 > time.time() + seconds - 10

    machine.step(0)
    assert times_out_in_its_time(sitting, 5)
    assert types(by_the_clock(sitting)).count("clock_restarted") == 1
    club.concede(*club.members, 7)
    assert [each["won"] for each in club.posted()["balances"]] == [-7, 7]
    young = Sitting(sitting.players, turn_seconds=2)
    assert abs(seconds_of(young.view()["deadline"]) - time.time()) < 10 and times_out_in_its_time(young, 2)
    machine.operator().post(f"/v1/operator/tables/{sitting.id}/void", {"reason": "to audit it"})
    assert sitting.players[0].get(f"{sitting.path}/audit")["ok"]
    assert mazzo("rebuild", "--check", redis_url=machine.redis_url).returncode == 0


def test_a_clock_that_runs_across_a_step_back_keeps_its_length(machine):
    started, sitting = time.monotonic(), Sitting(machine.players(4), turn_seconds=5)
    machine.step(-3600)
    assert types(eventually(lambda: by_the_clock(sitting), 15)) == ["deck_cut"]
    assert time.monotonic() - started >= 5


def test_an_outage_is_judged_where_the_table_is_stored(tmp_path):
    with redis_cluster(tmp_path) as cluster, Server(tmp_path, workers=1, **cluster.settings) as server:
        away = next(node for node in cluster.nodes if not node.client.keys("mazzo:{server}:*"))
        creator = next(each for each in iter(server.player, None) if cluster.first_owner(slot_of(each.id)) is away)
        players, tables = [creator, *server.players(3)], {}
        while len(tables) < 3:
            table = players[0].post("/v1/tables", {"game": "mediatore", "turn_seconds": 4})["id"]
            tables[cluster.first_owner(slot_of(table))] = table
        for table in tables.values():
            for player in players:
                player.post(f"/v1/tables/{table}/seats", {})
        # With no token, since a player's own record may be on the node that is away.
        read = lambda table: server.client().get(f"/v1/tables/{table}/events")["events"]
        clocked = lambda table: types(each for each in read(table) if each.get("cause", {}).get("by") == "clock")
        lengths = lambda node: node.client.xlen(node.client.keys(f"*table:{tables[node]}")[0])
        before = {node: lengths(node) for node in cluster.nodes}
        away.pause()
        time.sleep(5)
        eventually(lambda: all(lengths(node) > before[node] for node in cluster.nodes if node is not away), 10)
        away.resume()
        eventually(lambda: lengths(away) > before[away])
        assert {node: clocked(table)[0] for node, table in tables.items()} == {
            node: "clock_restarted" if node is away else "deck_cut" for node in cluster.nodes
        }


def test_a_migration_costs_a_player_no_time(tmp_path):
    with redis_cluster(tmp_path) as cluster, Server(tmp_path, workers=1, **cluster.settings) as server:
        sitting = Sitting(server.players(4), turn_seconds=3)
        source = cluster.first_owner(slot := slot_of(sitting.id))
        with cluster.migrating(slot, source, next(node for node in cluster.nodes if node is not source)):
            time.sleep(4)
        assert types(eventually(lambda: by_the_clock(sitting)))[0] == "clock_restarted"
        assert server.operator().get("/v1/operator/failed-jobs")["items"] == []
