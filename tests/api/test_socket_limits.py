"""A client that misbehaves ends or slows its own socket, and no other."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress

import pytest
from websockets.frames import Close, Frame, Opcode
from websockets.protocol import Protocol, Side

from service.features.players.limits import ANONYMOUS, CAPS
from tests.support.play import duel
from tests.support.server import Server, eventually
from tests.support.sockets import Socket

HANDSHAKE = (
    b"GET /v1/socket HTTP/1.1\r\nHost: mazzo\r\nConnection: keep-alive, Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("limited"), rate_limits="on", workers=1) as running:
        yield running


def frame(opcode, data, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


def text(**message):
    return frame(Opcode.TEXT, json.dumps(message).encode())


@contextmanager
def raw_socket(server, with_the_handshake=b""):
    """It answers no ping, and reads only when it is told to."""
    with socket.socket() as client:
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        client.settimeout(90)
        client.connect(("127.0.0.1", server.settings["port"]))
        client.sendall(HANDSHAKE + with_the_handshake)
        head = b""
        while not head.endswith(b"\r\n\r\n"):
            head += client.recv(1)
        assert head.startswith(b"HTTP/1.1 101") and b"s3pPLMBiTxaQ9kYGzzhZRbK+xOo=" in head
        yield client


def frames_until_closed(client):
    protocol = Protocol(Side.CLIENT)
    while data := client.recv(65536):
        protocol.receive_data(data)
    return protocol.events_received()


def close_code(client):
    return Close.parse(frames_until_closed(client)[-1].data).code


def open_sockets(server, count):
    return f"mazzo_open_sockets {count}.0" in server.client().send("GET", "/metrics").text


def test_a_request_that_is_no_handshake_is_told_so(server):
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Key": "short"}
    for headers in ({}, upgrade):
        assert server.client().refused("GET", "/v1/socket", headers=headers) == (400, "malformed_request")


def test_hello_comes_first_and_once(server):
    player = server.player()
    with Socket(player, hello=False) as client:
        assert client.refused("ping") == (401, "unauthenticated")
        assert [client.refused("hello", token=each) for each in ("wrong", "")] == [(401, "unauthenticated")] * 2
        assert client.ok("hello", token=player.token) == {"player": player.id}
        assert client.refused("hello") == (422, "invalid_request")


@pytest.mark.parametrize(
    ("sent", "id", "status", "member"),
    [
        ("not json", None, 400, None),
        ("", None, 422, "body"),
        ("[" * 30_000 + "]" * 30_000, None, 400, None),
        ("[]", None, 422, "body"),
        ('{"id": 0.5}', 0.5, 422, "type"),
        ('{"id": "a", "type": "shout"}', "a", 422, "type"),
        ('{"id": {}, "type": "ping"}', None, 422, "id"),
        ('{"id": 1, "type": "follow", "table": "t", "after": -1}', 1, 422, "after"),
        ('{"id": 1, "type": "follow", "table": "t", "views": "some"}', 1, 422, "views"),
        ('{"id": 1, "type": "follow", "table": 5}', 1, 422, "table"),
        ('{"id": 1, "type": "follow", "table": "\\ud800"}', None, 400, None),
        ('{"id": 1, "type": "move", "table": "t", "move": {}, "decison": 4}', 1, 422, "decison"),
        ('{"id": 1, "type": "move", "table": "t"}', 1, 422, "move"),
    ],
    ids=lambda value: str(value)[:60],
)
def test_a_bad_message_gets_a_problem_that_names_the_member(server, sent, id, status, member):
    with Socket(server.player()) as client:
        client.connection.send(sent)
        answer = client.answer()
        assert (answer["id"], answer["status"], [*answer["body"].get("errors", [None])]) == (id, status, [member])
        assert client.ok("ping") == {}


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        (frame(Opcode.TEXT, b" " * 65_537), 1009),
        (frame(Opcode.TEXT, b" " * 40_000, fin=False) + frame(Opcode.CONT, b" " * 40_000), 1009),
        (b"\x81\xff" + (2**62).to_bytes(8), 1009),
        (frame(Opcode.BINARY, b"{}"), 1003),
        (frame(Opcode.TEXT, b"\xff"), 1007),
        (Frame(Opcode.TEXT, b"{}").serialize(mask=False), 1002),
        (frame(Opcode.CONT, b"{}"), 1002),
        (b"GET /healthz HTTP/1.1\r\n\r\n", 1002),
        (frame(Opcode.CLOSE, Close(1000, "").serialize()), 1000),
    ],
    ids=["large", "large in parts", "huge", "binary", "not UTF-8", "unmasked", "stray part", "HTTP", "close"],
)
def test_a_broken_frame_closes_only_its_socket(server, sent, code):
    with Socket(server.player()) as other, raw_socket(server) as client:
        client.sendall(sent)
        assert close_code(client) == code and other.ok("ping") == {}


def test_a_message_may_come_in_parts_with_a_ping_between(server):
    with raw_socket(server) as client:
        client.sendall(frame(Opcode.TEXT, b'{"id": "\xc3', fin=False) + frame(Opcode.PING, b"there?"))
        client.sendall(frame(Opcode.CONT, b'\xa9", "type": "hello"}'))
        eventually(lambda: b"player" in client.recv(4096, socket.MSG_PEEK))
        client.shutdown(socket.SHUT_WR)
        pong, answer = frames_until_closed(client)
        assert (pong.data, json.loads(answer.data)["id"]) == (b"there?", "é")


def test_what_follows_a_handshake_is_never_read_as_http(server):
    with raw_socket(server, b"GET /v1/smuggled HTTP/1.1\r\nHost: mazzo\r\n\r\n") as client:
        client.shutdown(socket.SHUT_WR)
        assert frames_until_closed(client) == []
    assert eventually(lambda: open_sockets(server, 0)) and "smuggled" not in server.log.read_text()


def test_silent_peers_and_a_reader_that_takes_nothing_are_dropped_and_a_quiet_one_stays(server):
    """In one test, so that they share the waiting."""
    player = server.player()
    sitting = duel([player, server.player()])
    follow = text(type="follow", table=sitting.id, text=True)
    with ExitStack() as stack:
        quiet = stack.enter_context(Socket(player))
        no_hello, no_pong, not_reading = (stack.enter_context(raw_socket(server)) for _ in range(3))
        no_pong.sendall(text(type="hello"))
        not_reading.sendall(text(type="hello", token=player.token) + follow * 500)
        assert close_code(no_hello) == 4408
        eventually(lambda: open_sockets(server, 2), 60)
        *_, ping, _, close = frames_until_closed(no_pong)
        assert (ping.opcode, Close.parse(close.data).code) == (Opcode.PING, 4408) and quiet.ok("ping") == {}


@pytest.mark.parametrize(
    "sent", [frame(Opcode.PING, b""), text(), text(type="ping")], ids=["pings", "faults", "messages"]
)
def test_a_flood_is_read_slowly_and_others_play_on(server, sent):
    sitting = duel(server.players(2), options={"max_turns": 10})

    def flood(client):
        with suppress(OSError):
            client.sendall(text(type="hello", token=server.player().token) + sent * (32 * 2**20 // len(sent)))
            return "all was read"

    def drain(client):
        with suppress(OSError):
            while client.recv(65536):
                pass

    with ThreadPoolExecutor() as pool, raw_socket(server) as client:
        flooding, _ = pool.submit(flood, client), pool.submit(drain, client)
        assert sitting.play()["status"] == "finished" and not flooding.done()
        client.shutdown(socket.SHUT_RDWR)
    assert flooding.result() is None
    eventually(lambda: open_sockets(server, 0), 60)


def test_followed_tables_count_as_streams_until_the_socket_goes(server):
    host, other, watcher = server.players(3)
    tables = [each.post("/v1/tables", {"game": "mei"})["id"] for each in (host, other) for _ in range(100)]
    with Socket(watcher) as client:
        statuses = [client.ask("follow", table=id, after=1, views="turn")["status"] for id in tables]
        assert statuses == [200] * (CAPS["streams"] - 1) + [429]
        assert watcher.refused("GET", "/v1/players/me/stream") == (429, "rate_limited")
        host.delete(f"/v1/tables/{tables[0]}")  # a table that finishes gives its place back
        eventually(lambda: client.ask("follow", table=tables[-1])["status"] == 200)
    eventually(lambda: watcher.send("GET", f"/v1/tables/{tables[1]}/events", after=1, wait=0.01).ok)


def test_messages_count_against_the_rate_of_requests(server):
    with Socket(server.client()) as client:
        # Enough to pass the limit even if a new window begins half way.
        answers = (client.ask("ping") for _ in range(4 * ANONYMOUS.requests))
        refusal = next(each for each in answers if each["status"] != 200)
        assert (refusal["status"], refusal["body"]["code"]) == (429, "rate_limited") and refusal["body"]["retry_after"]
        eventually(lambda: client.ask("ping")["status"] == 200)
