"""A result reaches its book once, whatever is killed."""

import signal
import time

import pytest
from rq.job import Job
from rq.serializers import JSONSerializer

from service.adapters.redis.outbox import RedisOutbox
from service.eventsourcing.tasks import Task
from tests.support.club import Club
from tests.support.play import until_finished
from tests.support.server import eventually
from tests.support.signals import freeze_workers, signal_all


def results(club):
    club.posted()
    items, query = [], {}
    while query.get("cursor", "") is not None:
        page = club.members[0].get(f"{club.path}/statement", **query)
        items, query = items + page["items"], {"cursor": page["next"]}
    return len(items)


@pytest.mark.parametrize("killed", [["job_server"], ["redis-server"], ["job_server", "redis-server"]])
def test_killed_between_a_rounds_end_and_its_posting(own_server, killed):
    club = Club(own_server.players(2))
    workers = freeze_workers(own_server)
    club.concede(*club.members, 5)
    assert club.read()["settled"]
    for name in killed:
        signal_all(own_server.pids(name), signal.SIGKILL)
    signal_all(workers, signal.SIGCONT)
    own_server.wait_until_ready()
    assert results(club) == 1


def test_a_worker_killed_during_its_job(own_server):
    club, redis, running = Club(own_server.players(2)), own_server.redis(), "rq:wip:mazzo-books"

    def unposted():
        book = club.members[0].send("GET", f"{club.path}/export").text
        return [sitting.id for sitting in club.sittings if sitting.id not in book]

    def frozen_in_a_job():
        """A job takes milliseconds, so it can take a few tries to stop one short of its book."""
        workers = freeze_workers(own_server)
        if not unposted():
            for amount in range(1, 31):
                club.concede(*club.members, amount)
        signal_all(workers, signal.SIGCONT)
        workers, until = own_server.pids("job_server"), time.monotonic() + 5
        while not redis.zcard(running) and time.monotonic() < until:
            pass
        signal_all(workers, signal.SIGSTOP)
        freeze_workers(own_server)
        ids = [entry.decode().partition(":")[0] for entry in redis.zrange(running, 0, -1)]
        tasks = [str(job.args) for job in Job.fetch_many(ids, redis, JSONSerializer) if job and job.is_started]
        return any("post_result" in task and table in task for table in unposted() for task in tasks)

    eventually(frozen_in_a_job, 60)
    signal_all(own_server.pids("job_server"), signal.SIGKILL)
    assert results(club) == len(club.sittings) >= 30


def test_a_job_that_did_its_work_and_died_before_saying_so_runs_again_harmlessly(backend):
    club, outbox = Club(backend.players(2)), backend.container[RedisOutbox]
    club.concede(*club.members, 5)
    assert results(club) == 1
    events = club.members[0].get(f"{club.sittings[0].path}/events")["events"]
    settled = next(event["version"] for event in events if event["type"] == "round_settled")
    task = Task("post_result", club.sittings[0].id, (settled,))
    backend.eventually(lambda: not outbox.holds(task))  # or adding it would do nothing
    outbox.add(task)
    backend.eventually(lambda: not outbox.holds(task))
    assert results(club) == 1


def test_a_job_that_keeps_failing_is_visible_and_blocks_no_other(own_backend):
    own_backend.container[RedisOutbox].add(Task("post_result", "0" * 24, (5,)))
    failed = lambda: own_backend.operator().get("/v1/operator/failed-jobs")["items"]
    assert own_backend.eventually(lambda: [job for job in failed() if job["attempts"] > 1])[0]["kind"] == "post_result"
    club = Club(own_backend.players(2))
    club.concede(*club.members, 5)
    assert results(club) == 1 and "mazzo_failed_jobs 1.0" in own_backend.client().send("GET", "/metrics").text


def test_house_bots_carry_on_after_a_restart(own_server):
    host = own_server.player()
    path = "/v1/tables/" + host.post("/v1/tables", {"game": "mediatore", "options": {"deals": 30}})["id"]
    for _ in range(4):
        host.post(f"{path}/seats", {"bot": "strong"})
    eventually(lambda: host.get(path)["round"] > 1)
    freeze_workers(own_server)  # or the bots could finish between the look and the kill
    assert host.get(path)["status"] == "playing"
    own_server.kill()
    own_server.start()
    until_finished(host, path)
    assert host.get(f"{path}/audit")["ok"]


def test_a_finished_table_that_fails_its_audit_is_logged_and_shown_to_the_operator(own_backend):
    club, outbox = Club(own_backend.players(2)), own_backend.container[RedisOutbox]
    club.concede(*club.members, 5)
    own_backend.eventually(own_backend.idle)  # or the table's own audit could read it half rewritten
    table, redis = club.sittings[0].id, own_backend.redis()
    (key,) = redis.keys(f"*:table:{table}")
    entries = redis.xrange(key)
    redis.delete(key)
    for id, entry in entries:
        redis.xadd(key, {"event": entry[b"event"].replace(b'"stakes":[-1,1]', b'"stakes":[1,-1]')}, id=id)
    outbox.add(Task("audit", table))
    failure = own_backend.eventually(lambda: own_backend.operator().get("/v1/operator/failed-audits")["items"])[0]
    assert failure["table"] == table and "round_settled" in str(failure["problems"])
    assert "an audit failed" in own_backend.log.read_text()
