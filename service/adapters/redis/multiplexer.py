"""One connection that all of a gevent process's requests share.

Commands that are ready together go out in one write, so Redis commits them under one fsync.
"""

import time
from collections import deque
from collections.abc import Callable
from typing import Any

import gevent
import hiredis
from gevent.event import Event
from gevent.hub import Waiter
from redis import Redis
from redis.exceptions import ConnectionError as StoreAway
from redis.exceptions import RedisError, ResponseError

LOOK_EVERY_SECONDS = 0.2


class Multiplexer:
    """A shared connection that never sends a command twice. Once it is `closed`, make a new one."""

    def __init__(self, node: Redis) -> None:
        pool = node.connection_pool
        self.timeout = pool.connection_kwargs["socket_timeout"]
        # `_read` blocks on the socket even when idle, so the socket has no timeout and `_watch` times the replies.
        self.connection: Any = pool.connection_class(**{**pool.connection_kwargs, "socket_timeout": None})
        self.closed = False
        self._unsent: list[bytes] = []
        self._waiting: deque[tuple[float, Any]] = deque()
        self._ready = Event()
        self._soon = gevent.get_hub().loop.run_callback
        self._greenlets = [gevent.spawn(self._guarded, self._write), gevent.spawn(self._guarded, self._watch)]

    def call(self, command: tuple[Any, ...]) -> Any:
        waiter: Any = Waiter()
        self._unsent.append(hiredis.pack_command(command))
        self._waiting.append((time.monotonic(), waiter))
        self._ready.set()
        return waiter.get()

    def close(self) -> None:
        """Fails the commands that await a reply, since a former primary may acknowledge a write and then lose it."""
        self.closed = True
        while self._waiting:
            self._soon(self._waiting.popleft()[1].throw, StoreAway("Redis did not answer"))
        gevent.killall([each for each in self._greenlets if each is not gevent.getcurrent()])
        self.connection.disconnect()

    def _write(self) -> None:
        self.connection.connect()  # redis-py finds the primary, and sees to TLS and passwords
        self._greenlets.append(gevent.spawn(self._guarded, self._read))
        while self._ready.wait() and not self.closed:
            self._ready.clear()
            batch, self._unsent = b"".join(self._unsent), []
            self.connection.send_packed_command([batch], check_health=False)

    def _read(self) -> None:
        while True:
            try:
                reply, refused = self.connection.read_response(disconnect_on_error=False), False
            except ResponseError as refusal:
                reply, refused = refusal, True
            if self.closed:
                return
            waiter = self._waiting.popleft()[1]
            self._soon(waiter.throw if refused else waiter.switch, reply)

    def _watch(self) -> None:
        overdue = None
        # A command must be seen overdue twice in a row, so that a pause of this process is not blamed on Redis.
        while not self._waiting or self._waiting[0] is not overdue:
            late = self._waiting and time.monotonic() - self._waiting[0][0] > self.timeout - LOOK_EVERY_SECONDS
            overdue = self._waiting[0] if late else None
            gevent.sleep(LOOK_EVERY_SECONDS)

    def _guarded(self, work: Callable[[], None]) -> None:
        try:
            work()
        except (OSError, RedisError):
            pass
        finally:
            if not self.closed:
                self.close()
