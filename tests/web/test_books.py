import re
import zipfile

import pytest
from playwright.sync_api import expect

from service.features.books.aggregate import Books
from tests.support.club import Club
from tests.support.histories import own_book
from tests.support.server import Server, mazzo
from tests.support.stuck_books import BACKUP, StuckBook


@pytest.fixture
def club(server):
    return Club([server.player(name) for name in ("Anna", "Bea", "Carla")])


@pytest.fixture
def at_the_book(server, visit, club):
    return lambda member: visit(f"{server.url}/#/books/{club.id}", club.members[member])


def confirm(visitor, button, answer=None):
    visitor.press(button)
    visitor.answer(answer or button)


def test_a_game_played_elsewhere_is_approved_from_the_lobby_paid_and_disputed(server, visit, club, at_the_book):
    bea, carla = at_the_book(1), visit(server.url, club.members[2])
    bea.follow("Add a game")
    for label, typed in (("Description", "Kitchen"), ("When", "2025-12-24"), ("Bea won", "3"), ("Carla lost", "2.5")):
        bea.field(label).fill(typed)
    bea.press("Propose")
    bea.sees("That is 0.50 EUR more won than lost.")
    bea.check_screen("outside-game")
    bea.field("Carla lost").fill("3")
    confirm(bea, "Propose", "Propose it")
    bea.sees("Proposed. It waits for Carla.")
    carla.page.reload()
    carla.follow(re.compile("1 to approve"))
    carla.sees("Played on 24 Dec 2025")
    carla.check_screen("proposal")
    confirm(carla, "Approve", "Approve it")
    confirm(carla, "I have paid", "Ask")
    carla.sees("To be confirmed")
    confirm(bea, "Approve", "Approve it")
    carla.sees("Everybody is square.")

    carla.page.locator(".statement li", has_text="Kitchen").get_by_role("button", name="Dispute").click()
    carla.field("What is wrong with it?").fill("A misdeal")
    carla.check_screen("dispute")
    carla.press("Dispute it")
    bea.sees("Disputed")
    bea.sees("To undo “Game played elsewhere: Kitchen”")
    bea.sees("Approved by Carla")
    bea.check_screen("disputed")
    confirm(bea, "Reject", "Reject it")
    carla.sees("Rejected by Bea")
    carla.field("From").fill("2025-01-01")
    carla.sees("Closing")
    carla.check_screen("statement")
    carla.follow("Books")
    carla.sees("You are square")


def test_the_treasurer_runs_the_book_and_a_removed_member_can_still_settle(server, visit, club, at_the_book):
    club.adjust(500)
    anna, bea = at_the_book(0), at_the_book(1)
    anna.follow("Members")
    leaked = anna.field("Invite link").input_value()
    confirm(anna, "Get a new link")
    expect(anna.field("Invite link")).not_to_have_value(leaked)
    stranger = visit(leaked, server.player())
    stranger.sees("That invite link does not work.")
    anna.field("Highest stake").fill("0.5")
    anna.field("Always need").check()
    confirm(anna, "Save", "Turn it on")
    anna.sees("A stake is at most 0.50 EUR.")
    anna.check_screen("members")
    confirm(anna, "Close to newcomers")
    anna.sees("Closed to newcomers.")
    confirm(anna, "Remove: Bea", "Remove")
    bea.sees("You are no longer a member of this book. You are owed 5.00 EUR.")
    bea.misses("Carla")
    bea.check_screen("former-member")
    confirm(bea, "Mark as paid", "Record it")
    bea.sees("You are square")
    bea.sees("Anna paid Bea 5.00 EUR")
    confirm(anna, "Leave this book")
    anna.sees("Make another member the treasurer first.")
    confirm(anna, "Make treasurer: Carla", "Make treasurer")
    anna.sees("Carla is the treasurer.")
    confirm(anna, "Leave this book")
    anna.sees("You have left the book.")


def test_the_audit_and_every_download(club, at_the_book):
    club.concede(*club.members[:2], 5)
    club.posted()
    guest, files = at_the_book(2), {}
    for button in ("Download spreadsheet", "Download the bundle", "Download a receipt"):
        with guest.page.expect_download() as download:
            guest.press(button)
        files[download.value.suggested_filename.rpartition(".")[2]] = download.value.path()
        guest.follow("Audit")
    guest.sees("At 1 table the server could have chosen the deals.")
    guest.check_screen("book-audit")
    assert len(zipfile.ZipFile(files["zip"]).namelist()) == 2 and zipfile.is_zipfile(files["xlsx"])
    assert club.id in files["json"].read_text()


def test_a_book_of_points_is_opened_and_closed(server, visit):
    guest = visit(f"{server.url}/#/books", server.player())
    guest.field("Name").fill("Family")
    guest.field("Currency").select_option(label="Points, no money")
    guest.press("Open book")
    guest.sees("0 points")
    guest.misses("XXX")
    guest.follow("Members")
    guest.press("Close this book")
    guest.check_screen("close-book")
    guest.answer("Close this book")
    guest.sees("The book is closed.")
    guest.misses("Family")


def test_a_closed_book_says_so_and_takes_no_disputes(server, visit, club):
    anna, bea, carla = club.members
    club.adjust(5)
    bea.post(f"{club.path}/payments", club.read()["transfers"][0])
    for each in (bea, carla):
        each.delete(f"{club.path}/members/{each.id}")
    guest = visit(f"{server.url}/#/books/{club.id}", bea)
    guest.sees("You are no longer a member of this book.")
    expect(guest.button("Dispute").first).to_be_visible()
    anna.delete(club.path)
    guest.sees("This book is closed")
    guest.sees("an adjustment of 5")
    expect(guest.button("Dispute")).to_have_count(0)
    guest.misses("Record payment")
    guest.check_screen("closed-book")


