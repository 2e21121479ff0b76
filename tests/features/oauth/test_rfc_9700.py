"""Each point of RFC 9700 that applies to this server. A test's docstring names its sections."""

from base64 import b64encode
from urllib.parse import urlencode

import pytest

from domain.account.grants import REFRESH_LASTS
from tests.support.oauth import REDIRECT, OAuthClient, grants_of, query_of

pytestmark = pytest.mark.usefixtures("uncached")

ISSUER = "http://localhost:8000"
FORM = {"Content-Type": "application/x-www-form-urlencoded"}


@pytest.fixture(params=["public", "application"])
def client(request, service):
    return OAuthClient(service) if request.param == "public" else OAuthClient.of_a_new_application(service)


def ask(client, **changes):
    """What the consent page learns of an authorization request."""
    query = client.request(**{"response_type": "code", "state": "s", **changes})
    return client.service.client().send("GET", "/v1/oauth/request", **query)


def is_never_followed(client, **changes):
    page = client.service.client().send("GET", "/oauth/authorize", **client.request(response_type="code", **changes))
    assert (page.status_code, page.history) == (200, []) and "Location" not in page.headers
    consent = client.service.player().send("POST", "/v1/oauth/consents", client.request(**changes))
    return consent.status_code == ask(client, **changes).status_code == 422


@pytest.mark.parametrize(
    "redirect",
    [
        f"{REDIRECT}/",
        f"{REDIRECT}?a",
        f"{REDIRECT}/../evil",
        REDIRECT.upper(),
        "https://stats.example.evil.example/back",
        None,
    ],
)
def test_an_applications_redirect_is_matched_exactly(service, redirect):
    """2.1, 4.1.3"""
    assert is_never_followed(OAuthClient.of_a_new_application(service), redirect_uri=redirect)


@pytest.mark.parametrize(
    "redirect",
    [
        *(
            "http://stats.example/",
            "http://localhost.evil.example/",
            "http://127.0.0.1@evil.example/",
            "//stats.example",
        ),
        *(
            "https://stats.example@evil.example/",
            "https://evil.example\\@stats.example/",
            "https://evil.example\\.a.it",
        ),
        *("https://stats.example/#a", "https://stаts.example/", "https://%73tats.example/", "https://a.it:99999/"),
        *("javascript:alert(1)", "data:text/html,a", "file:///a", "myapp://back", " https://a.it", "https://a.it\n"),
        *("a.b://[/", "https://[1]/", "https://[:::]/", "https://a.it/" + "a" * 1000, "", None),
    ],
)
def test_a_public_clients_redirect_is_encrypted_or_local_and_names_one_host(service, redirect):
    """2.1, 2.6, 4.1.3"""
    assert is_never_followed(OAuthClient(service), redirect_uri=redirect)


@pytest.mark.parametrize(
    ("redirect", "kind", "name"),
    [
        ("https://Stats.Example:443/back?a=b", "site", "stats.example"),
        ("https://stats.example:8443", "site", "stats.example:8443"),
        ("http://127.0.0.1:4321/", "loopback", "127.0.0.1:4321"),
        ("http://[::1]/", "loopback", "[::1]"),
        ("com.example.app:/back", "native", "com.example.app"),
    ],
)
def test_a_public_client_is_shown_by_its_redirect_and_cannot_pass_for_anybody(service, redirect, kind, name):
    """4.15"""
    player = service.player()
    client = OAuthClient(service, id=player.id, redirect=redirect)
    assert ask(client).json()["client"] == {"kind": kind, "name": name}
    assert client.works(client.tokens(player)) and grants_of(player)[0]["client"] == {"kind": kind, "name": name}


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"response_type": "token"}, "unsupported_response_type"),
        ({"response_type": "code token"}, "unsupported_response_type"),
        ({"response_type": None}, "invalid_request"),
        ({"code_challenge": None, "code_challenge_method": None}, "invalid_request"),
        ({"code_challenge_method": "plain"}, "invalid_request"),
        ({"code_challenge_method": None}, "invalid_request"),
        ({"code_challenge": "short"}, "invalid_request"),
        ({"scope": "play account"}, "invalid_scope"),
    ],
)
def test_only_the_code_flow_with_s256_is_offered_and_an_error_waits_for_a_click(client, changes, error):
    """2.1.1, 2.1.2, 4.8.2, 4.11.2"""
    asked = ask(client, **changes).json()
    assert asked["error"] == error and asked["deny_to"].startswith(f"{REDIRECT}?")
    assert query_of(asked["deny_to"]).items() >= {"error": error, "state": "s", "iss": ISSUER}.items()
    if "response_type" not in changes:
        refusal = client.service.player().refused("POST", "/v1/oauth/consents", client.request(**changes))
        assert refusal == (422, "invalid_request")


