"""The kinds of fault. Each public method is one, and all act on processes that the run started."""

import os
import signal
import subprocess
import time
from contextlib import suppress

import orjson

from tests.support.aof import commit_holding, mend, newest_log
from tests.support.raw_http import head, send_and_close
from tests.support.server import eventually, mazzo

SKEW_SECONDS = 3 * 86400
STEP_SECONDS = 3600  # far less, so that an event's time tells which of the two clocks it came from
FOLLOWED_WITHIN_SECONDS = 1


class Faults:
    """For one Redis. `rig` has it, the API, the workers, and a wrong clock for each."""

    def __init__(self, rig, load, chance):
        self._rig, self._load, self._chance = rig, load, chance
        self._redis, self._api, self._worker = rig.redis, rig.api, rig.worker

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
        self._start_redis()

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

    def kill_the_archiver(self):
        """And the auditors, which look the same. Several times, so that some kills fall inside a table."""
        for _ in range(3):
            unhurried = [pid for pid in self._worker.pids("job_server") if _is_unhurried(pid)]
            self._signal(unhurried, signal.SIGKILL)
            time.sleep(self._chance.uniform(0.2, 1))

    def run_a_second_archiver(self):
        with suppress(subprocess.TimeoutExpired):  # it is killed then
            mazzo("archive", seconds=self._chance.uniform(1.5, 4), **self._rig.settings)

    def kill_the_archive(self):
        self._rig.postgres.kill()
        before = self._load.moves
        eventually(lambda: self._load.moves > before + 20)
        self._rig.postgres.start()

    def fill_the_archive(self):
        """It refuses every write, as it would with a full disk."""
        for refusing in ("on", "off"):
            self._rig.postgres.run(f"ALTER SYSTEM SET default_transaction_read_only = {refusing}")
            self._rig.postgres.run("SELECT pg_reload_conf()")
            time.sleep(self._chance.uniform(1, 2) * (refusing == "on"))

    def back_up(self):
        """Only early in a run, since each reads every table."""
        file = self._api.folder / f"{self._load.faults}.backup"
        for command in (("backup", file), ("restore", "--check", file)) if self._load.faults < 60 else ():
            if (result := mazzo(*command, **self._rig.settings)).returncode:
                self._load.surprises.append(f"mazzo {command[0]}: {result.stdout}{result.stderr}")

    def tear_the_log(self):
        """Takes a commit that nothing depends on, and makes it the last write, cut short and never acknowledged."""
        probe = self._load.probe
        reason = probe.enter()
        self._redis.kill()
        mend(self._redis.folder)
        log = (file := newest_log(self._redis.folder)).read_bytes()
        if reason.encode() in log:  # unless Redis has just rewritten it
            start, end = commit_holding(log, reason.encode())
            file.write_bytes(log[:start] + log[end:] + log[start : self._cut(start, end)])
            probe.acknowledged.remove(reason)
        self._start_redis()
        probe.enter()
        self.kill_redis()  # the harm shows only at the start after

    def cut_a_request(self):
        """What arrives is a sound adjustment, and only the length tells that more was to come."""
        probe = self._load.probe
        sent = orjson.dumps(probe.new_adjustment())
        headers = {"Content-Type": "application/json", **self._framing(len(sent))}
        if "Transfer-Encoding" in headers:
            sent = b"%x\r\n%s\r\n" % (len(sent), sent)
        with suppress(OSError):
            send_and_close(self._api.settings["port"], head("POST", probe.path, probe.player.token, headers) + sent)

    def skew_the_apis_clock(self):
        self._skew(self._rig.api_clock)

    def skew_the_workers_clock(self):
        self._skew(self._rig.worker_clock)

    def step_the_stores_clock(self):
        self._rig.redis_clock.step(self._redis, self._chance.randint(-STEP_SECONDS, STEP_SECONDS))
        self._load.see_a_clock_run_out()

    def _start_redis(self):
        self._redis.start()

    def _cut(self, start, end):
        return self._chance.randrange(start + 1, end)

    def _framing(self, length):
        short = {"Content-Length": length + self._chance.randint(1, 100)}
        return self._chance.choice([short, {"Transfer-Encoding": "chunked"}])

    def _skew(self, clock):
        clock.set(self._chance.choice([each for each in (-SKEW_SECONDS, 0, SKEW_SECONDS) if each != clock.seconds]))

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


class Failovers:
    """For a primary and a replica that Sentinels watch."""

    def __init__(self, rig, load, chance):
        self._rig, self._pair, self._load = rig, rig.pair, load

    def fail_over_safely(self):
        self._pair.fail_over_safely()
        self._pair.settle()

    def fail_over_at_once(self):
        """Until Mazzo has followed, the old primary takes moves that the new one lacks. That is Redis's design."""
        with self._load.may_lose():
            self._pair.fail_over()
            time.sleep(FOLLOWED_WITHIN_SECONDS)
        before = self._load.moves  # whoever has not followed by now goes on writing to the old one
        eventually(lambda: self._load.moves > before + 100, 120)
        self._demote()
        self._pair.settle()

    def _demote(self):
        self._pair.demote()


def _is_unhurried(pid):
    with suppress(ProcessLookupError):
        return os.getpriority(os.PRIO_PROCESS, pid) > os.getpriority(os.PRIO_PROCESS, 0)


def kinds_of(faults):
    return [name for name in dir(faults) if not name.startswith("_")]
