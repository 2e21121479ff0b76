"""All long work together stays within MAZZO_LONG_WORK_MIB."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from tests.support.large_sets import large_set
from tests.support.memory import peak_of_long_work
from tests.support.server import Server, children, eventually, free_port, mazzo, one_line
from tests.support.spreadsheets import largest_workbook, stray_cell_workbook

pytestmark = pytest.mark.slow


def preview(player, raw):
    return player.send("POST", "/v1/card-sheets", data=raw, headers={"Content-Type": "application/zip"})


def test_eight_workbooks_with_a_stray_cell_are_cheap(tmp_path):
    with Server(tmp_path, workers=2) as server:
        raw = stray_cell_workbook()
        replies, peak = peak_of_long_work(server, [partial(preview, each, raw) for each in server.players(8)])
        assert peak < 50
        for sheet in (each.json() for each in replies):
            assert len(sheet["cards"]) == 1 and "N1048576" in str(sheet["notices"])


def test_workbooks_that_do_not_fit_together_are_read_in_turn(tmp_path):
    with Server(tmp_path, workers=2, long_work_mib=96) as server:
        raw = largest_workbook()
        replies, peak = peak_of_long_work(server, [partial(preview, each, raw) for each in server.players(3)])
        assert [len(each.json()["cards"]) for each in replies] == [2000] * 3 and 32 < peak <= 96


def test_work_that_cannot_fit_is_refused_and_gives_its_memory_back(tmp_path):
    with Server(tmp_path, workers=1, long_work_mib=64) as server:
        player = server.player()
        (reply,), peak = peak_of_long_work(server, [partial(preview, player, largest_workbook())])
        assert (reply.status_code, reply.json()["code"]) == (409, "limit_reached")
        assert "32 MiB" in reply.json()["detail"] and peak <= 64
        assert all(player.post("/v1/card-sets", large_set(each, 50)) for each in range(3))


def test_the_shares_of_an_api_process_that_dies_are_free_again(tmp_path):
    with Server(tmp_path, workers=1, long_work_mib=64) as server, ThreadPoolExecutor() as pool:
        worker, raw = server.pids("api_server")[1], largest_workbook()
        *uploaders, player = server.players(3)
        (fork_server,) = children(worker)
        for each in uploaders:
            pool.submit(preview, each, raw)
        eventually(lambda: len(children(fork_server)) == 2)
        os.kill(worker, signal.SIGKILL)
        eventually(lambda: server.pids("api_server")[1:] not in ([], [worker]))
        assert server.client(player.token).post("/v1/card-sets", large_set(1, 50))["name"] == "Set 1"


def test_too_little_memory_is_refused_at_the_start(tmp_path):
    result = mazzo("api", redis_url=f"unix://{tmp_path}/redis.sock", long_work_mib=8, port=free_port(), seconds=60)
    assert "MAZZO_LONG_WORK_MIB must be at least 64" in one_line(result)