def test_members_mend_books_that_name_a_deleted_account(tmp_path, visit):
    server = Server(tmp_path)
    assert mazzo("restore", BACKUP, "--data", server.data).returncode == 0
    with server:
        book = StuckBook(server, "treasurer")
        bruno = visit(f"{server.url}/#/books/{book.id}", book.bruno)
        bruno.sees("This book needs a treasurer")
        bruno.check_screen("take-over")
        confirm(bruno, "Become the treasurer")
        bruno.sees("You are the treasurer.")
        bruno.misses("This book needs a treasurer")
        assert book.read()["treasurer"] == book.bruno.id

        for name in ("owed", "owing"):
            book = StuckBook(server, name)
            bruno = visit(f"{server.url}/#/books/{book.id}", book.bruno)
            bruno.sees("deleted account")
            expect(bruno.button("Write off")).to_be_visible()
            expect(bruno.button(re.compile("Approve|Dispute|I have paid"))).to_have_count(0)
            bruno.check_screen(f"deleted-{name}")
            bruno.press("Write off")
            bruno.check_screen(f"write-off-{name}")
            bruno.press("Write it off")
            bruno.sees("Everybody is square.")
            bruno.sees("Written off: the account was deleted")


def test_many_books_come_in_pages_and_the_oldest_still_asks_for_approval(server, visit, club):
    anna, bea, _ = club.members
    club.propose(anna, {anna: 1, bea: -1})
    for _ in range(21):
        own_book(server.container[Books], {anna.id: -100, bea.id: 100})
    lobby = visit(server.url, bea)
    lobby.sees("1 to approve")
    books = visit(f"{server.url}/#/books", bea)
    books.sees("In all, you are owed 21.00 EUR")
    books.misses("1 to approve")
    books.check_screen("many-books")
    books.press("Older books")
    books.sees("1 to approve")
    books.misses("Older books")


def test_a_part_payment_marks_only_its_part_and_a_repeat_is_warned_of(club, at_the_book):
    club.adjust(3320)
    club.members[0].ok("PATCH", club.path, {"needs_consent": True})
    anna = at_the_book(0)
    anna.field("Amount in EUR").fill("10")
    confirm(anna, "Record payment", "Ask")
    anna.sees("Of that, 10.00 EUR is to be confirmed")
    anna.press("I have paid")
    anna.sees("Anna paid Bea 23.20 EUR. It counts")
    anna.misses("a second time")
    anna.answer("Cancel")
    anna.field("Amount in EUR").fill("10")
    anna.press("Record payment")
    anna.sees("The same is already waiting for approval.")
    anna.answer("Cancel")
    club.approve(club.members[0].get(f"{club.path}/proposals", status="open")["items"][0])
    anna.press("Record payment")
    anna.sees("The same was entered on")
    anna.answer("Cancel")

    club.approve(club.propose(club.members[1], {club.members[1]: 300, club.members[2]: -300}))
    anna.follow("Add a game")
    for label, typed in (("Description", "Kitchen"), ("Bea won", "3"), ("Carla lost", "3")):
        anna.field(label).fill(typed)
    anna.press("Propose")
    anna.sees("The same was entered on")


def test_settings_keep_what_another_device_changed_or_ask(club, at_the_book):
    change = lambda **body: club.members[0].ok("PATCH", club.path, body)
    anna = at_the_book(0)
    anna.follow("Members")
    anna.field("Highest stake").fill("5")
    change(name="Renamed")
    anna.press("Save")
    anna.sees("Saved.")
    assert (club.read()["name"], club.read()["max_stake"]) == ("Renamed", 500)
    anna.field("Highest stake").fill("7")
    change(max_stake=900)
    anna.press("Save")
    expect(anna.page.locator("dialog[open]")).to_contain_text("A stake is at most 9.00 EUR.")
    anna.answer("Cancel")
    assert club.read()["max_stake"] == 900


def test_a_dispute_and_its_reversal_name_their_line(club, at_the_book):
    club.adjust(5)
    bea = at_the_book(1)
    bea.press("Dispute")
    expect(bea.page.locator("dialog[open]")).to_contain_text("“Adjustment: an adjustment of 5” (")
    bea.answer("Cancel")
    line = club.lines()[0]
    for amount in range(6, 56):
        club.adjust(amount)
    club.approve(club.dispute(club.members[1], line))
    at_the_book(1).sees("Undoes “Adjustment: an adjustment of 5” (")


def test_a_new_book_needs_consent_and_its_invitation_names_it_to_a_newcomer(server, visit):
    anna = visit(f"{server.url}/#/books", player := server.player("Anna"))
    anna.field("Name").fill("Family")
    anna.press("Open book")
    newcomer = visit(anna.field("Invite link").input_value())
    assert player.get("/v1/books")["items"][0]["needs_consent"]
    newcomer.sees("An invitation to “Family”")
    newcomer.sees("This book has 1 member, and is kept in EUR by Anna.")
    newcomer.check_screen("book-invitation")
    newcomer.field("Your name").fill("Bea")
    newcomer.press("Join the book")
    newcomer.sees("Everybody is square.")
