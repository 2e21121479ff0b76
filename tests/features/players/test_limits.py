from contextlib import ExitStack

import pytest

from service.features.players.limits import ANONYMOUS, AUDITS, CAPS, REGISTRATIONS
from service.features.webhooks.saved import WEBHOOKS
from service.games.card_sets import UPLOADS
from service.games.saved_decks import DECKS
from tests.support.client import Client
from tests.support.in_memory import InMemoryService
from tests.support.server import Server, eventually, mazzo
from tests.support.slow import BACKENDS


@pytest.fixture(scope="module")
def limited_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("limited"), rate_limits="on", trusted_proxies=1) as server:
        yield server


@pytest.fixture(params=BACKENDS)
def limited(request):
    if request.param == "served":
        return request.getfixturevalue("limited_server")
    return request.getfixturevalue("lifelike")(rate_limits=True, trusted_proxies=1)


def first_refusal(server, address, most, *request):
    """A new connection each time, so that both workers take part."""
    for sent in range(most):
        reply = server.client().send(*request, headers={"X-Forwarded-For": f"10.0.0.1, {address}"})
        if reply.status_code == 429:
            assert reply.json()["code"] == "rate_limited" and int(reply.headers["Retry-After"]) >= 1
            return sent
    return None


def test_registration_is_limited_by_address_across_workers(limited):
    request = ("POST", "/v1/players", {"name": "x"})
    # The window may turn once while this runs.
    assert REGISTRATIONS.requests <= first_refusal(limited, "192.0.2.1", 200, *request) <= 2 * REGISTRATIONS.requests
    assert first_refusal(limited, "192.0.2.2", 3, *request) is None


def test_anonymous_reads_are_limited_and_players_are_not_held_up_by_that(limited):
    assert first_refusal(limited, "192.0.2.3", 3000, "GET", "/v1/tables") >= ANONYMOUS.requests - 2 * ANONYMOUS.batch
    player = limited.player()

    def served_between_two_refusals():
        """The window may turn meanwhile."""
        assert first_refusal(limited, "192.0.2.3", 3000, "GET", "/v1/tables") is not None
        for _ in range(2 * ANONYMOUS.batch + 1):  # more than the workers can have left over
            assert player.send("GET", "/v1/tables", headers={"X-Forwarded-For": "192.0.2.3"}).ok
        return first_refusal(limited, "192.0.2.3", 2 * ANONYMOUS.batch, "GET", "/v1/tables") is not None

    eventually(served_between_two_refusals)


def test_audits_have_a_rate_of_their_own(limited):
    assert AUDITS.requests <= first_refusal(limited, "192.0.2.4", 99, "GET", f"/v1/tables/{'0' * 24}/audit") < 99


@pytest.mark.parametrize(
    ("what", "path", "body"),
    [
        ("open tables", "/v1/tables", lambda n: {"game": "mediatore"}),
        ("books", "/v1/books", lambda n: {"name": "Club", "currency": "EUR"}),
        ("webhooks", "/v1/webhooks", lambda n: {"url": "https://never-called.invalid/"}),
        ("card sets", "/v1/card-sets", lambda n: {"name": str(n), "cards": [{"id": "a", "name": "A", "kind": "mei"}]}),
    ],
)
def test_caps_for_each_player(limited, what, path, body):
    player = limited.player()
    for number in range({**CAPS, "webhooks": WEBHOOKS.limit, "card sets": UPLOADS.limit}[what]):
        player.post(path, body(number))
    assert player.refused("POST", path, body(-1)) == (409, "limit_reached")


def test_the_cap_on_decks(limited):
    player = limited.player()
    deck = {"name": "Mine", "cards": player.get("/v1/card-sets/starter")["decks"][0]["cards"]}
    ids = [player.post("/v1/decks", deck)["id"] for _ in range(DECKS.limit)]
    assert player.refused("POST", "/v1/decks", deck) == (409, "limit_reached")
    player.delete(f"/v1/decks/{ids[0]}")
    assert player.post("/v1/decks", deck)


@pytest.mark.slow
def test_the_cap_on_streams(limited_server):
    player = limited_server.player()
    with ExitStack() as streams:
        statuses = [
            streams.enter_context(
                Client(limited_server.url, player.token).send("GET", "/v1/players/me/stream", stream=True)
            ).status_code
            for _ in range(2 * CAPS["streams"] + 1)
        ]
    assert statuses[: CAPS["streams"]] == [200] * CAPS["streams"] and 429 in statuses


@pytest.mark.slow
@pytest.mark.parametrize("game", ["mediatore", "mei"])
def test_the_demo_runs_within_the_default_limits(limited_server, game):
    result = mazzo("demo", "--url", limited_server.url, "--game", game)
    assert result.returncode == 0 and "Stakes: Anna" in result.stdout and "/export: sound" in result.stdout


def test_the_operator_can_close_registration(clock):
    service = InMemoryService(clock, registration_key="friends")
    assert service.client().refused("POST", "/v1/players", {"name": "x"}) == (403, "forbidden")
    assert service.client().post("/v1/players", {"name": "x"}, headers={"Registration-Key": "friends"})["token"]
