"""The client's WebSocket. Whatever goes wrong with it raises `SocketLost`, and the client then uses REST."""

import json
import threading
import time
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from queue import Empty, SimpleQueue
from typing import Any, TypeAlias

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from mazzo.client.errors import refusal
from mazzo.client.transport import TEMPORARY

Message: TypeAlias = dict[str, Any]
Inbox: TypeAlias = SimpleQueue[Message | None]  # None once the socket is lost

ANSWER_WITHIN_SECONDS = 10
LONGEST_PAUSE_SECONDS = 60  # between attempts to open one


class SocketLost(Exception):
    pass


class Socket:
    def __init__(self, url: str, hello: Message) -> None:
        self.lost = False
        self.token = hello["token"]
        self.notices: Inbox = SimpleQueue()
        self._inboxes: dict[object, Inbox] = {"notice": self.notices}  # also by a message's id, and by table and player
        self._ids = count(1)
        self._held = ExitStack()
        try:
            self._connection = self._held.enter_context(
                connect(
                    f"ws{url[len('http') :]}/v1/socket",
                    compression=None,
                    open_timeout=ANSWER_WITHIN_SECONDS,
                    close_timeout=1,
                    max_size=None,
                )
            )
        except (OSError, WebSocketException):
            raise SocketLost from None
        threading.Thread(target=self._read, daemon=True).start()
        try:
            greeting = self.ask({"type": "hello", **hello})
        except BaseException:
            self.close()
            raise
        self.has_notices = bool(greeting["player"] and greeting.get("notices", True))

    def close(self) -> None:
        self.lost = True
        self._held.close()

    def ask(self, message: Message, inbox: Inbox | None = None) -> Any:
        """Returns the answer's body. Whatever reaches `inbox` before the answer is dropped."""
        inbox = self._inboxes[id := next(self._ids)] = inbox or SimpleQueue()
        try:
            self._send({"id": id, **message})
            while (answer := inbox.get(timeout=ANSWER_WITHIN_SECONDS)) and "status" not in answer:
                pass
        except Empty:
            self.close()
            raise SocketLost from None
        finally:
            del self._inboxes[id]
        if answer is None or answer["status"] in (401, *TEMPORARY):  # REST renews a token, or says that it has ended
            raise SocketLost
        if answer["status"] >= 400:
            raise refusal(answer["body"])
        return answer["body"]

    def follow(self, message: Message) -> Generator[Message, None, None]:
        """Yields updates until the server stops sending them. Those that wait for a slow caller come as one."""
        table, player, inbox = message["table"], message["player"], Inbox()
        if self._inboxes.setdefault((table, player), inbox) is not inbox:
            raise SocketLost  # the server would replace the first follower with this one
        try:
            self.ask({"type": "follow", **message}, inbox)
            events: list[Message] = []
            while (news := inbox.get()) and news["type"] == "update":
                events += news["body"]["events"]
                if inbox.empty() or (news["body"]["table"] or {}).get("status") == "finished":
                    yield {**news["body"], "events": events}
                    events = []
        finally:
            with suppress(SocketLost):
                self._send({"type": "unfollow", "table": table, "player": player})
            del self._inboxes[table, player]

    def _send(self, message: Message) -> None:
        if self.lost:
            raise SocketLost
        try:
            self._connection.send(json.dumps(message))
        except (OSError, WebSocketException):
            raise SocketLost from None

    def _read(self) -> None:
        try:
            with suppress(OSError, WebSocketException):
                for message in map(json.loads, self._connection):
                    about = (message["table"], message.get("player")) if "table" in message else message.get("type")
                    if inbox := self._inboxes.get(message.get("id", about)):
                        inbox.put(message)
        finally:
            self.lost = True
            for inbox in [*self._inboxes.values()]:
                inbox.put(None)


class SharedSocket:
    """One socket for all the tables that a client follows. It is open only while there are any."""

    def __init__(self, url: str, lang: str | None) -> None:
        self._url = url
        self._lang = lang
        self._socket: Socket | None = None
        self._users = 0
        self._lock = threading.RLock()
        self._pause = 0.0
        self._not_before = 0.0

    @property
    def seconds_to_next_attempt(self) -> float:
        return max(0.0, self._not_before - time.monotonic())

    @contextmanager
    def using(self, token: str | None, *, may_open: bool) -> Iterator[Socket]:
        with self._lock:
            if self._socket is None or self._socket.lost or self._socket.token != token:
                self.close()
                self._socket = self._open(token, may_open)
            socket = self._socket
            self._users += 1
        try:
            yield socket
        finally:
            with self._lock:
                self._users -= 1
                if not self._users:
                    self.close()

    def close(self) -> None:
        if socket := self._socket:
            self._socket = None
            socket.close()

    def _open(self, token: str | None, may_open: bool) -> Socket:
        if not may_open or self.seconds_to_next_attempt:
            raise SocketLost
        try:
            socket = Socket(self._url, {"token": token, "notices": False, "lang": self._lang})
        except SocketLost:
            self._pause = min(2 * self._pause + 1, LONGEST_PAUSE_SECONDS)
            self._not_before = time.monotonic() + self._pause
            raise
        self._pause = 0
        return socket
