"""Child processes that are restarted when they die, and that never outlive their parent."""

import ctypes
import os
import signal
import subprocess
import sys
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from service.common.logs import log

RESTART_AFTER_SECONDS = 0.5
STOP_WITHIN_SECONDS = 10
_PR_SET_PDEATHSIG = 1
_STOPS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def die_with(parent: int) -> None:
    """An orphan would hold the port and the data folder. SIGKILL is safe, as every acknowledged write is on disk."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        if os.getppid() != parent:
            os._exit(1)


def stop_signals() -> list[signal.Signals]:
    """Ctrl-C, SIGTERM and a closed terminal. `nohup` asks for the last to be ignored."""
    return [each for each in _STOPS if each != signal.SIGHUP or signal.getsignal(each) != signal.SIG_IGN]


def stop_requested() -> threading.Event:
    """An event that any of `stop_signals` sets."""
    stop = threading.Event()
    for number in stop_signals():
        # In a thread, because `set` takes a lock that the interrupted `wait` may hold.
        signal.signal(number, lambda *_: threading.Thread(target=stop.set).start())
    return stop


class Child(ABC):
    def __init__(self, name: str) -> None:
        self.name = name
        self.pid = 0
        self.started = 0.0

    @abstractmethod
    def _spawn(self) -> int: ...

    def start(self) -> None:
        self.started, self.pid = time.monotonic(), self._spawn()

    def alive(self) -> bool:
        if self.pid and os.waitpid(self.pid, os.WNOHANG)[0]:
            self.pid = 0
        return bool(self.pid)

    def send(self, number: int) -> None:
        if self.alive():
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)


class Program(Child):
    """In a session of its own, so that Ctrl-C reaches only the parent, which stops things in order."""

    def __init__(self, name: str, command: Sequence[str], **options: Any) -> None:
        super().__init__(name)
        self._open = partial(subprocess.Popen, command, stdin=subprocess.DEVNULL, start_new_session=True, **options)

    def _spawn(self) -> int:
        self._process = self._open(preexec_fn=partial(die_with, os.getpid()))
        return self._process.pid

    def alive(self) -> bool:
        return bool(self.pid) and self._process.poll() is None


class Fork(Child):
    """Shares the parent's imports, which saves each child a second and most of its memory."""

    def __init__(self, name: str, run: Callable[[], None]) -> None:
        super().__init__(name)
        self._run = run

    def _spawn(self) -> int:
        parent = os.getpid()
        # Blocked during the fork, or an early signal would run the parent's handler in the child and be lost.
        signal.pthread_sigmask(signal.SIG_BLOCK, _STOPS)
        if pid := os.fork():
            signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOPS)
            return pid
        try:
            os.setsid()
            die_with(parent)
            for number in _STOPS:
                signal.signal(number, signal.SIG_DFL)
            signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOPS)
            self._run()
        except Exception as error:
            log("a process failed", "warning", process=self.name, error=type(error).__name__)
        finally:
            os._exit(0)


def supervise(children: Sequence[Child], stop: threading.Event) -> None:
    while not stop.wait(0.1):
        for child in children:
            if not child.alive() and time.monotonic() - child.started > RESTART_AFTER_SECONDS:
                log("restarting a process", "warning", process=child.name)
                child.start()


def stop_all(children: Sequence[Child]) -> None:
    for child in children:
        child.send(signal.SIGTERM)
    until = time.monotonic() + STOP_WITHIN_SECONDS
    while alive := [child for child in children if child.alive()]:
        if time.monotonic() > until:
            for child in alive:
                child.send(signal.SIGKILL)
        time.sleep(0.02)
