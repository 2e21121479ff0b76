"""A stock WebSocket client that checks every message against the spec."""

import json
from contextlib import ExitStack
from itertools import count

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.client import schema_validator

PATIENCE_SECONDS = 70


class Socket(ExitStack):
    """Says hello as this client, unless `hello` is False. `news` keeps what arrives while it waits for an answer."""

    def __init__(self, client, hello=True, **members):
        super().__init__()
        url = client.url.replace("http", "ws", 1) + "/v1/socket"
        self.connection = self.enter_context(
            connect(url, max_size=None, max_queue=None, ping_interval=None, open_timeout=PATIENCE_SECONDS)
        )
        self.news, self._ids = [], count(1)
        self.greeting = hello and self.ok("hello", token=client.token, **members)

    def send(self, type, **members):
        self.connection.send(json.dumps({"id": (id := next(self._ids)), "type": type, **members}))
        return id

    def answer(self):
        while "status" not in (message := self._receive()):
            self.news.append(message)
        return message

    def ask(self, type, **members):
        id, answer = self.send(type, **members), self.answer()
        assert answer["id"] == id
        return answer

    def ok(self, type, **members):
        answer = self.ask(type, **members)
        assert answer["status"] == 200, answer
        schema_validator("SocketRequest").validate({"type": type, **members})
        return answer["body"]

    def refused(self, type, **members):
        answer = self.ask(type, **members)
        return answer["status"], answer["body"].get("code")

    def next(self, type="update"):
        """The next message of this type. Others stay in `news`."""
        while not (found := [each for each in self.news if each["type"] == type]):
            self.news.append(self._receive())
        self.news.remove(found[0])
        return found[0]

    def updates_until(self, version):
        updates = [self.next()["body"]]
        while not updates[-1]["events"] or updates[-1]["events"][-1]["version"] < version:
            updates.append(self.next()["body"])
        return updates

    def versions_until(self, version):
        return [event["version"] for update in self.updates_until(version) for event in update["events"]]

    def close_code(self):
        """Waits for the server to close it."""
        with pytest.raises(ConnectionClosed) as closed:
            while True:
                self.news.append(self._receive())
        return closed.value.rcvd and closed.value.rcvd.code

    def _receive(self):
        message = json.loads(self.connection.recv(PATIENCE_SECONDS))
        schema_validator("SocketAnswer" if "status" in message else "SocketNews").validate(message)
        return message
