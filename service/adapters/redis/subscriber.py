"""One subscription to each Redis node for the whole process, shared by all its listeners."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeAlias

from redis import Redis
from redis.exceptions import TimeoutError as RedisTimeout

from service.adapters.redis.client import STORE_ERRORS, RedisClient
from service.common.logs import describe, log

# Called with each message, and with None whenever messages may have been missed. It must not block.
Listener: TypeAlias = Callable[[bytes | None], None]

RETRY_SECONDS = 0.25


class Subscriber:
    """Listening never fails: while the store is away the subscriptions wait, and then resume."""

    def __init__(self, client: RedisClient) -> None:
        self.client = client
        self._listeners: dict[bytes, set[Listener]] = {}
        self._links: dict[int, _Link] = {}  # by node
        self._link_of: dict[bytes, _Link] = {}  # by channel
        self._changed: set[bytes] = set()
        self._wake = threading.Event()
        client.topology.on_failover.append(self._break_links)
        self._unstarted = threading.Lock()

    @contextmanager
    def listening(self, name: str, listener: Listener) -> Iterator[None]:
        """The listener is called with None once Redis confirms the subscription, since it may have missed messages."""
        if self._unstarted.acquire(blocking=False):  # started on first use, because a thread does not survive a fork
            threading.Thread(target=self._keep_subscribed, daemon=True).start()
        channel = self.client.channel(name).encode()
        listeners = self._listeners.setdefault(channel, set())
        listeners.add(listener)
        if len(listeners) == 1:
            self._change(channel)
        else:
            listener(None)  # subscribing again would make all the channel's listeners read the store
        try:
            yield
        finally:
            listeners.discard(listener)
            if not listeners:
                del self._listeners[channel]
                self._change(channel)

    def _change(self, channel: bytes) -> None:
        self._changed.add(channel)
        self._wake.set()

    def _break_links(self) -> None:
        for link in list(self._links.values()):
            link.broken = True
        self._wake.set()

    def _keep_subscribed(self) -> None:
        while True:
            self._wake.wait()
            self._wake.clear()
            self._drop_broken_links()
            if waiting := self._update_changed():
                time.sleep(RETRY_SECONDS)
                self._changed |= waiting
                self._refresh()
                self._wake.set()

    def _drop_broken_links(self) -> None:
        if broken := [node for node, link in self._links.items() if link.broken]:
            for node in broken:
                del self._links[node]
            for channel in [channel for channel, link in self._link_of.items() if link not in self._links.values()]:
                del self._link_of[channel]
                self._changed.add(channel)
            self._refresh()

    def _refresh(self) -> None:
        with suppress(*STORE_ERRORS):
            self.client.topology.refresh()

    def _update_changed(self) -> set[bytes]:
        """Returns the channels whose node is down, to try later. Channels on other nodes do not wait for them."""
        waiting: set[bytes] = set()
        away: list[Redis | None] = []
        while self._changed:
            channel, node = self._changed.pop(), None
            try:
                if (node := self.client.topology.node_for(channel.decode())) not in away:
                    self._update(channel, node)
                    continue
            except (*STORE_ERRORS, OSError):
                away.append(node)
            waiting.add(channel)
        return waiting

    def _update(self, channel: bytes, node: Redis) -> None:
        if channel in self._listeners:
            if id(node) not in self._links:
                self._links[id(node)] = _Link(node, self._listeners, self._wake)
            self._link_of[channel] = self._links[id(node)]
            self._link_of[channel].send("SSUBSCRIBE", channel)
        elif link := self._link_of.pop(channel, None):
            link.leaving.append(channel)
            link.send("SUNSUBSCRIBE", channel)


class _Link:
    """A connection to one node, and the thread that reads it."""

    def __init__(self, node: Any, listeners: dict[bytes, set[Listener]], on_break: threading.Event) -> None:
        pool = node.connection_pool
        self.connection = pool.connection_class(**pool.connection_kwargs)
        self.connection.connect()
        self.listeners = listeners
        self.on_break = on_break
        self.leaving: list[bytes] = []
        self.broken = False
        self._sending = threading.Lock()
        threading.Thread(target=self._read, daemon=True).start()

    def send(self, *command: str | bytes) -> None:
        with self._sending:
            if not self.broken:
                self.connection.send_command(*command, check_health=False)

    def _read(self) -> None:
        pinged = False
        try:
            while not self.broken:
                try:
                    kind, channel, *rest = self._next_reply()
                except RedisTimeout:
                    if pinged:
                        return
                    pinged = True
                    self.send("PING")
                    continue
                pinged = False
                if kind == b"sunsubscribe":
                    if channel not in self.leaving:
                        return  # the channel's slot has moved to another node
                    self.leaving.remove(channel)
                else:
                    for listener in list(self.listeners.get(channel, ())):
                        listener(rest[0] if kind == b"smessage" else None)
        except (*STORE_ERRORS, OSError):
            pass
        except Exception as error:
            log("a subscription failed", "error", **describe(error))
        finally:
            self.broken = True
            self.connection.disconnect()
            self.on_break.set()

    def _next_reply(self) -> Any:
        reply = self.connection.read_response(disconnect_on_error=False)
        return reply if isinstance(reply, list) else [reply, b""]  # a bare PONG, with nothing subscribed