@pytest.mark.parametrize("grant_type", ["password", "client_credentials", "implicit", "é"])
def test_no_other_grant_is_offered(client, grant_type):
    """2.4"""
    assert client.post("token", grant_type=grant_type, username="a", password="b")["error"] == "unsupported_grant_type"


def test_every_answer_names_its_issuer_and_keeps_the_state(client):
    """2.1, 4.4.2, 4.7"""
    state = "a&b=c #é+%41"
    given = client.service.player().post("/v1/oauth/consents", client.request(state=state))["redirect_to"]
    assert query_of(given) == {"code": query_of(given)["code"], "state": state, "iss": ISSUER} and "#" not in given
    denied = query_of(ask(client, state=state).json()["deny_to"])
    assert (denied["error"], denied["state"], denied["iss"]) == ("access_denied", state, ISSUER)


def test_the_metadata_comes_from_the_setting_and_never_from_headers(lifelike):
    """2.1.1, 2.6, 4.13"""
    service = lifelike(public_url="https://cards.example/mazzo/", trusted_proxies=1)
    forged = {"Host": "evil.example", "X-Forwarded-Host": "evil.example", "X-Forwarded-Proto": "http"}
    metadata = service.client().get("/.well-known/oauth-authorization-server", headers=forged)
    assert (metadata["issuer"], metadata["code_challenge_methods_supported"]) == (
        "https://cards.example/mazzo",
        ["S256"],
    )
    assert metadata["token_endpoint"] == "https://cards.example/mazzo/oauth/token"
    assert "none" in metadata["token_endpoint_auth_methods_supported"]
    codes = OAuthClient(service).post("device", headers=forged)
    assert codes["verification_uri"] == "https://cards.example/mazzo/oauth/device"


def test_nothing_is_granted_where_the_public_address_is_not_encrypted(lifelike):
    """2.6"""
    client = OAuthClient(lifelike(public_url="http://cards.example"))
    assert is_never_followed(client)
    assert {client.post(each)["error"] for each in ("token", "device", "revoke")} == {"insecure_transport"}


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"code_verifier": "a" * 43}, "invalid_grant"),
        ({"code_verifier": None}, "invalid_request"),
        ({"redirect_uri": f"{REDIRECT}/"}, "invalid_grant"),
        ({"redirect_uri": None}, "invalid_grant"),
        ({"client_id": "another", "client_secret": None}, "invalid_grant"),
    ],
)
def test_a_code_works_only_for_its_own_client_redirect_and_verifier(client, changes, error):
    """2.1.1, 4.5, 4.8"""
    code = client.code(client.service.player())
    assert client.redeem(code, **changes)["error"] == error
    assert client.works(client.redeem(code))


def test_a_code_lasts_a_minute_and_its_second_use_ends_what_it_gave(client):
    """4.2.4, 4.3.1"""
    player = client.service.player()
    early, late = client.code(player), client.code(player)
    client.service.wait(59.5)
    tokens = client.refresh(client.redeem(early))
    client.service.wait(0.5)
    assert client.redeem(late)["error"] == "invalid_grant" and client.works(tokens)
    assert client.redeem(early)["error"] == client.refresh(tokens)["error"] == "invalid_grant"
    assert not client.works(tokens) and grants_of(player) == []


def test_an_application_must_prove_itself(service):
    """2.5"""
    client, other = OAuthClient.of_a_new_application(service), service.application()
    code = client.code(service.player())
    for secret in (None, "", other.token):
        assert client.redeem(code, client_secret=secret)["error"] == "invalid_client"
        assert client.post("device", client_secret=secret)["error"] == "invalid_client"
    basic = {"Authorization": "Basic " + b64encode(f"{client.key.id}:{client.key.token}".encode()).decode()}
    tokens = client.redeem(code, headers=basic, client_id=None, client_secret=None)
    assert client.refresh(tokens, client_secret=None)["error"] == "invalid_client" and client.works(tokens)
    assert OAuthClient(service).post("device", client_secret="made up")["error"] == "invalid_client"


def test_the_consent_page_cannot_be_framed_read_or_traced(service):
    """2.6, 4.2.4, 4.16"""
    for path in ("/oauth/authorize", "/oauth/device", "/"):
        headers = service.client().send("GET", path, headers={"Origin": "https://evil.example"}).headers
        assert (headers["X-Frame-Options"], headers["Referrer-Policy"]) == ("DENY", "no-referrer")
        assert (
            "default-src 'none'" in (policy := headers["Content-Security-Policy"])
            and "frame-ancestors 'none'" in policy
        )
        assert ("Access-Control-Allow-Origin" in headers) == (path != "/oauth/authorize")


