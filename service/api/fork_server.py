"""Long work, such as an audit or reading a spreadsheet, runs in a process of its own and leaves the event loop free.

Each API process forks a server as it starts, while it has no connections and no other greenlets. That forks a child
for each piece of work, so the kernel shares the processors among them, and a child's memory goes when it ends.
The server also ends any child that outgrows its shares of memory. The work then starts again with more, so it must be
safe to repeat.
"""

import os
import pickle
import select
import signal
import socket
import struct
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from flask import Response, abort

from domain.rejections import LimitReached
from service.adapters.redis.client import STORE_ERRORS, RedisClient
from service.api.memory_gauge import MemoryGauge
from service.api.memory_shares import MIB, MemoryShares
from service.api.problems import answer_error
from service.common.settings import Settings
from service.eventsourcing.container import Container

T = TypeVar("T")

LONGEST_SECONDS = 600  # then a child is ended, and its request fails
NICENESS = 5  # so that moves come first, unless MAZZO_BACKGROUND_NICENESS is lower
FASTEST_GROWTH = 2000 * MIB  # bytes a second. A child is measured again before it could reach its limit
MARGIN = 4 * MIB  # a child is ended this far short of its limit, since it grows between measurements

_LIMIT = struct.Struct("Q")
_OUT_OF_MEMORY = b"\0outgrown"  # no pickle ends with these bytes


@dataclass
class _Child:
    pid: int
    gauge: MemoryGauge
    connection: socket.socket
    limit: int  # bytes
    outgrown: bool = False


class ForkServer:
    def __init__(self, container: Container) -> None:
        self.container = container

    def start(self, die_with: Callable[[int], None], memory: MemoryShares) -> None:
        self._requests, theirs = socket.socketpair()
        self._memory, parent = memory, os.getpid()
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

    def run(self, language: str, function: Callable[..., T], *arguments: Any) -> T:
        """Calls `function` in a child process, with its dependencies injected. An exception becomes the reply."""
        succeeded, result = pickle.loads(self._exchange(pickle.dumps((language, function, arguments))))
        return result if succeeded else abort(Response(*result))  # type: ignore[no-any-return]

    def perform(self, work: bytes) -> bytes:
        language, function, arguments = pickle.loads(work)
        try:
            return pickle.dumps((True, self.container.inject(function)(*arguments)))
        except Exception as error:
            answer = answer_error(error, language)
            return pickle.dumps((False, (answer.data, answer.status_code, [*answer.headers])))

    def _exchange(self, work: bytes) -> bytes:
        for shares in self._memory.attempts():
            limit = shares * self._memory.bytes_each
            with self._memory.taken(shares):
                answer = self._in_a_child(work, limit)
            if not answer.endswith(_OUT_OF_MEMORY):
                return answer
        raise LimitReached("needs_too_much_memory", mib=limit // MIB)

    def _in_a_child(self, work: bytes, limit: int) -> bytes:
        ours, theirs = socket.socketpair()
        with ours, ours.makefile("rb") as answer:
            with theirs:
                socket.send_fds(self._requests, [_LIMIT.pack(limit)], [theirs.fileno()])
            ours.sendall(work)
            ours.shutdown(socket.SHUT_WR)
            return answer.read()

    def _serve(self, requests: socket.socket, die_with: Callable[[int], None]) -> None:
        # Signals to the API's process group are for the API process, which may need this one until it has stopped.
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, signal.SIG_IGN)
        server, topology = os.getpid(), self.container[RedisClient].topology
        with suppress(*STORE_ERRORS):
            # Made once, here, because redis-py can discover a cluster only while its first primary is up.
            _ = topology.client
        children: list[_Child] = []
        while True:
            if not select.select([requests], [], [], _watch(children))[0]:
                continue
            limit, files = socket.recv_fds(requests, _LIMIT.size, 1)[:2]
            if not files:
                return
            connection = socket.socket(fileno=files[0])
            if (pid := os.fork()) == 0:
                try:
                    die_with(server)
                    os.nice(min(NICENESS, self.container[Settings].background_niceness))
                    signal.alarm(LONGEST_SECONDS)
                    for other in children:
                        other.connection.close()
                    with suppress(*STORE_ERRORS):
                        topology.refresh()
                    connection.sendall(self.perform(connection.makefile("rb").read()))
                    connection.shutdown(socket.SHUT_WR)
                finally:
                    os._exit(0)
            children.append(_Child(pid, MemoryGauge(pid), connection, *_LIMIT.unpack(limit)))


def _watch(children: list[_Child]) -> float | None:
    """Ends each child that has outgrown its limit, and forgets those that are gone. Returns when to look again.

    It measures memory from outside. Under RLIMIT_AS a library may report the lack of memory as a fault in the file, and
    the pages that a fork copies are not counted.
    """
    rooms = []
    for child in [*children]:
        if (used := child.gauge.read(child.limit - MARGIN)) is None:
            children.remove(child)
            with child.connection, suppress(OSError):
                if child.outgrown:
                    while child.connection.recv(MIB):  # closing with unread data would reset the connection
                        pass
                    child.connection.sendall(_OUT_OF_MEMORY)
            continue
        if used > child.limit - MARGIN:
            child.outgrown = True
            with suppress(ProcessLookupError):
                os.kill(child.pid, signal.SIGKILL)
        rooms.append(max(child.limit - used, MARGIN))
    return min(rooms) / FASTEST_GROWTH if rooms else None
