"""Child processes that are restarted when they die, and that never outlive their parent."""

import ctypes
import gc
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
from pathlib import Path
from typing import Any, NoReturn

from service.common.logs import describe, log

RESTART_AFTER_SECONDS = 0.5
STOP_WITHIN_SECONDS = 10
_PR_SET_PDEATHSIG = 1
_STOPS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def die_with(parent: int) -> None:
    """Has the kernel kill this process when its parent dies.

    An orphan would hold the port and the data folder. SIGKILL is safe, as every acknowledged write is on disk.
    """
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


def start_vital_thread(run: Callable[[], None]) -> None:
    """If the thread ends, so does its process, which the supervisor then starts again."""
    threading.Thread(target=_run_and_exit, args=(threading.current_thread().name, run), daemon=True).start()


def _run_and_exit(name: str, run: Callable[[], None]) -> NoReturn:
    """Never returns, because a fork must not run the cleanup code of its parent."""
    status = 1
    try:
        run()
        status = 0
    except SystemExit as exit:  # gunicorn's workers report a failed start with their status
        status = exit.code if isinstance(exit.code, int) else int(bool(exit.code))
    except Exception as error:
        log("a process failed", "warning", process=name, **describe(error))
    finally:
        os._exit(status)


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
    """A program that runs in its own session, so that Ctrl-C reaches only the parent, which stops things in order."""

    def __init__(self, name: str, command: Sequence[str], **options: Any) -> None:
        super().__init__(name)
        self._open = partial(subprocess.Popen, command, stdin=subprocess.DEVNULL, start_new_session=True, **options)

    def _spawn(self) -> int:
        self._process = self._open(preexec_fn=partial(die_with, os.getpid()))
        return self._process.pid

    def alive(self) -> bool:
        return bool(self.pid) and self._process.poll() is None


class Fork(Child):
    """A fork of the parent. It shares the parent's imports, which saves a second and most of its memory."""

    def __init__(self, name: str, run: Callable[[], None]) -> None:
        super().__init__(name)
        self._run = run

    def _spawn(self) -> int:
        parent = os.getpid()
        gc.freeze()  # a collection would write to every shared object, and so copy its page
        # Blocked during the fork, or an early signal would run the parent's handler in the child and be lost.
        signal.pthread_sigmask(signal.SIG_BLOCK, _STOPS)
        if pid := os.fork():
            signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOPS)
            return pid
        _run_and_exit(self.name, partial(self._run_as_child, parent))

    def _run_as_child(self, parent: int) -> None:
        os.setsid()
        die_with(parent)
        threading.current_thread().name = self.name
        with suppress(OSError):
            Path("/proc/self/comm").write_text(f"mazzo-{self.name}")  # for `ps` and `top`
        for number in _STOPS:
            signal.signal(number, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOPS)
        self._run()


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
