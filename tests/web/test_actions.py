import re

import pytest
from playwright.sync_api import expect

from tests.support.club import Club


@pytest.fixture
def club(server):
    """Its treasurer owes the other member 10.00."""
    club = Club([server.player("Anna"), server.player("Bea")])
    club.adjust(1000)
    return club


def pay(guest, amount):
    guest.field("Amount in EUR").fill(amount)
    guest.press("Record payment")
    guest.press("Record it")


def let_time_pass(guest, until):
    for _ in range(60):
        guest.page.clock.run_for(3000)
        if guest.page.get_by_text(until).count():
            return
    pytest.fail(f"never shown: {until}")


def test_a_payment_is_asked_about_confirmed_and_cleared(server, visit, club):
    guest = visit(f"{server.url}/#/books/{club.id}", club.members[1])
    guest.field("Amount in EUR").fill("2")
    guest.press("Record payment")
    guest.sees("Anna paid Bea 2.00 EUR.")
    guest.check_screen("question")
    guest.press("Cancel")
    assert club.outstanding() == [-1000, 1000]
    for left in ("8", "6"):
        pay(guest, "2")
        guest.sees(re.compile("Recorded on .*: Anna paid Bea 2.00.EUR"))
        guest.sees(f"Anna pays Bea {left}.00 EUR")
        expect(guest.field("Amount in EUR")).to_have_value("")
    guest.check_screen("confirmed")


def test_a_payment_whose_replies_hang_shows_that_times_out_and_counts_once_after_a_reload(server, visit, club):
    guest = visit(f"{server.url}/#/books/{club.id}", club.members[1])
    guest.page.clock.install()
    guest.page.route("**/payments", lambda route: route.fetch())
    pay(guest, "2")
    guest.sees("Working…")
    guest.check_screen("busy")
    let_time_pass(guest, "It is safe to try again")
    guest.check_screen("no-answer")
    assert club.outstanding() == [-800, 800]
    guest.page.unroute_all(behavior="ignoreErrors")
    guest.page.reload()
    guest.field("Amount in EUR").fill("2")
    guest.press("Record payment")
    guest.sees("If that was your attempt that got no answer, repeating it counts only once.")
    guest.press("Record it")
    guest.sees("Recorded on")
    assert club.outstanding() == [-800, 800]


def test_a_game_that_failed_to_start_goes_on_at_the_same_table(server, visit):
    player = server.player()
    guest = visit(server.url, player)
    guest.page.clock.install()
    guest.page.route("**/seats", lambda route: (route.fetch(), route.abort()))
    guest.press(re.compile("Play Mei"))
    let_time_pass(guest, "It is safe to try again")
    guest.page.unroute_all(behavior="ignoreErrors")
    guest.press(re.compile("Play Mei"))
    guest.awaits_move()
    assert len(player.get("/v1/tables", player="me")["items"]) == 1


def test_refusals_are_worded_for_people(server, visit, club):
    guest = visit(f"{server.url}/#/books/{club.id}", club.members[1])
    pay(guest, "11")
    guest.sees("That is more than the payer owes, or more than the other is owed.")
    guest.field("Paid by").select_option(label="Bea")
    pay(guest, "1")
    guest.sees(re.compile("^Nobody pays themselves"))
    guest.follow("New table in this book")
    guest.field("One stake is worth, in EUR").fill("99999999999")
    guest.press("Create table")
    guest.sees("That amount is too small or too large.")
    guest.page.goto(f"{server.url}/#/tables/{'0' * 24}")
    guest.sees("Ask its players for the invite link.")
    guest.check_screen("not-found")
    server.operator().post(f"/v1/operator/players/{club.members[1].id}/token")
    guest.sees("This device is signed out")
