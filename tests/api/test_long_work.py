"""Long work runs outside the API process, one piece at a time for each sender."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
from redis.crc import key_slot

from service.adapters.redis.keys import of_player
from service.features.players import limits
from tests.support.club import Club
from tests.support.large_sets import large_set
from tests.support.play import duel
from tests.support.server import Server, children, eventually
from tests.support.topologies import redis_cluster, slot_of


@pytest.mark.slow
def test_a_stuck_upload_holds_up_only_its_senders_other_long_work(tmp_path):
    with Server(tmp_path, workers=1) as server, ThreadPoolExecutor() as pool:
        heavy, other = server.players(2)
        (fork_server,) = children(server.pids("api_server")[1])
        uploads = [pool.submit(server.client(heavy.token).post, "/v1/card-sets", large_set(each)) for each in range(3)]
        while not (busy := children(fork_server)):
            assert not all(each.done() for each in uploads)
        os.kill(busy[0], signal.SIGSTOP)
        assert other.post("/v1/card-sets", large_set(9, 50))["name"] == "Set 9"
        sitting = duel([heavy, other])
        assert sitting.play()["status"] == "finished" and other.get(f"{sitting.path}/audit")["ok"]
        assert eventually(lambda: children(fork_server) == busy) and not all(each.done() for each in uploads)
        os.kill(busy[0], signal.SIGCONT)
        assert [each.result()["name"] for each in uploads] == ["Set 0", "Set 1", "Set 2"]


@pytest.mark.slow
def test_a_fork_server_that_dies_is_replaced(tmp_path):
    with Server(tmp_path, workers=1) as server:
        player, (_, worker) = server.player(), server.pids("api_server")
        os.kill(children(worker)[0], signal.SIGKILL)
        eventually(lambda: server.pids("api_server")[1:] not in ([], [worker]))
        assert server.client(player.token).post("/v1/card-sets", large_set(1, 50))["name"] == "Set 1"


def test_a_sender_can_have_only_so_much_long_work_waiting(lifelike, monkeypatch):
    service = lifelike(rate_limits=True)
    heavy, other = service.players(2)
    monkeypatch.setitem(limits.CAPS, "long requests", 1)
    with service.container[limits.Limits].queue_for_long_work(heavy.id):
        assert heavy.refused("POST", "/v1/card-sets", large_set(1, 50)) == (429, "rate_limited")
        assert other.post("/v1/card-sets", large_set(1, 50))


@pytest.mark.slow
def test_a_book_is_downloaded_while_a_clusters_first_primary_is_down(tmp_path):
    with redis_cluster(tmp_path) as cluster, Server(tmp_path, "api", workers=1, **cluster.settings) as server:
        survives = lambda slot: cluster.first_owner(slot) is not cluster.nodes[0]
        # A statement names its players, so their records must survive too.
        player = next(each for each in iter(server.player, None) if survives(key_slot(of_player(each.id, "").encode())))
        book = next(each.path for each in iter(lambda: Club([player]), None) if survives(slot_of(each.id)))
        operator = server.operator()
        assert operator.get(f"{book}/audit")["ok"]
        cluster.nodes[0].kill()
        eventually(lambda: operator.send("GET", book).ok)
        assert operator.send("GET", f"{book}/statement", format="xlsx").ok
