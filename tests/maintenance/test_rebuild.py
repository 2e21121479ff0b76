from contextlib import nullcontext
from subprocess import CompletedProcess

import pytest
from click.testing import CliRunner

from service.cli import options
from service.cli.main import main
from tests.support.club import Club
from tests.support.play import Sitting, in_phase
from tests.support.server import Server, mazzo
from tests.support.signals import freeze_workers

PROJECTIONS = ("mazzo:{lobby}:*", "mazzo:*:snapshots", "mazzo:*:alarms", "mazzo:*:hooked", "mazzo:*:outbox")


@pytest.fixture
def rebuild(own_backend, monkeypatch):
    """Runs `mazzo rebuild` on its store."""
    if isinstance(own_backend, Server):
        return lambda *flags: mazzo("rebuild", "--data", own_backend.data, *flags)

    def in_this_process(*flags):
        result = CliRunner().invoke(main, ["rebuild", *flags], catch_exceptions=False)
        return CompletedProcess(flags, result.exit_code, result.stdout)

    monkeypatch.setattr(options, "open_store", lambda *_: nullcontext(own_backend.container))
    monkeypatch.setattr("service.cli.commands.rebuild.SETTLE_SECONDS", 0)
    return in_this_process


def test_every_projection_can_be_dropped_and_comes_back_the_same(own_backend, rebuild):
    club, redis = Club(own_backend.players(4)), own_backend.redis()
    reader = club.members[0]
    club.table(club.members, deals=3).play()
    club.table(club.members[:2]).play(in_phase("main"))
    Sitting(club.members).play(lambda table: table["round"] == 22)
    reader.post("/v1/tables", {"game": "mei"})
    own_backend.player().post("/v1/webhooks", {"url": "https://never-called.invalid/"})
    state = lambda: (
        club.posted(),
        reader.get("/v1/tables"),
        reader.get("/v1/books"),
        {key for each in PROJECTIONS[:-1] for key in redis.keys(each)},
    )
    before = state()
    assert rebuild("--check").stdout == "Read 4 tables and 1 books: 0 differences.\n"

    redis.delete(*(key for pattern in PROJECTIONS for key in redis.keys(pattern)))
    redis.zadd("mazzo:{lobby}:index", {"public|waiting|mei|0000000000001-" + "0" * 24: 0})
    checked = rebuild("--check")
    assert checked.returncode == 1 and reader.get("/v1/tables")["items"] == []
    for what in ("its listing", "its snapshots", "its alarm", "stray entry", "mark for webhooks", f"book {club.id}"):
        assert what in checked.stdout
    assert rebuild().returncode == rebuild("--check").returncode == 0
    assert state() == before


@pytest.mark.slow
def test_a_result_whose_task_was_lost_is_posted_once_with_the_server_stopped(tmp_path):
    with Server(tmp_path) as first:
        freeze_workers(first)
        club = Club(first.players(2))
        club.concede(*club.members, 9)
        first.redis().delete(*first.redis().keys("mazzo:*:outbox"))
        first.kill()
        assert "round 1 is not in its book" in mazzo("rebuild", "--data", first.data).stdout
        assert mazzo("rebuild", "--data", first.data).stdout.endswith("0 repairs.\n")
        first.start()
        assert [each["won"] for each in club.posted()["balances"]] == [-9, 9]
