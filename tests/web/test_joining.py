import pytest
from playwright.sync_api import expect

from tests.support.club import Club
from tests.support.play import duel
from tests.support.server import Server


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("private"), private="on") as running:
        yield running


def invitation(server):
    return server.operator().post("/v1/operator/invitations", {})


def member(server, name):
    joined = server.client().post(
        "/v1/players", {"name": name}, headers={"Registration-Key": invitation(server)["code"]}
    )
    return server.client(joined["token"], joined["id"])


def test_an_invitation_leaves_the_address_outlasts_a_reload_and_works_once(club, visit):
    link = club.url + invitation(club)["path"]
    guest = visit(link)
    guest.sees("You are invited")
    assert guest.page.url == f"{club.url}/#/join"
    guest.page.reload()
    guest.field("Your name").fill("Mazzo Operator")
    guest.press("Join")
    guest.sees("That name could pass for the server's own.")
    guest.check_screen("join")
    guest.field("Your name").fill("Anna")
    guest.press("Join")
    guest.sees("Welcome, Anna")
    assert guest.page.evaluate("sessionStorage.length") == 0

    late = visit(link)
    late.press("Join")
    late.sees("That invitation has been used, or has expired.")
    late.check_screen("join-spent")
    late.field("Invitation link").fill(club.url + invitation(club)["path"])
    late.field("Your name").fill("Bruno")
    late.press("Continue")
    late.sees("Welcome, Bruno")


def test_an_invitation_does_not_replace_an_account_unasked(club, visit):
    anna, link = member(club, "Anna"), club.url + invitation(club)["path"]
    guest = visit(link, anna)
    guest.sees("already signed in as Anna")
    guest.press("Keep this account")
    guest.sees("Welcome, Anna")
    guest.page.goto(link)
    guest.press("Sign out, and make a new account")
    guest.answer("Sign out anyway")
    guest.field("Your name").fill("Bea")
    guest.press("Join")
    guest.sees("Welcome, Bea")


def test_a_link_leads_through_the_gate_to_its_table_or_book(club, visit):
    anna, bruno = member(club, "Anna"), member(club, "Bruno")
    sitting, book = duel([anna, bruno]), Club([anna], name="Thursdays")
    guest, refused = visit(sitting.page()), []
    guest.page.on("response", lambda reply: reply.status < 400 or refused.append(reply.url))
    guest.page.reload()
    guest.sees("This server is private")
    guest.check_screen("gate")
    assert refused == []
    guest.field("Recovery code or token").fill(bruno.token)
    guest.press("Sign in")
    expect(guest.page.locator(".board")).to_be_visible()

    newcomer = visit(f"{club.url}/#/books/{book.id}?invite={book.read()['invite']}")
    newcomer.sees("This server is private")
    waiting = newcomer.new_tab(sitting.page())
    waiting.sees("This server is private")
    newcomer.page.goto(club.url + invitation(club)["path"])
    newcomer.press("Join")
    newcomer.press("Join the book")
    newcomer.sees("New table in this book")
    waiting.sees("Watching")
