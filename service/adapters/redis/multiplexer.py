"""One connection that all of a gevent process's requests share, for the commands on a move's way.

Commands that are ready together go out in one write, so Redis commits them under one fsync. It also skips
redis-py's work for each command, which costs more than the rules do.
"""

import time
from collections import deque
from typing import Any

import gevent
import hiredis
from gevent.event import Event
from gevent.hub import Waiter
from redis import Redis
from redis.exceptions import ConnectionError as StoreAway
from redis.exceptions import RedisError

from service.adapters.redis.topology import OPTIONS

ANSWER_WITHIN_SECONDS = OPTIONS["socket_timeout"]
LOOK_EVERY_SECONDS = 0.2

Refusal = hiredis.ReplyError


class Multiplexer:
    """It never sends a command twice. Once `broken`, make another."""

    def __init__(self, node: Redis) -> None:
        pool = node.connection_pool
        self.connection: Any = pool.connection_class(**pool.connection_kwargs)
        self.broken = False
        self._unsent: list[bytes] = []
        self._waiting: deque[tuple[float, Any]] = deque()
        self._ready = Event()
        self._greenlets = [gevent.spawn(self._guarded, self._write), gevent.spawn(self._guarded, self._watch)]

    def call(self, command: tuple[Any, ...]) -> Any:
        """The reply, or a `Refusal` as a value."""
        waiter: Any = Waiter()
        self._unsent.append(hiredis.pack_command(command))
        self._waiting.append((time.monotonic(), waiter))
        self._ready.set()
        return waiter.get()

    def close(self) -> None:
        """Fails the commands that await a reply, since one from a former primary proves nothing."""
        self.broken = True
        while self._waiting:
            gevent.get_hub().loop.run_callback(self._waiting.popleft()[1].throw, StoreAway("Redis did not answer"))
        gevent.killall([each for each in self._greenlets if each is not gevent.getcurrent()])
        self.connection.disconnect()

    def _write(self) -> None:
        self.connection.connect()  # redis-py finds the primary, and sees to TLS and passwords
        socket = self.connection._sock
        socket.settimeout(None)
        self._greenlets.append(gevent.spawn(self._guarded, self._read, socket))
        while self._ready.wait():
            self._ready.clear()
            batch, self._unsent = b"".join(self._unsent), []
            socket.sendall(batch)

    def _read(self, socket: Any) -> None:
        reader, soon = hiredis.Reader(), gevent.get_hub().loop.run_callback
        while (data := socket.recv(65536)) and not self.broken:
            reader.feed(data)
            while (reply := reader.gets()) is not False:
                soon(self._waiting.popleft()[1].switch, reply)

    def _watch(self) -> None:
        overdue = None
        # Twice in a row, so that a pause of this process is not taken for one of Redis.
        while not self._waiting or self._waiting[0] is not overdue:
            late = self._waiting and time.monotonic() - self._waiting[0][0] > ANSWER_WITHIN_SECONDS - LOOK_EVERY_SECONDS
            overdue = self._waiting[0] if late else None
            gevent.sleep(LOOK_EVERY_SECONDS)

    def _guarded(self, work: Any, *arguments: Any) -> None:
        try:
            work(*arguments)
        except (OSError, RedisError, hiredis.HiredisError):
            pass
        finally:
            if not self.broken:
                self.close()
