"""Tickets and rate windows, on the fake clock."""

import pytest

from service.common.times import parse_time
from service.features.players.limits import ANONYMOUS, AUDITS, REGISTRATIONS
from tests.support.in_memory import InMemoryService

OWN_STREAM = "/v1/players/me/stream"


def test_a_ticket_expires_after_ten_minutes(service, clock):
    issued = service.player().post("/v1/stream-tickets", {})
    assert parse_time(issued["expires_at"]) == clock.now() + 600_000
    clock.step(599.999)
    assert service.client().send("HEAD", OWN_STREAM, ticket=issued["ticket"]).ok  # a GET would never end
    clock.step(0.001)
    assert service.client().refused("GET", OWN_STREAM, ticket=issued["ticket"]) == (401, "unauthenticated")


@pytest.mark.parametrize(
    ("rate", "request_", "status"),
    [
        (REGISTRATIONS, ("POST", "/v1/players", {"name": "x"}), 201),
        (ANONYMOUS, ("GET", "/v1/tables"), 200),
        (AUDITS, ("GET", f"/v1/tables/{'0' * 24}/audit"), 404),
    ],
    ids=["registrations", "anonymous", "audits"],
)
def test_a_rate_is_exact_and_its_window_turns_when_retry_after_says(clock, rate, request_, status):
    client = InMemoryService(clock, rate_limits=True).client()
    statuses = lambda count: [client.send(*request_).status_code for _ in range(count)]
    clock.step(-clock.now() % (1000 * rate.seconds) / 1000 + 3)  # three seconds into a window
    assert statuses(rate.requests + 1) == [status] * rate.requests + [429]
    wait = int(client.send(*request_).headers["Retry-After"])
    assert wait == rate.seconds - 3
    clock.step(wait - 0.001)
    assert statuses(1) == [429]
    clock.step(0.001)
    assert statuses(rate.requests + 1) == [status] * rate.requests + [429]
