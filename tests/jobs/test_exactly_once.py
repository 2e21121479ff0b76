"""A result reaches its book once, whatever is killed."""

import os
import signal
from contextlib import suppress

import pytest

from service.settings import Settings
from service.store.outbox import Task
from service.wiring import Mazzo
from tests.support.club import Club
from tests.support.play import until_finished
from tests.support.server import eventually


def signal_all(pids, number):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, number)


def results(club):
    club.posted()
    return len(club.members[0].get(f"{club.path}/statement")["items"])


def store_of(server):
    return Mazzo(Settings(redis_url=server.redis_url))


@pytest.mark.parametrize("killed", [["job_server"], ["redis-server"], ["job_server", "redis-server"]])
def test_killed_between_a_rounds_end_and_its_posting(own_server, killed):
    club = Club(own_server.players(2))
    workers = own_server.pids("job_server")
    signal_all(workers, signal.SIGSTOP)
    club.concede(*club.members, 5)
    assert club.read()["settled"]
    for name in killed:
        signal_all(own_server.pids(name), signal.SIGKILL)
    signal_all(workers, signal.SIGCONT)
    eventually(lambda: own_server.client().send("GET", "/readyz").ok)
    assert results(club) == 1


def test_a_worker_killed_during_its_job(own_server):
    club, redis = Club(own_server.players(2)), own_server.redis()
    workers = own_server.pids("job_server")
    signal_all(workers, signal.SIGSTOP)
    for amount in range(1, 31):
        club.concede(*club.members, amount)
    signal_all(workers, signal.SIGCONT)
    for _ in range(20_000):
        if redis.zcard("rq:wip:mazzo-books"):
            break
    signal_all(workers, signal.SIGKILL)
    assert results(club) == 30


def test_a_job_that_did_its_work_and_died_before_saying_so_runs_again_harmlessly(server):
    club, mazzo = Club(server.players(2)), store_of(server)
    club.concede(*club.members, 5)
    assert results(club) == 1
    events = club.members[0].get(f"{club.sittings[0].path}/events")["events"]
    settled = next(event["version"] for event in events if event["type"] == "round_settled")
    mazzo.outbox.add(task := Task("post_result", club.sittings[0].id, (settled,)))
    eventually(lambda: task not in mazzo.outbox.pending())
    assert results(club) == 1


def test_a_job_that_keeps_failing_is_visible_and_blocks_no_other(own_server):
    store_of(own_server).outbox.add(Task("post_result", "0" * 24, (5,)))
    failed = lambda: own_server.operator().get("/v1/operator/failed-jobs")["items"]
    assert eventually(lambda: [job for job in failed() if job["attempts"] > 1])[0]["kind"] == "post_result"
    club = Club(own_server.players(2))
    club.concede(*club.members, 5)
    assert results(club) == 1 and "mazzo_failed_jobs 1.0" in own_server.client().send("GET", "/metrics").text


def test_house_bots_carry_on_after_a_restart(own_server):
    host = own_server.player()
    path = "/v1/tables/" + host.post("/v1/tables", {"game": "mediatore", "options": {"deals": 30}})["id"]
    for _ in range(4):
        host.post(f"{path}/seats", {"bot": "strong"})
    assert eventually(lambda: (table := host.get(path))["round"] > 1 and table)["status"] == "playing"
    own_server.kill()
    own_server.start()
    until_finished(host, path)
    assert host.get(f"{path}/audit")["ok"]


def test_a_finished_table_that_fails_its_audit_is_logged_and_shown_to_the_operator(own_server):
    club, mazzo = Club(own_server.players(2)), store_of(own_server)
    club.concede(*club.members, 5)
    eventually(lambda: not mazzo.outbox.pending())  # or the table's own audit could read it half rewritten
    stream, redis = mazzo.loader.stream(club.sittings[0].id), own_server.redis()
    entries = redis.xrange(stream.key)
    redis.delete(stream.key)
    for id, entry in entries:
        redis.xadd(stream.key, {"event": entry[b"event"].replace(b'"stakes":[-1,1]', b'"stakes":[1,-1]')}, id=id)
    mazzo.outbox.add(Task("audit", stream.id))
    failure = eventually(lambda: own_server.operator().get("/v1/operator/failed-audits")["items"])[0]
    assert failure["table"] == stream.id and "round_settled" in str(failure["problems"])
    assert "an audit failed" in own_server.log.read_text()
