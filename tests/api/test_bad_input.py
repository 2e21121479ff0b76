import socket
from contextlib import ExitStack

import pytest

from tests.support.play import Sitting

JSON = {"Content-Type": "application/json"}


@pytest.fixture
def sitting(backend):
    return Sitting(backend.players(4))


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b'{"type": "cut", "at": ', 400),
        (b'{"type": "cut", "at": 5, "x": "\\ud800"}', 400),
        (b'\xff\xfe{"type": "cut"}', 400),
        (b"[" * 5000 + b"]" * 5000, 400),
        (b'{"type": "cut", "at": 1e999}', 400),
        (b'{"type": "cut", "at": NaN}', 400),
        (b'{"type": "cut", "at": ' + b"9" * 40 + b"}", 422),
        (b'{"type": "cut", "at": true}', 422),
        (b'{"type": "cut", "at": 5.0}', 422),
        (b'{"type": "cut", "at": "5"}', 422),
        (b'{"type": "cut", "at": 5, "extra": 1}', 422),
        (b'{"type": "play", "card": "3D\\n"}', 422),
        (b'{"type": "void", "reason": "mine"}', 422),
        (b'{"type": ["cut"]}', 422),
        (b"null", 422),
        (b" " * 65537, 413),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_move_gets_a_problem_and_appends_nothing(sitting, body, status):
    player, view = sitting.turn()
    for key in (None, "a key"):
        assert player.refused("POST", f"{sitting.path}/moves", data=body, headers=JSON, key=key)[0] == status
    assert sitting.view()["version"] == view["version"]


def test_a_chunked_body_has_the_same_limit(sitting):
    chunks = iter([b" " * 10_000] * 7)
    assert sitting.players[0].refused("POST", "/v1/tables", data=chunks, headers=JSON) == (413, "too_large")


def test_a_body_that_never_comes_holds_up_no_other_request(server):
    head = f"POST /v1/players HTTP/1.1\r\nHost: x\r\nContent-Type: {JSON['Content-Type']}\r\nContent-Length: 9\r\n\r\n"
    with ExitStack() as stalled:
        for _ in range(8):
            stalled.enter_context(socket.create_connection(("127.0.0.1", server.settings["port"]))).sendall(
                head.encode()
            )
        assert len(server.players(8)) == 8


def test_another_media_type_is_refused(sitting):
    assert sitting.players[0].refused("POST", "/v1/tables", data={"game": "mei"}) == (415, "unsupported_media_type")


@pytest.mark.parametrize("id", ["x", "%00", "%7Bp1%7D", "*", "é" * 24, "a" * 3000, "A" * 24])
@pytest.mark.parametrize("kind", ["tables", "books", "decks", "card-sets", "webhooks"])
def test_a_strange_id_is_not_found(sitting, kind, id):
    assert sitting.players[0].refused("GET", f"/v1/{kind}/{id}") == (404, "not_found")


@pytest.mark.parametrize(
    "query", [{"cursor": "|~"}, {"limit": 0}, {"limit": "1_0"}, {"status": "x"}, {"book": "*"}, {"player": "you"}]
)
def test_a_strange_query_is_refused(backend, query):
    assert backend.client().refused("GET", "/v1/tables", **query) == (422, "invalid_request")


@pytest.mark.parametrize("name", ["", "x" * 41, "a\nb", "\x1b[2J", 5, None])
def test_a_bad_name_is_refused_by_field(backend, name):
    assert list(backend.client().send("POST", "/v1/players", {"name": name}).json()["errors"]) == ["name"]


def test_unknown_routes_and_methods_are_problems_with_a_request_id_that_is_in_the_log(backend):
    assert backend.client().refused("PUT", "/v1/tables") == (405, "method_not_allowed")
    reply = backend.client().send("GET", "/v2/nothing")
    assert reply.json()["code"] == "not_found" and reply.headers["X-Request-Id"] in backend.log.read_text()
