from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.server import Server

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("limited"), rate_limits="on") as server:
        yield server


def race(server, player, requests):
    """Sends them all at once, and counts the outcomes."""
    send = lambda request: server.client(player.token).send("POST", *request).json().get("code", "made")
    with ThreadPoolExecutor(len(requests)) as pool:
        return Counter(pool.map(send, requests))


@pytest.mark.parametrize(
    ("cap", "path", "body"),
    [
        (100, "/v1/tables", lambda n, deck: {"game": "mediatore"}),
        (100, "/v1/books", lambda n, deck: {"name": "Club", "currency": "EUR"}),
        (10, "/v1/webhooks", lambda n, deck: {"url": "https://never-called.invalid/"}),
        (200, "/v1/decks", lambda n, deck: {"name": "Mine", "cards": deck}),
        (50, "/v1/card-sets", lambda n, deck: {"name": str(n), "cards": [{"id": "a", "name": "A", "kind": "mei"}]}),
    ],
)
def test_exactly_as_many_are_made_as_the_cap_allows(limited, cap, path, body):
    player = limited.player()
    deck = player.get("/v1/card-sets/starter")["decks"][0]["cards"]
    for number in range(cap - 5):
        player.post(path, body(number, deck))
    assert race(limited, player, [(path, body(-n, deck)) for n in range(1, 61)]) == {"made": 5, "limit_reached": 55}


def test_seats_too_and_a_refused_request_keeps_no_place(limited):
    player, hosts = limited.player(), limited.players(2)
    seats = [f"/v1/tables/{host.post('/v1/tables', {'game': 'mediatore'})['id']}/seats" for host in hosts * 75]
    for path in seats[:95]:
        player.post(path, {}, key="k")
    assert race(limited, player, [(path, {"seat": 0, "deck": "rush"}) for path in seats[95:]])["made"] == 0
    assert race(limited, player, [(path, {}) for path in seats[95:]]) == {"made": 5, "limit_reached": 50}
    assert player.post(seats[0], {}, key="k")["you"] == 0