def test_secrets_are_taken_from_no_address_and_kept_by_no_cache(client):
    """4.3.2"""
    anybody, tokens = client.service.client(), client.tokens(client.service.player())
    assert anybody.refused("GET", "/v1/players/me", access_token=tokens["access_token"]) == (401, "unauthenticated")
    form = {**client.identity, "grant_type": "refresh_token", "refresh_token": tokens["refresh_token"]}
    assert anybody.send("POST", "/oauth/token", headers=FORM, **form).status_code == 400
    assert anybody.send("GET", "/oauth/token", **form).status_code == 405
    reply = anybody.send("POST", "/oauth/token", data=form, headers={"Origin": "https://stats.example"})
    assert (reply.headers["Cache-Control"], reply.headers["Access-Control-Allow-Origin"]) == ("no-store", "*")


def test_a_repeated_parameter_is_refused(service):
    """4.1.1"""
    client = OAuthClient(service)
    twice = urlencode(client.request(response_type="code")) + "&redirect_uri=https://evil.example"
    assert service.client().refused("GET", f"/v1/oauth/request?{twice}") == (422, "invalid_request")
    assert client.redeem([client.code(service.player())] * 2)["error"] == "invalid_request"


def test_an_access_token_lasts_an_hour_and_has_no_more_than_was_granted(client):
    """2.3"""
    tokens = client.tokens(client.service.player(), "read:books play")
    assert (tokens["expires_in"], tokens["token_type"], tokens["scope"]) == (3600, "Bearer", "read:books play")
    assert client.refresh(tokens, scope="money")["error"] == "invalid_scope"
    less = client.refresh(tokens, scope="read:hands")
    assert client.service.client(less["access_token"]).refused("GET", "/v1/books") == (403, "insufficient_scope")
    tokens = client.refresh(less)
    assert tokens["scope"] == "read:books play"
    client.service.clock.step(3599.999)
    assert client.works(tokens)
    client.service.clock.step(0.001)
    assert not client.works(tokens) and client.works(client.refresh(tokens))


def test_no_kind_of_token_or_code_passes_for_another(client):
    """4.6, 4.9"""
    player = client.service.player()
    code, tokens = client.code(player), client.tokens(player)
    assert not any(client.works({"access_token": each}) for each in (code, tokens["refresh_token"]))
    for each in (code, tokens["access_token"], player.token):
        assert client.refresh({"refresh_token": each})["error"] == "invalid_grant"
        assert client.service.client().refused("POST", "/v1/sessions", {"code": each}) == (401, "unauthenticated")
    assert client.works(tokens)


@pytest.mark.parametrize("first_use", ["access", "refresh"])
def test_a_refresh_token_works_until_its_successors_are_used_and_then_ends_the_grant(client, first_use):
    """2.2.2, 4.14.2"""
    first = client.tokens(player := client.service.player())
    lost, second = client.refresh(first), client.refresh(first)
    assert not client.works(lost) and client.works(first)
    newest = client.refresh(second) if first_use == "refresh" else second
    assert first_use == "refresh" or client.works(second)
    assert client.refresh(first)["error"] == client.refresh(newest)["error"] == "invalid_grant"
    assert not any(map(client.works, (first, second, newest))) and grants_of(player) == []


def test_a_successor_that_was_replaced_ends_the_grant(client):
    """4.14.2: a thief has used the old token, after the client did."""
    first = client.tokens(client.service.player())
    clients, thiefs = client.refresh(first), client.refresh(first)
    assert client.refresh(clients)["error"] == "invalid_grant" and not client.works(thiefs)


def test_only_a_holder_of_a_refresh_token_can_end_its_grant_by_reuse(client):
    """4.14.2"""
    tokens = client.tokens(player := client.service.player())
    for forged in (f"{player.id}.{grants_of(player)[0]['id']}.a", f"{tokens['access_token']}.a", f"{player.id}."):
        assert client.refresh({"refresh_token": forged})["error"] == "invalid_grant"
    assert OAuthClient(client.service, id="another").refresh(tokens)["error"] == "invalid_grant"
    assert client.works(client.refresh(tokens))


def test_a_refresh_token_that_is_not_used_expires(client):
    """4.14.2"""
    tokens = client.tokens(player := client.service.player())
    client.service.clock.step(REFRESH_LASTS / 1000 - 1)
    assert client.works(tokens := client.refresh(tokens))
    client.service.clock.step(REFRESH_LASTS / 1000)
    assert client.refresh(tokens)["error"] == "invalid_grant" and grants_of(player) == []
