"""A power cut tears the last write. Nothing that is acknowledged afterwards may be lost to it."""

import os
import shutil
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
import yaml

from service.hosting.private_redis import find_server
from tests.support.aof import EXEC, MULTI, commit_holding, mend, newest_log
from tests.support.club import Club
from tests.support.node import ROOT
from tests.support.redis_servers import RedisServer
from tests.support.server import Server, eventually, mazzo, one_line

pytestmark = pytest.mark.slow

MENDERS = 4  # at once, since the script spends much of its time waiting for the disk and for its own children


@pytest.fixture(scope="module")
def killed(tmp_path_factory):
    """The folder of a server that was killed after adjustments of 1 and 1,000."""
    with Server(tmp_path_factory.mktemp("killed"), workers=1) as server:
        club = Club(server.players(2))
        for amount in (1, 1000):
            club.adjust(amount)
    (server.data / "redis.sock").unlink()
    log = newest_log(server.data).read_bytes()
    start, end = commit_holding(log, b"an adjustment of 1000")
    return SimpleNamespace(data=server.data, club=club, port=server.settings["port"], log=log, start=start, end=end)


def copy_with(killed, folder, log):
    shutil.copytree(killed.data, folder, dirs_exist_ok=True)
    newest_log(folder).write_bytes(log)
    return folder


def test_what_is_acknowledged_after_a_torn_commit_survives_the_next_start(killed, tmp_path):
    copy_with(killed, tmp_path / "data", killed.log[: killed.end - 5])
    with Server(tmp_path, port=killed.port, workers=1) as server:
        for amount in (20, 300):
            killed.club.adjust(amount)
        server.stop()
        server.start()
        assert killed.club.outstanding() == [-321, 321]
        killed.club.adjust(1000)  # its key was torn off with it
        assert killed.club.outstanding() == [-1321, 1321]


def test_the_log_is_mended_when_only_redis_is_restarted(own_server):
    club, log = Club(own_server.players(2)), newest_log(own_server.data)
    club.adjust(1)
    (redis,) = own_server.pids("redis-server")
    os.kill(redis, signal.SIGSTOP)
    with log.open("ab") as file:
        file.write(MULTI + b"*3\r\n$3\r\nSET\r\n$4\r\ntorn\r\n$1\r\n1\r\n*1\r\n$4\r\nEX")
    os.kill(redis, signal.SIGKILL)
    own_server.wait_until_ready()
    club.adjust(20)
    own_server.stop()
    own_server.start()
    assert club.outstanding() == [-21, 21] and not own_server.redis().exists("torn")


def test_a_cut_at_any_byte_of_a_write_takes_off_that_write_and_no_more(killed, tmp_path):
    before, commit = killed.log[: killed.start], killed.log[killed.start : killed.end]
    single = b"*4\r\n$4\r\nHSET\r\n$1\r\nk\r\n$4\r\nname\r\n$5\r\nnorth\r\n"
    tails = [write[:length] for write in (commit, single) for length in range(len(write))]
    # Some file systems make the file longer first, and the power goes before they fill it.
    tails += [commit[:length] + bytes(4096) for length in (0, 9, len(commit) // 2, len(commit) - 1)]

    def mend_a_share(share):
        log = newest_log(folder := copy_with(killed, tmp_path / str(share), b""))
        for tail in tails[share::MENDERS]:
            log.write_bytes(before + tail)
            assert (mend(folder).returncode, log.read_bytes() == before) == (0, True), tail

    with ThreadPoolExecutor(MENDERS) as pool:
        list(pool.map(mend_a_share, range(MENDERS)))
    log = newest_log(copy_with(killed, tmp_path, before + commit + single))
    assert mend(tmp_path).stdout == "" and log.read_bytes() == before + commit + single


def damages(killed):
    log, (start, end) = killed.log, commit_holding(killed.log, b'an adjustment of 1"')
    return {
        "noise": log[: start + 15] + b"\xff" * 20 + log[start + 35 :],
        "a hole": log[:start] + bytes(end - start) + log[end:],
        "a length that reaches past the end": log[:start] + log[start:].replace(b"$4\r\nXADD", b"$999999\r\nXADD", 1),
        "a commit that was left open": log[: end - len(EXEC)] + log[end:],
        "an unknown command": log[:start] + log[start:].replace(b"XADD", b"XADX", 1),
    }


def test_damage_in_the_middle_stops_the_start_and_is_never_cut_away(killed, tmp_path):
    for kind, damaged in damages(killed).items():
        copy_with(killed, tmp_path, damaged)
        message = one_line(mazzo("serve", "--port", 0, "--data", tmp_path, seconds=20))
        assert "damaged" in message and "restore" in message, kind
        assert newest_log(tmp_path).read_bytes() == damaged, kind


def test_the_redis_of_compose_mends_its_log(killed, tmp_path):
    service = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]["redis"]
    script, mounted, _ = next(each for each in service["volumes"] if "mend" in each).split(":")
    command = [word.replace(mounted, str(ROOT / script)) for word in service["entrypoint"] + service["command"]]
    copy_with(killed, tmp_path / "data", killed.log[: killed.end - 5])
    # In the image, this is the script that drops root's rights and runs its arguments.
    (tmp_path / "docker-entrypoint.sh").write_text(f'#!/bin/sh\nshift\necho "$@" > {tmp_path}/options\n')
    (tmp_path / "docker-entrypoint.sh").chmod(0o700)
    path = f"{tmp_path}:{(ROOT / find_server()).resolve().parent}:{os.environ['PATH']}"
    subprocess.run([word.replace("$$", "$") for word in command], cwd=tmp_path / "data", env={"PATH": path}, check=True)
    assert newest_log(tmp_path / "data").read_bytes() == killed.log[: killed.start]
    assert "--aof-load-truncated no" in (tmp_path / "options").read_text()


def test_the_operator_of_their_own_redis_is_told(tmp_path):
    with RedisServer(tmp_path, "--aof-load-truncated", "yes") as redis, Server(tmp_path, redis_url=redis.url) as server:
        assert "aof-load-truncated yes" in server.log.read_text()


@pytest.mark.parametrize("mark", [b"REDIS0099", b"VALKEY999"])
def test_a_folder_of_a_newer_redis_gets_the_cause_and_the_way_across(killed, tmp_path, mark):
    (snapshot,) = copy_with(killed, tmp_path, killed.log).glob("appendonlydir/*.base.rdb")
    snapshot.write_bytes(mark + snapshot.read_bytes()[len(mark) :])
    message = one_line(mazzo("serve", "--port", 0, "--data", tmp_path))
    assert "newer Redis" in message and "mazzo backup" in message and "mazzo restore" in message


def test_a_full_disk_is_named_in_the_log_and_loses_nothing(tmp_path):
    disk = tmp_path / "data"
    disk.mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=4m", "tmpfs", disk], capture_output=True).returncode:
        pytest.skip("mounting a small disk needs root")
    try:
        with Server(tmp_path, workers=1) as server:
            club = Club(server.players(2))
            club.adjust(1)
            subprocess.run(["dd", "if=/dev/zero", f"of={disk}/filler"], capture_output=True)
            eventually(lambda: not server.client().send("POST", "/v1/players", {"name": "x"}).ok)
            assert eventually(lambda: "No space left on device" in server.log.read_text(), 10)
            (disk / "filler").unlink()
            server.wait_until_ready()
            club.adjust(20)
            assert club.outstanding() == [-21, 21]
    finally:
        subprocess.run(["umount", "--lazy", disk], check=True)
