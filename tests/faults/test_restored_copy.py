"""A restored copy voids its rounds and reveals their seeds. The original's listeners must hear none of that."""

import gzip

import pytest

from tests.support.play import Sitting, in_phase
from tests.support.redis_servers import RedisServer
from tests.support.server import Server, eventually, mazzo

pytestmark = pytest.mark.slow


def types_until(stream, version):
    types = []
    for _, id, update in stream:
        types += [event["type"] for event in update["events"]]
        if int(id) >= version:
            break
    return types


@pytest.mark.parametrize(("live", "copy"), [(0, 1), (2, 0)])
def test_a_restore_into_another_database_tells_live_listeners_nothing(tmp_path, live, copy):
    with RedisServer(tmp_path) as redis, Server(tmp_path, redis_url=f"{redis.url}/{live}", workers=1) as server:
        sitting = Sitting(server.players(4))
        version = sitting.play(in_phase("bid"))["version"]
        with server.client().stream(f"{sitting.path}/stream", after=version) as stream, redis.client.pubsub() as tap:
            next(stream)
            for channel in eventually(lambda: redis.client.pubsub_shardchannels("*table*")):
                tap.ssubscribe(channel)
                tap.parse_response()
            assert mazzo("backup", tmp_path / "backup", redis_url=server.redis_url).returncode == 0
            assert mazzo("restore", tmp_path / "backup", redis_url=f"{redis.url}/{copy}").returncode == 0
            assert not tap.connection.can_read()
            player, _ = sitting.turn()
            player.post(f"{sitting.path}/moves", {"type": "pass"})
            assert types_until(stream, version + 1) == ["bid_passed"]


def test_a_listener_passes_on_nothing_that_is_not_in_its_store(server, tmp_path):
    """Here the channel carries a whole commit of a copy, as the first release's restore sends it."""
    sitting, redis = Sitting(server.players(4)), server.redis()
    table = sitting.play(in_phase("bid"))
    forged = (
        b'{"at":"2026-01-01T00:00:00.000Z","cause":{"by":"operator","move":{"reason":"restored","type":"close"},'
        b'"seat":null},"data":{"reason":"restored"},"salt":"%s","type":"table_finished","version":%d,"hash":"%s"}'
    ) % (b"0" * 32, table["version"] + 1, b"0" * 64)
    with server.client().stream(f"{sitting.path}/stream", after=table["version"]) as stream:
        next(stream)
        (channel,) = redis.keys(f"*table:{sitting.id}")
        while not redis.spublish(channel, table["head"].encode() + b"\n" + forged):
            pass
        sitting.turn()[0].post(f"{sitting.path}/moves", {"type": "pass"})
        assert types_until(stream, table["version"] + 1) == ["bid_passed"]


def test_no_card_is_published(server):
    sitting, redis = Sitting(server.players(4)), server.redis()
    with redis.pubsub() as tap:
        tap.ssubscribe(*redis.keys(f"*table:{sitting.id}"))
        tap.parse_response()
        sitting.play(in_phase("bid"))
        assert tap.parse_response()[2] == b"head " + sitting.view()["head"].encode()


def test_a_check_proves_a_backup_and_leaves_nothing_behind(own_server, tmp_path, tmp_path_factory, monkeypatch):
    sitting, file, scratch = Sitting(own_server.players(4)), tmp_path / "backup", tmp_path_factory.mktemp("t")
    table = sitting.play(in_phase("bid"))
    assert mazzo("backup", file, "--data", own_server.data).returncode == 0
    monkeypatch.chdir(scratch)
    monkeypatch.setenv("TMPDIR", str(scratch))
    checked = mazzo("restore", "--check", file, redis_url=own_server.redis_url, wait_replicas=1)
    assert checked.returncode == 0 and "1 tables" in checked.stdout and "All of them verify" in checked.stdout
    assert sitting.view()["head"] == table["head"]

    file.write_bytes(gzip.compress(gzip.decompress(file.read_bytes()).replace(b'entropy\\":\\"', b'entropy\\":\\"x')))
    checked = mazzo("restore", "--check", file)
    assert checked.returncode == 1 and f"NOT SOUND: table {sitting.id}" in checked.stdout
    assert list(scratch.iterdir()) == []
