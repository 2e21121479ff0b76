"""Two APIs and a worker on one store, with no sticky routing, through failovers."""

from contextlib import contextmanager

import pytest

from tests.chaos.checker import check
from tests.chaos.paced_load import PacedLoad
from tests.support.certificates import certificate
from tests.support.redis_servers import RedisServer
from tests.support.server import Server, eventually, free_port, mazzo
from tests.support.topologies import SLOTS, command, redis_cluster, role, watched_pair

pytestmark = pytest.mark.slow


@contextmanager
def deployment(folder, **settings):
    with (
        Server(folder / "a", "api", workers=1, **settings) as one,
        Server(folder / "b", "api", workers=1, **settings) as other,
        Server(folder / "w", "worker", **settings),
    ):
        assert one.client().get("/v1/keys") == other.client().get("/v1/keys")
        with PacedLoad([one, other], tables=4) as load:
            load.play(300)
            yield lambda: load.play(300)
        assert check(load, one).problems == []
        assert mazzo("rebuild", "--check", **settings).returncode == 0


@pytest.fixture
def cluster(tmp_path):
    with redis_cluster(tmp_path, replicas=True, tls=certificate(tmp_path)) as cluster:
        yield cluster


def test_a_cluster_through_a_slot_migration_and_a_planned_failover_then_backup(tmp_path, cluster):
    nodes, settings = cluster.nodes, cluster.settings
    with deployment(tmp_path, **settings) as play_on:
        for slot in [slot for slot in SLOTS if slot < 16384 // 3]:
            with cluster.migrating(slot, nodes[0], nodes[1]):
                pass
        play_on()
        command(nodes[4], "FAILOVER")
        eventually(lambda: role(nodes[4]) == "master")
        play_on()
    assert mazzo("backup", tmp_path / "backup", **settings).returncode == 0
    assert "All of them verify" in mazzo("restore", tmp_path / "backup", "--data", tmp_path / "restored").stdout


def test_a_cluster_that_waits_for_a_replica_loses_nothing_when_a_primary_is_killed(tmp_path, cluster):
    nodes, settings = cluster.nodes, cluster.settings
    with deployment(tmp_path, wait_replicas=1, **settings) as play_on:
        nodes[0].kill()
        eventually(lambda: role(nodes[3]) == "master", 60)
        nodes[0].start()
        play_on()


def test_sentinel_through_a_failover(tmp_path):
    with watched_pair(tmp_path) as pair, deployment(tmp_path, redis_url=pair.url, wait_replicas=1) as play_on:
        pair.primary.kill()
        eventually(lambda: role(pair.replica) == "master", 60)
        pair.primary.start()
        play_on()


def test_a_change_that_no_replica_has_is_not_acknowledged(tmp_path):
    with RedisServer(tmp_path) as redis, Server(tmp_path, "api", redis_url=redis.url, wait_replicas=1) as api:
        assert api.client().refused("POST", "/v1/players", {"name": "x"}) == (503, "store_unavailable")


def test_a_cluster_needs_its_own_kind_of_url_and_a_redis_for_the_queues(tmp_path):
    with RedisServer(tmp_path, "--cluster-enabled", "yes", "--cluster-port", free_port()) as node:
        command(node, "ADDSLOTSRANGE", 0, 16383)
        eventually(lambda: "state:ok" in command(node, "INFO"))
        assert "redis+cluster://" in mazzo("worker", redis_url=node.url).stderr
        assert "MAZZO_QUEUE_URL" in mazzo("worker", redis_url=node.url.replace("redis:", "redis+cluster:")).stderr
