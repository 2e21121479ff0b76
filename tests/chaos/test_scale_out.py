"""Two APIs and a worker on one store, with no sticky routing, through failovers."""

from contextlib import ExitStack, contextmanager, suppress

import pytest
from redis import RedisError
from redis.crc import key_slot

from service.store.keys import PARTITIONS, in_partition
from tests.chaos.checker import problems_of
from tests.chaos.load import Load
from tests.support.certificates import certificate
from tests.support.redis_servers import RedisServer
from tests.support.server import Server, eventually, free_port, mazzo

PASSWORD = "s3cret/@word"
QUOTED = "s3cret%2F%40word"


@contextmanager
def deployment(folder, **settings):
    with (
        Server(folder / "a", "api", workers=1, **settings) as one,
        Server(folder / "b", "api", workers=1, **settings) as other,
        Server(folder / "w", "worker", **settings),
    ):
        assert one.client().get("/v1/keys") == other.client().get("/v1/keys")
        with Load([one, other], tables=4) as load:

            def play_on():
                before = load.moves
                eventually(lambda: load.moves > before + 300, 120)

            play_on()
            yield play_on
        assert problems_of(load, one) == []
        assert mazzo("rebuild", "--check", **settings).returncode == 0


def role(node):
    with suppress(RedisError):
        info = node.client.info("replication")
        return info["role"] if info.get("master_link_status", "up") == "up" else "syncing"


@pytest.fixture
def cluster(tmp_path):
    """Three primaries, then a replica of each, with TLS and a password. Also the settings that reach it."""
    tls = certificate(tmp_path)
    options = ["--cluster-enabled", "yes", "--cluster-node-timeout", 2000, "--repl-diskless-sync-delay", 0]
    options += ["--cluster-allow-replica-migration", "no", "--cluster-replica-validity-factor", 0]
    with ExitStack() as stack:
        buses, nodes = [], []
        for _ in range(6):
            buses.append(free_port())
            nodes.append(
                stack.enter_context(
                    RedisServer(tmp_path, *options, "--cluster-port", buses[-1], password=PASSWORD, tls=tls)
                )
            )
        for number, node in enumerate(nodes):
            node.id = command(node, "MYID")
            if number < 3:
                command(node, "SET-CONFIG-EPOCH", number + 1)
                command(node, "ADDSLOTSRANGE", 16384 * number // 3, 16384 * (number + 1) // 3 - 1)
        for node in nodes[1:]:
            command(node, "MEET", "127.0.0.1", nodes[0].port, buses[0])
        eventually(lambda: all(each.id in command(node, "NODES") for node in nodes for each in nodes))
        for primary, replica in zip(nodes, nodes[3:], strict=False):
            command(replica, "REPLICATE", primary.id)
        eventually(lambda: [*map(role, nodes)] == ["master"] * 3 + ["slave"] * 3)
        eventually(
            lambda: all(
                "state:ok" in command(node, "INFO") and command(node, "NODES").count("slave") == 3 for node in nodes
            )
        )
        hosts = ",".join(f"127.0.0.1:{node.port}" for node in nodes[:3])
        queue = stack.enter_context(RedisServer(tmp_path))
        yield nodes, {"redis_url": f"rediss+cluster://:{QUOTED}@{hosts}?ssl_ca_certs={tls[0]}", "queue_url": queue.url}


def command(node, *words):
    return node.client.execute_command("CLUSTER", *words)


def migrate(slot, source, target, nodes):
    command(target, "SETSLOT", slot, "IMPORTING", source.id)
    command(source, "SETSLOT", slot, "MIGRATING", target.id)
    while keys := command(source, "GETKEYSINSLOT", slot, 2):
        source.client.migrate("127.0.0.1", target.port, keys, 0, 5000, auth=PASSWORD)
    for node in dict.fromkeys((target, source, *nodes)):
        command(node, "SETSLOT", slot, "NODE", target.id)


def test_a_cluster_through_a_slot_migration_and_a_planned_failover_then_backup(tmp_path, cluster):
    nodes, settings = cluster
    with deployment(tmp_path, **settings) as play_on:
        slots = [key_slot(in_partition(partition, "").encode()) for partition in range(PARTITIONS)]
        for slot in [slot for slot in slots if slot < 16384 // 3]:
            migrate(slot, nodes[0], nodes[1], nodes[:3])
        play_on()
        command(nodes[4], "FAILOVER")
        eventually(lambda: role(nodes[4]) == "master")
        play_on()
    assert mazzo("backup", tmp_path / "backup", **settings).returncode == 0
    assert "All of them verify" in mazzo("restore", tmp_path / "backup", "--data", tmp_path / "restored").stdout


def test_a_cluster_that_waits_for_a_replica_loses_nothing_when_a_primary_is_killed(tmp_path, cluster):
    nodes, settings = cluster
    with deployment(tmp_path, wait_replicas=1, **settings) as play_on:
        nodes[0].kill()
        eventually(lambda: role(nodes[3]) == "master", 60)
        nodes[0].start()
        play_on()


def test_sentinel_through_a_failover(tmp_path):
    fast = ("--repl-diskless-sync-delay", 0)
    with ExitStack() as stack:
        primary = stack.enter_context(RedisServer(tmp_path, *fast, password=PASSWORD))
        replica = stack.enter_context(
            RedisServer(tmp_path, *fast, "--replicaof", "127.0.0.1", primary.port, password=PASSWORD)
        )
        eventually(lambda: role(replica) == "slave")
        watch = [
            f"monitor mazzo 127.0.0.1 {primary.port} 1",
            f"auth-pass mazzo {PASSWORD}",
            "down-after-milliseconds mazzo 2000",
        ]
        sentinel = stack.enter_context(
            RedisServer(tmp_path, password="watch", sentinel="".join(f"sentinel {line}\n" for line in watch))
        )
        url = f"redis+sentinel://:{QUOTED}@127.0.0.1:{sentinel.port}/mazzo?sentinel_password=watch"
        with deployment(tmp_path, redis_url=url, wait_replicas=1) as play_on:
            primary.kill()
            eventually(lambda: role(replica) == "master", 60)
            primary.start()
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
