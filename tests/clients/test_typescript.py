import json
from pathlib import Path

import pytest

from tests.support.front import Front
from tests.support.node import compiled, run
from tests.support.server import free_port

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def program(node_project):
    return compiled(Path(__file__).with_name("library.ts"), node_project)


@pytest.mark.parametrize(
    ("sockets", "lose"), [(True, None), (True, b'"status":200,"body":{"version"'), (False, b"HTTP/1.1 201")]
)
def test_the_installed_library_plays_by_socket_or_by_rest_and_then_lets_node_exit(server, program, sockets, lose):
    with Front(server, sockets) as front:
        front.lose = lose
        seen = json.loads(run(*program, front.url, server.application().token, f"http://127.0.0.1:{free_port()}"))
    assert not front.lose and seen == {
        "notice": ["turn", True],
        "played": ["finished", True],
        "late": True,
        "hidden": [404, "not_found"],
        "away": "no_answer",
        "page": "unexpected_reply",
        "noNotices": "forbidden",
        "stopped": "AbortError",
        "aborted": "waiting",
        "listed": ["mei", "mei"],
        "fed": "turn",
    }
    if not lose:
        assert front.seen.count(b"/moves?") == 1  # the late one, for which no socket was open
