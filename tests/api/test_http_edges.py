"""Where Mazzo meets proxies and the HTTP standards."""

import pytest

from domain.account.scopes import SCOPES
from tests.support.in_memory import InMemoryService
from tests.support.raw_http import head, send_and_close


def test_a_bad_token_is_named_as_rfc_6750_asks_and_a_missing_one_is_not(backend):
    challenge = lambda client, path="", **options: client.send("GET", f"/v1/players/me{path}", **options).headers[
        "WWW-Authenticate"
    ]
    assert challenge(backend.client("wrong")) == 'Bearer error="invalid_token"'
    assert challenge(backend.client(), "/stream", ticket="wrong") == 'Bearer error="invalid_token"'
    assert (
        challenge(backend.client()) == challenge(backend.client(), headers={"Authorization": "Basic eDp5"}) == "Bearer"
    )


def test_a_token_that_lacks_a_scope_is_told_which_as_rfc_6750_asks(service):
    player, tokens = service.player(), "/v1/players/me/tokens"
    reader, gamer, keeper = (service.device(player, *scopes) for scopes in ([], ["play"], ["account"]))
    brief = service.device(player, *SCOPES, expires_at="2998-01-01")
    staked = {"game": "mei", "stake": {"amount": 5, "currency": "EUR"}}
    for client, method, path, body, scope in [
        (reader, "POST", "/v1/books", {}, "money"),
        (reader, "POST", "/v1/tables", {}, "play money"),
        (gamer, "POST", "/v1/tables", staked, "money"),
        (gamer, "DELETE", f"{tokens}/{reader.token_id}", None, "account"),
        (keeper, "POST", tokens, {"name": "more", "scopes": ["money", "play"]}, "play money account"),
        (brief, "POST", tokens, {"name": "later", "scopes": [], "expires_at": "2999-01-01"}, "account"),
        (keeper, "POST", "/v1/players/me/recovery-code", None, "play money account"),
    ]:
        reply = client.send(method, path, body, headers={"Origin": "https://example.com"})
        assert (reply.status_code, reply.json()["code"]) == (403, "insufficient_scope")
        assert reply.headers["WWW-Authenticate"] == f'Bearer error="insufficient_scope", scope="{scope}"'
        assert "WWW-Authenticate" in reply.headers["Access-Control-Expose-Headers"].split(", ")
    assert "WWW-Authenticate" not in player.send("GET", "/v1/feed").headers, "no scope would help there"


@pytest.mark.parametrize(
    ("request_", "status", "code"),
    [
        (head("GET", "/v1/tables?ticket=hunter" + "x" * 5000), 414, "too_large"),
        (head("GET", "/", "hunter" + "x" * 9000), 431, "too_large"),
        (head("GET", "/", headers={f"X-{number}": 1 for number in range(200)}), 431, "too_large"),
        (b"GET /?ticket=hunter two HTTP/1.1 x\r\n\r\n", 400, "malformed_request"),
        (head("GET", "/", headers={"bad name": 1}), 400, "malformed_request"),
        (head("POST", "/v1/players", headers={"Content-Length": -1}), 400, "malformed_request"),
        (head("POST", "/v1/players", headers={"Expect": "more"}), 417, "malformed_request"),
        (head("POST", "/v1/players", headers={"Transfer-Encoding": "rot13"}), 501, "malformed_request"),
    ],
    ids=["line", "header", "headers", "garbage", "name", "length", "expectation", "coding"],
)
def test_what_the_http_parser_refuses_is_a_problem_too(server, request_, status, code):
    reply, problem = send_and_close(server.settings["port"], request_)
    assert (reply.status, reply.headers["Content-Type"]) == (status, "application/problem+json")
    assert (problem["status"], problem["code"]) == (status, code)
    assert reply.headers["X-Request-Id"] in server.log.read_text() and "hunter" not in server.log.read_text()


def test_a_port_in_x_forwarded_for_gives_no_rate_limit_of_its_own(clock):
    service = InMemoryService(clock, rate_limits=True, trusted_proxies=1)
    path = f"/v1/tables/{'0' * 24}/audit"
    status = lambda address: service.client().send("GET", path, headers={"X-Forwarded-For": address}).status_code
    for address in ("192.0.2.1", "[2001:db8::1]"):
        assert 429 in [status(f"{address}:{port}") for port in range(5000, 5050)]
    assert status("192.0.2.2:5000") == status("2001:db8::2") == 404
