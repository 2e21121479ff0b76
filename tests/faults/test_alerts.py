"""What the operator alerts on is true, and can be cleared."""

import json
import os
import signal

import pytest

from tests.support.club import Club
from tests.support.redis_servers import RedisServer
from tests.support.server import Server, eventually


def metric(server, name):
    reply = server.client().send("GET", "/metrics")
    assert reply.status_code == 200
    return next((float(line.split()[1]) for line in reply.text.splitlines() if line.startswith(f"mazzo_{name} ")), None)


def add_task(server, *task):
    outbox = f"mazzo:{{p{int(task[1][:2], 16) % 64}}}:outbox"
    server.redis().zadd(outbox, {json.dumps(task, separators=(",", ":")): 0})
    server.redis().spublish(outbox, "")


def test_a_failed_job_can_be_run_again_or_dismissed(own_backend):
    operator, redis, club = own_backend.operator(), own_backend.redis(), Club(own_backend.players(2))
    failed = lambda: {job["subject"]: job for job in operator.get("/v1/operator/failed-jobs")["items"]}
    (key,) = redis.keys(f"*book:{club.id}")
    redis.rename(key, "elsewhere")
    for book in (club.id, "0" * 24):
        add_task(own_backend, "index_book", book, 1)
    own_backend.eventually(lambda: metric(own_backend, "failed_jobs") == 2)
    curable, hopeless = (f"/v1/operator/failed-jobs/{failed()[book]['id']}" for book in (club.id, "0" * 24))
    # As after many attempts, when the next is minutes away.
    for outbox in redis.keys("*:outbox"):
        redis.zadd(outbox, dict.fromkeys(redis.zrange(outbox, 0, -1), 2**50))
    redis.rename("elsewhere", key)

    assert club.members[0].refused("DELETE", hopeless) == club.members[0].refused("POST", f"{curable}/retry")
    assert club.members[0].refused("DELETE", hopeless) == (403, "forbidden")
    operator.post(f"{curable}/retry")
    own_backend.eventually(lambda: list(failed()) == ["0" * 24], 10)
    operator.delete(hopeless)
    assert (metric(own_backend, "failed_jobs"), metric(own_backend, "outbox_tasks")) == (0, 0)
    assert operator.refused("DELETE", hopeless) == (404, "not_found")


def test_a_failed_audit_can_be_run_again_or_dismissed(own_backend):
    operator, redis, club = own_backend.operator(), own_backend.redis(), Club(own_backend.players(2))
    club.concede(*club.members, 5)
    own_backend.eventually(own_backend.idle)
    table = club.sittings[0].id
    (key,) = redis.keys(f"*table:{table}")
    entries, path = redis.xrange(key), f"/v1/operator/failed-audits/{table}"

    def store(stakes):
        redis.delete(key)
        for id, entry in entries:
            redis.xadd(key, {"event": entry[b"event"].replace(b'"stakes":[-1,1]', stakes)}, id=id)

    def fail():
        store(b'"stakes":[1,-1]')
        add_task(own_backend, "audit", table)
        own_backend.eventually(
            lambda: (metric(own_backend, "failed_audits"), metric(own_backend, "outbox_tasks")) == (1, 0)
        )

    fail()
    store(b'"stakes":[-1,1]')
    operator.post(f"{path}/retry")
    own_backend.eventually(
        lambda: (metric(own_backend, "failed_audits"), metric(own_backend, "outbox_tasks")) == (0, 0)
    )
    fail()
    operator.delete(path)
    assert metric(own_backend, "failed_audits") == 0 and operator.refused("POST", f"{path}/retry") == (404, "not_found")


def test_the_streams_of_a_killed_gunicorn_master_are_not_counted(own_server):
    with own_server.player().stream("/v1/players/me/stream"):
        assert metric(own_server, "open_streams") == 1
        killed = own_server.pids("api_server")
        os.kill(killed[0], signal.SIGKILL)
        eventually(lambda: (now := own_server.pids("api_server"))[1:] and not set(now) & set(killed))
        assert metric(own_server, "open_streams") == 0


@pytest.mark.slow
def test_metrics_answer_while_the_store_is_away_and_the_log_says_why(tmp_path):
    with RedisServer(tmp_path) as redis, Server(tmp_path, "api", redis_url=redis.url, workers=1) as api:
        assert (metric(api, "store_up"), metric(api, "failed_jobs")) == (1, 0)
        redis.client.config_set("maxmemory", 1)
        assert metric(api, "store_up") == 0 and eventually(lambda: "used memory" in api.log.read_text())
        redis.kill()
        assert (metric(api, "store_up"), metric(api, "failed_jobs"), metric(api, "open_streams")) == (0, None, 0)
        redis.start()
        assert eventually(lambda: metric(api, "store_up") == 1)
