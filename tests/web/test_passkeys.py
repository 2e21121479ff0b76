"""Passkeys in Chromium's virtual authenticator, and the addresses at which there are none."""

import re

from playwright.sync_api import expect

from tests.support.oauth import OAuthClient, grants_of
from tests.support.passkeys import PASSKEYS, Passkey

ELSEWHERE = "work only at"


def test_a_passkey_signs_in_on_another_device_with_nothing_typed_through_a_restart(own_server, visit):
    first = visit(f"{own_server.url}/#/account", player := own_server.player("Anna"))
    passkeys = first.with_an_authenticator()
    first.press("Add a passkey")
    first.sees("The passkey is added")
    first.press("Add a passkey")
    first.sees("already has a passkey")
    first.check_screen("account-with-a-passkey")
    first.press("Sign out")
    expect(first.page.locator("dialog[open]")).not_to_contain_text("recovery code")  # the passkey is a way back in
    first.answer("Sign out")
    first.sees("Who is playing?")
    own_server.kill()
    own_server.start()

    second = visit(f"{own_server.url}/#/account")
    second.with_an_authenticator(*passkeys())
    second.press("Use a passkey")
    second.sees("Signed in as Anna")
    assert second.stored()["mazzo.me"]["id"] == player.id
    second.press(re.compile("Remove the passkey"))
    second.answer("Remove")
    second.sees("The passkey is removed")
    first.press("Use a passkey")
    first.sees("It may have been removed")


def test_a_visitor_with_no_passkey_is_told_so(server, visit):
    guest = visit(f"{server.url}/#/sign-in")
    guest.with_an_authenticator()
    guest.press("Use a passkey")
    guest.sees("The browser gave no passkey")


def test_a_recovery_offers_to_end_the_passkeys_and_grants_that_a_thief_may_have_left(server, visit):
    Passkey(server).add_to(player := server.player(), name="Not mine")
    OAuthClient(server).tokens(player)
    guest = visit(f"{server.url}/#/sign-in")
    guest.field("Recovery code or token").fill(player.post("/v1/players/me/recovery-code")["code"])
    guest.press("Sign in")
    guest.sees("The passkey “Not mine”")
    guest.sees("stats.example")
    guest.answer("Sign out those ticked")
    guest.sees("Get a new recovery code?")
    recovered = server.client(guest.stored()["mazzo.me"]["token"])
    assert recovered.get(PASSKEYS)["items"] == grants_of(recovered) == []


def test_a_page_at_another_address_says_so_and_takes_its_account_to_the_right_one(server, visit):
    guest = visit(server.url.replace("localhost", "127.0.0.1") + "/#/account", server.player("Anna"))
    guest.sees(ELSEWHERE)
    guest.misses("Add a passkey")
    guest.origins.append(server.url)
    guest.press("Go there with this account")
    guest.sees("Signed in as Anna")
    guest.follow("Account")
    guest.sees("Add a passkey")


def test_a_page_that_is_not_a_secure_context_says_why_it_has_none(server, visit):
    guest = visit(f"{server.url}/healthz")
    guest.origins.append(plain := "http://cards.example")
    guest.page.route(
        f"{plain}/**",
        lambda route: route.fulfill(response=route.fetch(url=route.request.url.replace(plain, server.url))),
    )
    guest.page.goto(f"{plain}/#/sign-in")
    guest.sees("only on a page whose address starts with https")
    guest.misses("Use a passkey")
    guest.page.unroute_all(behavior="ignoreErrors")
