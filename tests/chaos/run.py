"""Plays through faults, and then checks everything: python -m tests.chaos.run [FAULTS [MOVES [SEED]]]"""

import os
import random
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

from tests.chaos.checker import problems_of
from tests.chaos.load import Load
from tests.support.redis_servers import RedisServer
from tests.support.server import Server, eventually, mazzo


class Faults:
    """Each method that does not start with an underscore is one kind of fault. All act on our own processes."""

    def __init__(self, redis, api, worker, chance):
        self._redis, self._api, self._worker, self._chance = redis, api, worker, chance

    def kill_an_api_worker(self):
        self._signal(self._one(self._api.pids("api_server")[1:]), signal.SIGKILL)

    def kill_the_api(self):
        self._api.kill()
        self._api.start()

    def pause_an_api_worker(self):
        self._pause(self._one(self._api.pids("api_server")[1:]))

    def kill_an_rq_worker(self):
        self._signal(self._one(self._worker.pids("job_server")[1:4]), signal.SIGKILL)

    def kill_the_rq_workers(self):
        self._signal(self._worker.pids("job_server"), signal.SIGKILL)

    def pause_the_rq_workers(self):
        self._pause(self._worker.pids("job_server"))

    def kill_redis(self):
        self._redis.kill()
        self._redis.start()

    def pause_redis(self):
        self._pause([self._redis.process.pid])

    def cut_connections_to_redis(self):
        for _ in range(10):
            self._redis.client.client_kill_filter(_type=self._chance.choice(["normal", "pubsub"]))
            time.sleep(0.03)

    def exhaust_the_memory(self):
        self._redis.client.config_set("maxmemory", 1)
        time.sleep(self._chance.uniform(0.1, 1))
        self._redis.client.config_set("maxmemory", 0)

    def _one(self, pids):
        return pids[self._chance.randrange(6) % len(pids) :][:1] if pids else []

    def _pause(self, pids):
        self._signal(pids, signal.SIGSTOP)
        time.sleep(self._chance.uniform(0.2, 2.5))
        self._signal(pids, signal.SIGCONT)

    def _signal(self, pids, number):
        for pid in pids:
            with suppress(ProcessLookupError):
                os.kill(pid, number)


KINDS = [name for name in vars(Faults) if not name.startswith("_")]


def run(folder, faults, moves, seed=0, kinds=KINDS, durable=True, idempotency=True, settle_seconds=90):
    """Returns what went wrong, and a summary."""
    chance, made = random.Random(seed), Counter()
    with (
        RedisServer(folder, *([] if durable else ["--appendonly", "no"])) as redis,
        Server(folder, "api", redis_url=redis.url, access_log="off") as api,
        Server(folder, "worker", redis_url=redis.url) as worker,
    ):
        with Load([api], seed, idempotency=idempotency) as load:
            if not durable:
                redis.client.save()  # as a store that only takes snapshots would have
            while made.total() < faults or load.moves < moves:
                for kind in chance.sample(kinds, len(kinds)):
                    before = load.moves
                    eventually(lambda before=before: load.moves >= before + max(20, moves // faults), 120)
                    getattr(Faults(redis, api, worker, chance), kind)()
                    made[kind] += 1
        problems = problems_of(load, api, settle_seconds)
        problems += mazzo("rebuild", "--check", redis_url=redis.url).stdout.splitlines()[:-1]
        problems += [
            line for log in (api.log, worker.log) for line in log.read_text().splitlines() if '"status":500' in line
        ]
    summary = f"{made.total()} faults of {len(made)} kinds, {load.lost_replies} replies thrown away, {load.moves} moves"
    return problems, f"{summary} at {len(load.records)} tables, {len(load.payments)} payments"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        problems, summary = run(Path(folder), *[*map(int, sys.argv[1:]), *(200, 100_000)[len(sys.argv) - 1 :]])
    print(*problems, f"{summary}: {len(problems)} problems.", sep="\n")
    sys.exit(bool(problems))
