"""Long work, such as an audit or reading a spreadsheet, runs in a process of its own and leaves the event loop free.

Each API process forks a server as it starts, while it has no connections and no other greenlets. That forks a child
for each piece of work, so the kernel shares the processors among them, and a child's memory goes when it ends.
"""

import os
import pickle
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from threading import Semaphore
from typing import Any, TypeVar

from flask import Response, abort

from service.adapters.redis.client import STORE_ERRORS, RedisClient
from service.api.problems import answer_error
from service.eventsourcing.parts import Parts

T = TypeVar("T")

AT_ONCE = 8  # children of one API process
LONGEST_SECONDS = 600  # then a child is ended, and its request fails
NICENESS = 5  # so that moves come first


class ForkServer:
    def __init__(self, parts: Parts) -> None:
        self.parts = parts

    def start(self, die_with: Callable[[int], None]) -> None:
        self._requests, theirs = socket.socketpair()
        self._room, parent = Semaphore(AT_ONCE), os.getpid()
        if os.fork() == 0:
            try:
                self._requests.close()
                die_with(parent)
                self._serve(theirs, die_with)
            finally:
                os._exit(0)
        theirs.close()

    def wait_for_its_end(self) -> None:
        with suppress(OSError):
            self._requests.recv(1)

    def run(self, function: Callable[..., T], *arguments: Any) -> T:
        """`function` is given the parts that it names. What it raises becomes the request's answer."""
        succeeded, result = pickle.loads(self._exchange(pickle.dumps((function, arguments))))
        return result if succeeded else abort(Response(*result))  # type: ignore[no-any-return]

    def perform(self, work: bytes) -> bytes:
        function, arguments = pickle.loads(work)
        try:
            return pickle.dumps((True, self.parts.give(function)(*arguments)))
        except Exception as error:
            answer = answer_error(error)
            return pickle.dumps((False, (answer.data, answer.status_code, [*answer.headers])))

    def _exchange(self, work: bytes) -> bytes:
        with self._room:
            ours, theirs = socket.socketpair()
            with ours, ours.makefile("rb") as answer:
                with theirs:
                    socket.send_fds(self._requests, [b"."], [theirs.fileno()])
                ours.sendall(work)
                ours.shutdown(socket.SHUT_WR)
                return answer.read()

    def _serve(self, requests: socket.socket, die_with: Callable[[int], None]) -> None:
        os.nice(NICENESS)
        # Signals to the API's process group are for the API process, which may need this one until it has stopped.
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, signal.SIG_IGN)
        server, topology = os.getpid(), self.parts[RedisClient].topology
        with suppress(*STORE_ERRORS):
            _ = topology.client  # made once, because redis-py's first look at a cluster needs its first primary up
        while files := socket.recv_fds(requests, 1, 1)[1]:
            with socket.socket(fileno=files[0]) as connection:
                if os.fork() == 0:
                    try:
                        die_with(server)
                        signal.alarm(LONGEST_SECONDS)
                        with suppress(*STORE_ERRORS):
                            topology.refresh()
                        connection.sendall(self.perform(connection.makefile("rb").read()))
                    finally:
                        os._exit(0)
