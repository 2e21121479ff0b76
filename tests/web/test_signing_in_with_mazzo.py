"""OAuth in a browser: the consent page, a stock client, the TypeScript library and the example page."""

import re
from pathlib import Path
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.support.node import CLIENT, LIBRARY, ROOT, run
from tests.support.oauth import EVERY_SCOPE, OAuthClient, end_grants, grants_of, query_of
from tests.support.sites import site

STOCK = "const stock = await import('/stock_client.js');"
WITH_THE_LIBRARY = """
    const { Client, OAuth } = await import("/library.js");
    const oauth = new OAuth(address, "tabs", { storage: localStorage });
    const client = new Client(address, oauth);
    const name = () => client.get("/v1/players/me").then((me) => me.name, (error) => error.code);
"""


@pytest.fixture(scope="module")
def elsewhere(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    run(
        CLIENT / "node_modules/.bin/esbuild",
        LIBRARY / "src/index.ts",
        "--bundle",
        "--format=esm",
        f"--outfile={folder}/built.js",
    )
    stock, example = LIBRARY / "node_modules/oauth4webapi/build/index.js", ROOT / "docs/examples/page.html"
    with site(
        folder / "served",
        oauth4webapi=stock,
        stock_client=Path(__file__).with_name("stock_client.js"),
        page=example,
        library=folder / "built.js",
    ) as url:
        yield url


@pytest.fixture
def arrive(server, visit, elsewhere):
    """A visitor at the other site, whose browser may have this player's account at Mazzo."""

    def arrive(player=None, page=""):
        guest = visit(f"{server.url}/healthz", player)
        guest.origins.append(elsewhere)
        guest.page.goto(f"{elsewhere}/{page}")
        return guest

    return arrive


def script(guest, server, *parts):
    return guest.page.evaluate(f"async (address) => {{ {''.join(parts)} }}", server.url)


def authorize(server, client, scope="play", **changes):
    query = client.request(scope, response_type="code", state="s", **changes)
    return f"{server.url}/oauth/authorize?{urlencode(query)}"


def test_a_stock_client_signs_in_a_newcomer_who_grants_less_and_plays_refreshes_and_revokes(server, arrive, elsewhere):
    guest = arrive()
    guest.page.goto(script(guest, server, STOCK, "return stock.start(address)"))
    guest.sees(f"A program on your computer ({elsewhere.removeprefix('http://')})")
    guest.check_screen("consent-without-an-account")
    guest.field("Your name").fill("Anna")
    guest.press("Continue")
    guest.sees("you would owe what it loses")
    guest.misses("stock")
    guest.check_screen("consent")
    expect(guest.field("See your cards")).to_be_disabled()
    guest.field("Play for stakes").uncheck()
    guest.field("See your books").uncheck()
    guest.press("Allow")
    guest.sees("A site")
    seen = script(guest, server, STOCK, "return stock.finish(address)")
    assert seen == {
        "scope": "read:games read:hands play",
        "moved": True,
        "books": "insufficient_scope",
        "revoked": ["invalid_token", "invalid_grant"],
    }


def test_the_example_page_signs_in_plays_a_deal_with_a_refreshed_token_and_signs_out(server, arrive):
    guest = arrive(player := server.player("Anna"), "page.html")
    guest.field("Server").fill(server.url)
    guest.press("Sign in with Mazzo")
    guest.press("Allow")
    guest.sees("Hello, Anna.")
    guest.page.evaluate("sessionStorage.mazzo = sessionStorage.mazzo.replace('access_token\":\"', '$&expired')")
    guest.page.reload()
    guest.press("Play a deal against bots")
    move, end = guest.page.locator("#moves button").first, guest.page.get_by_text("The table finishes")
    while move.or_(end).first.wait_for() or not end.count():
        move.click()
    assert len(grants_of(player)) == 1
    guest.press("Sign out")
    expect(guest.button("Sign out")).to_be_hidden()
    assert grants_of(player) == []


def test_tabs_that_share_the_librarys_grant_refresh_it_once_and_learn_of_its_end(server, arrive, elsewhere):
    guest = arrive(player := server.player("Anna"))
    guest.page.goto(script(guest, server, WITH_THE_LIBRARY, "return oauth.start(location.href, ['read:games'])"))
    guest.press("Allow")
    guest.sees("A site")
    forged = "return oauth.finish(location.href.replace('iss=http', 'iss=https')).catch((error) => error.code)"
    assert script(guest, server, WITH_THE_LIBRARY, forged) == "invalid_response"
    assert script(guest, server, WITH_THE_LIBRARY, "await oauth.finish(location.href); return oauth.scopes") == [
        "read:games"
    ]
    tabs = [guest, guest.new_tab(elsewhere)]
    ((name, kept),) = ((name, each) for name, each in guest.stored().items() if "renew_at" in each)
    guest.page.evaluate("([name, kept]) => localStorage[name] = JSON.stringify(kept)", [name, kept | {"renew_at": 0}])
    for tab in tabs:
        script(tab, server, WITH_THE_LIBRARY, "window.names = Promise.all([name(), name(), name()])")
    assert [tab.page.evaluate("names") for tab in tabs] == [["Anna"] * 3] * 2
    assert sum(sent.url.endswith("/oauth/token") for tab in tabs for sent in tab.requests) == 2
    end_grants(player)
    assert script(guest, server, WITH_THE_LIBRARY, "return [await name(), oauth.signedIn]") == ["invalid_grant", False]


def test_a_bad_request_is_shown_and_only_a_click_leads_back_and_only_to_a_good_redirect(server, arrive, elsewhere):
    guest, client = arrive(server.player()), OAuthClient(server, redirect=f"{elsewhere}/?from=<b>")
    for redirect in ("javascript:alert(1)", "http://evil.example/<img src=a>"):
        guest.page.goto(authorize(server, client, redirect_uri=redirect))
        guest.sees(f"redirect_uri={redirect}")
        expect(guest.page.locator("main button")).to_have_count(0)
    for changes, button, error in (
        ({"scope": "account"}, "Go back without signing in", "invalid_scope"),
        ({}, "Deny", "access_denied"),
    ):
        guest.page.goto(authorize(server, client, **changes))
        guest.button(button).wait_for()
        guest.page.reload()
        guest.press(button)
        guest.sees("A site")
        assert (
            query_of(guest.page.url).items() >= {"from": "<b>", "error": error, "state": "s", "iss": server.url}.items()
        )


def test_the_consent_page_does_not_open_in_a_frame(server, arrive):
    guest = arrive(server.player())
    address = authorize(server, OAuthClient(server))
    guest.page.set_content(f'<iframe src="{address}"></iframe>')
    assert [frame.url for frame in guest.page.frames[1:]] == ["chrome-error://chromewebdata/"]
    guest.errors[:] = [each for each in guest.errors if "frame-ancestors" not in each]


def test_a_member_links_a_chat_bot_by_its_code_and_ends_its_access(server, visit):
    bot, player = OAuthClient.of_a_new_application(server, "<b>Chat bot</b>"), server.player("Anna")
    denied, codes = bot.post("device", scope="play"), bot.post("device", scope=EVERY_SCOPE)
    guest = visit(denied["verification_uri_complete"], player)
    guest.sees(denied["user_code"])
    guest.press("Deny")
    guest.sees("You have said no")
    assert bot.poll(denied)["error"] == "access_denied"
    guest.page.goto(codes["verification_uri"])
    guest.field("The code that it shows").fill("BBBB-BBBB")
    guest.press("Continue")
    guest.sees("That code is wrong")
    guest.field("The code that it shows").fill(codes["user_code"].lower().replace("-", ""))
    guest.press("Continue")
    for text in ("<b>Chat bot</b> asks", "If somebody sent it to you", "Your seat will tell the other players"):
        guest.sees(text)
    guest.check_screen("device-consent")
    guest.field("Play for stakes").uncheck()
    guest.field("See your books").uncheck()
    guest.press("Allow")
    guest.sees("You have let it in")
    tokens = bot.poll(codes, external_id="anna")
    assert tokens["scope"] == "read:games read:hands play"
    guest.follow("Account")
    expect(guest.page.locator(".grants li")).to_contain_text(re.compile("Chat bot.*Your cards.*Play with no stakes"))
    guest.check_screen("account-with-a-grant")
    guest.press(re.compile("End the access"))
    guest.answer("End it")
    guest.sees("The access has ended")
    assert not bot.works(tokens)


def test_a_browser_offers_no_more_than_its_own_token_has(server, visit):
    player, address = server.player(), authorize(server, OAuthClient(server), "play money")
    guest = visit(address, server.device(player, "play", "account", reads=[]))
    guest.sees("stats.example asks")
    guest.misses("Play for stakes")
    limited = visit(address, server.device(player, "play", reads=[]))
    limited.sees("signed in with a limited link")
    expect(limited.button("Allow")).to_have_count(0)
    limited.follow("Account")
    limited.press("Sign out")
    limited.answer("Sign out")
    limited.sees("Who is playing?")
