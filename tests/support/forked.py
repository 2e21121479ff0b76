"""Runs `mazzo` in a fork of a process that has imported it already. Importing was a quarter of the suite's time."""

import multiprocessing
import os
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from multiprocessing.connection import wait

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.support.preloaded"])
_ONE_THREAD = threading.Lock()  # an exit status can be read only once, and each start looks for them


class Forked:
    """Like `subprocess.Popen`, with files that are open for appending as its output."""

    def __init__(self, command, *, env, stdout, stderr):
        self.args = command
        self._process = _FORKS.Process(target=_run, args=(command, env, stdout.name, stderr.name), daemon=True)
        with _ONE_THREAD:
            self._process.start()
        self.pid = self._process.pid

    def poll(self):
        with _ONE_THREAD:
            return self._process.exitcode

    def wait(self, timeout=None):
        if self.poll() is None and not wait([self._process.sentinel], timeout):
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _run(command, environment, stdout, stderr):
    from service.cli.main import main

    multiprocessing.current_process().daemon = False  # or it could have no children
    metrics = os.environ["PROMETHEUS_MULTIPROC_DIR"]
    os.environ.clear()
    os.environ.update(environment, PROMETHEUS_MULTIPROC_DIR=metrics)
    tempfile.tempdir = None  # so that TMPDIR is read again
    for number, name in enumerate((stdout, stderr), 1):
        os.dup2(os.open(name, os.O_WRONLY | os.O_APPEND), number)
    sys.argv = command
    main(prog_name="mazzo")
