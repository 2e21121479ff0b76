"""How the fault run's clients send requests and follow tables: by REST, or on sockets."""

import http.client
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count

import orjson
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

GIVE_UP_SECONDS = 120
LOST = (OSError, http.client.HTTPException, WebSocketException)


class Refused(Exception):
    pass


def credentials(player):
    acting_as = {"Mazzo-Player": player.id} if "Mazzo-Player" in player.session.headers else {}
    return {"Authorization": f"Bearer {player.token}", **acting_as} if player.token else {}


class Caller:
    """Repeats a request, with its key, until it has an answer. Now and then it hangs up on one itself."""

    def __init__(self, load, chance):
        self.load, self.chance, self.keys, self.connection = load, chance, count(), None
        self.name = chance.randbytes(8).hex()

    def __call__(self, player, method, path, body=None, key=None, signed=None):
        """A body that is text is sent as a form. `signed` is the header of a signature."""
        is_form = isinstance(body, str)
        content_type = "application/x-www-form-urlencoded" if is_form else "application/json"
        headers = {**credentials(player), "Content-Type": content_type, **(signed or {})}
        if method == "POST" and self.load.idempotency:
            headers["Idempotency-Key"] = key or f"{self.name}-{next(self.keys)}"
        until = time.monotonic() + GIVE_UP_SECONDS
        while time.monotonic() < until:
            self.connection = self.connection or self.load.connect(self.chance)
            with suppress(*LOST):
                self.connection.request(method, path, body if body is None or is_form else orjson.dumps(body), headers)
                reply = self.connection.getresponse()
                content = orjson.loads(reply.read() or (b"{}" if reply.status == 204 else b""))
                if method == "POST" and self.chance.random() < self.load.loses:
                    self.load.lost_replies += 1
                elif reply.status < 300:
                    return content
                elif reply.status != 503:
                    raise Refused(f"{method} {path}: {content.get('code') or content['error']}")
            self.connection.close()
            self.connection = None
            time.sleep(0.03)
        raise Refused(f"{method} {path}: no answer")

    def close(self):
        if self.connection:
            self.connection.close()

    def move(self, player, table, move):
        """Returns the version and hash of the move's first event, and the table afterwards."""
        return _made(self(player, "POST", f"/v1/tables/{table['id']}/moves", move))

    def updates(self, player, id, after, chance):
        """Yields a table's updates until the connection ends. Raises `Refused` if they cannot be had."""
        with closing(self.load.connect(chance, 15)) as connection:
            connection.request(
                "GET", f"/v1/tables/{id}/stream", headers={**credentials(player), "Last-Event-ID": str(after)}
            )
            if (reply := connection.getresponse()).status in (404, 409):
                raise Refused
            yield from (orjson.loads(line[6:]) for line in reply if line.startswith(b"data: "))


class SocketCaller(Caller):
    """Makes its moves and follows its tables on sockets. A move with no answer is repeated by either transport."""

    def __init__(self, load, chance):
        super().__init__(load, chance)
        self.sockets, self.held = {}, ExitStack()  # by token

    def move(self, player, table, move):
        path, key = f"/v1/tables/{table['id']}", f"{self.name}-{next(self.keys)}" if self.load.idempotency else None
        while not (answer := self._answer_to(player, type="move", table=table["id"], move=move, key=key)):
            if self.chance.random() < 0.5:
                return _made(self(player, "POST", f"{path}/moves", move, key))
        if answer["status"] != 200:
            raise Refused(f"move at {path}: {answer['body']['code']}")
        self.load.socket_moves += 1
        # The answer has only the move's last version. A move that cannot be read back gets no hash, and so is lost.
        version = answer["body"]["version"]
        with suppress(Refused):
            update = self(player, "GET", f"{path}/events?after={table['version']}")
            caused = [each for each in update["events"] if "cause" in each and each["version"] <= version]
            if caused and caused[-1]["cause"] == {"by": "player", "seat": table["you"]}:
                return (caused[-1]["version"], caused[-1]["hash"]), update["table"]
        return (version, ""), None

    def updates(self, player, id, after, chance):
        with self._socket(player, chance) as socket:
            socket.send(_message(player, type="follow", table=id, after=after))
            while True:
                message = orjson.loads(socket.recv(15))
                if message.get("status") in (404, 409):
                    raise Refused
                if message.get("type") == "update":
                    yield message["body"]
                elif message.get("status") != 200:
                    return

    def _answer_to(self, player, **message):
        with suppress(*LOST):
            if player.token not in self.sockets:
                self.sockets[player.token] = self.held.enter_context(self._socket(player, self.chance))
            self.sockets[player.token].send(_message(player, **message))
            answer = orjson.loads(self.sockets[player.token].recv(5))
            if self.chance.random() < self.load.loses:
                self.load.lost_replies += 1
            elif answer["status"] != 503:
                return answer
        self.close()
        time.sleep(0.03)
        return None

    def close(self):
        super().close()
        self.sockets.clear()
        self.held.close()

    @contextmanager
    def _socket(self, player, chance):
        url = f"ws://127.0.0.1:{chance.choice(self.load.ports)}/v1/socket"
        with connect(url, open_timeout=5, close_timeout=0, ping_interval=None, max_size=None) as socket:
            socket.send(orjson.dumps({"type": "hello", "token": player.token, "notices": False}).decode())
            if orjson.loads(socket.recv(5))["status"] != 200:
                raise ConnectionError
            yield socket


def _message(player, **members):
    return orjson.dumps({**members, "player": credentials(player).get("Mazzo-Player")}).decode()


def _made(update):
    return (update["events"][0]["version"], update["events"][0]["hash"]), update["table"]
