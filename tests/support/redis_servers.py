"""Redis servers on loopback, for tests that need more than Mazzo's private one."""

import os
import signal
import subprocess
from contextlib import suppress

from redis import Redis, RedisError

from service.hosting.private_redis import find_server
from tests.support.aof import mend
from tests.support.server import eventually, free_port
from tests.support.slow import only_in_slow_tests


class RedisServer:
    def __init__(self, folder, *options, password=None, tls=None, sentinel=None, environment=None):
        """`tls` is a certificate and its key. `sentinel` is the text of a Sentinel's configuration."""
        self.port, self.environment = free_port(), {**os.environ, **(environment or {})}
        self.folder = folder / f"redis-{self.port}"
        self.folder.mkdir()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.client = Redis(
            "127.0.0.1",
            self.port,
            password=password,
            protocol=2,
            decode_responses=True,
            retry=None,
            **({"ssl": True, "ssl_cert_reqs": "none", "ssl_check_hostname": False} if tls else {}),
        )
        durable = 'appendonly yes\nappendfsync always\naof-load-truncated no\nsave ""\n'
        (self.folder / "redis.conf").write_text(sentinel or durable)
        self.command = [find_server(), "redis.conf", *(["--sentinel"] if sentinel else []), "--bind", "127.0.0.1"]
        self.command += ["--port", 0 if tls else self.port, *options]
        if password:
            self.command += ["--requirepass", password, *([] if sentinel else ["--masterauth", password])]
        if tls:
            self.command += ["--tls-port", self.port, "--tls-cert-file", tls[0], "--tls-key-file", tls[1]]
            self.command += ["--tls-ca-cert-file", tls[0], "--tls-auth-clients", "no"]
            self.command += ["--tls-replication", "yes", "--tls-cluster", "yes"]

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    def start(self, mended=True):
        only_in_slow_tests("starts Redis")
        if mended:
            assert (result := mend(self.folder)).returncode == 0, result.stderr
        with (self.folder / "redis.log").open("ab") as log:
            self.process = subprocess.Popen(
                [*map(str, self.command)], cwd=self.folder, env=self.environment, stdout=log, stderr=log
            )

        def answers():
            assert self.process.poll() is None, (self.folder / "redis.log").read_text()
            with suppress(RedisError):
                return self.client.ping()

        eventually(answers)
        return self

    def stop(self):
        self.process.terminate()
        self.process.wait()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def pause(self):
        self.process.send_signal(signal.SIGSTOP)

    def resume(self):
        self.process.send_signal(signal.SIGCONT)
