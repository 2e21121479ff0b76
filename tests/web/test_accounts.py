import re

from playwright.sync_api import expect

from tests.support.club import Club
from tests.support.play import Sitting, duel

ME = "/v1/players/me"


def test_a_link_signs_another_device_in_once_and_the_first_can_end_it(server, visit):
    desk = visit(f"{server.url}/#/account", server.player("Anna"))
    desk.press("Sign in on another device")
    link = desk.field("Sign-in link").input_value()
    desk.check_screen("sign-in-link")
    phone = visit(link)
    phone.sees("Welcome, Anna")
    assert "code" not in phone.page.url
    visit(link).sees("wrong, too old or already used")
    desk.press("Done")
    desk.sees("Chrome on Linux")
    desk.check_screen("account")
    desk.press("End Chrome on Linux")
    desk.press("End it")
    phone.sees("This device is signed out")
    phone.misses("Welcome")
    phone.check_screen("signed-out")
    phone.press("Go on without it")
    phone.follow("Sign in")
    phone.sees("Who is playing?")


def test_an_applications_link_opens_its_table_and_asks_before_it_replaces_an_account(server, visit):
    anna, user = server.player("Anna"), server.player_of(server.application())
    sitting = duel([user, server.player()], visibility="private", name="Friday cup")
    link = lambda: server.url + user.post("/v1/sign-in-codes", {"table": sitting.id, "scopes": ["play"]})["path"]
    guest = visit(link(), anna)
    guest.sees("Sign out of Anna, to use their user?")
    guest.press("Cancel")
    guest.sees("Welcome, Anna")
    guest.page.goto(link().replace("code=", "code=0"))
    guest.sees("wrong, too old or already used")
    assert guest.stored()["mazzo.me"]["id"] == anna.id and user.get(f"{ME}/tokens")["items"] == []
    guest.page.goto(link())
    guest.press("Sign out anyway")
    guest.press("Rock")
    guest.sees("their user plays through Chat bot, which can see their cards.")
    guest.sees("Friday cup")
    guest.follow("Account")
    guest.sees("signed in with a limited link")


def test_a_token_for_a_bot_has_only_what_was_ticked(server, visit):
    guest = visit(f"{server.url}/#/account", player := server.player())
    guest.field("Its name").fill("My bot")
    guest.field("It ends").select_option(label="In a week")
    guest.press("Make the token")
    assert server.client(guest.field("The new token").input_value()).get(ME)["id"] == player.id
    listed = player.get(f"{ME}/tokens")["items"][-1]
    assert (listed["name"], listed["scopes"], listed["reads"]) == ("My bot", ["play"], ["games", "hands"]) and listed[
        "expires_at"
    ]
    guest.check_screen("new-token")


def test_a_recovery_code_is_offered_with_the_first_table_and_before_the_last_sign_out(server, visit):
    guest = visit(server.url, player := server.player("Anna"))
    guest.sees("You have not sat down yet.")
    guest.misses("A recovery code gets them back")
    player.post("/v1/tables", {"game": "mei"})
    guest.sees("A recovery code gets them back")
    guest.check_screen("recovery-offer")
    guest.press("Get a recovery code")
    guest.press("Cancel")  # a code that was not saved is as good as none
    guest.press("Not now")
    guest.follow("Account")
    guest.press("Sign out")
    guest.sees("You will lose it for good")
    guest.check_screen("last-sign-out")
    guest.press("Get a recovery code first")
    code = guest.page.get_by_role("textbox", name="Recovery code").input_value()
    guest.check_screen("recovery-code")
    guest.press("I have saved it. Sign out")
    guest.sees("Signed out.")
    guest.field("Recovery code or token").fill(f"{code[:30]} {code[30:]}")
    assert player.refused("GET", ME) == (401, "unauthenticated") and guest.stored() == {}
    guest.press("Sign in")
    guest.sees("The one that you typed is used up.")
    guest.answer("Cancel")
    guest.sees("You have none.")
    assert guest.stored()["mazzo.me"]["id"] == player.id


def test_an_account_is_deleted_once_it_is_square_and_has_handed_over_its_book(server, visit):
    club = Club(server.players(2))
    treasurer, other = club.members
    club.adjust(5)
    guest = visit(f"{server.url}/#/account", treasurer)

    def delete(outcome):
        guest.press("Delete my account")
        guest.press("Delete it for good")
        guest.sees(outcome)

    guest.press("Delete my account")
    guest.sees("first make one of them the treasurer")
    guest.check_screen("delete-account")
    guest.page.keyboard.press("Escape")
    delete("You still owe or are owed money in a book.")
    other.post(f"{club.path}/payments", club.read()["transfers"][0])
    delete("You are the treasurer of a book that has other members.")
    guest.check_screen("still-treasurer")
    treasurer.ok("PATCH", club.path, {"treasurer": other.id})
    delete("Your account is deleted.")
    assert guest.stored() == {}


def test_kept_seats_are_invitations_that_are_taken_or_declined_and_the_host_can_cancel(server, visit):
    club = Club([server.player(name) for name in ("Anna", "Bea", "Carla")])
    host = visit(f"{server.url}/#/new?book={club.id}", club.members[0])
    host.field("Table name").fill("Friday")
    for name in ("Bea", "Carla"):
        host.page.get_by_role("checkbox", name=name).check()
    host.check_screen("new-table-in-a-book")
    host.press("Create table")
    host.sees("Kept for Bea")
    bea, carla = (visit(server.url, member) for member in club.members[1:])
    bea.sees("From Anna")
    bea.check_screen("invitations")
    for guest in (bea, carla):
        guest.follow("Friday: Mediatore")
    bea.button("Decline").wait_for()
    bea.check_screen("invited")
    bea.press("Sit down")
    carla.press("Decline")
    carla.press("Decline it")
    host.sees("is declined")
    expect(host.page.get_by_text("Free seat")).to_have_count(2)
    host.press("Cancel this table")
    host.press("Cancel the table")
    bea.sees("its creator cancelled it")
    bea.check_screen("cancelled")


def test_rematch_brings_both_players_to_one_table(server, visit):
    sitting = Sitting(server.players(4))
    sitting.players[3].delete(f"{sitting.path}/seats/me")
    first, second = (visit(sitting.page(), player) for player in sitting.players[:2])
    first.button("Rematch").wait_for()
    first.check_screen("rematch")
    first.press("Rematch")
    second.sees("Your seat is kept")
    second.press("Rematch")
    for guest in (first, second):
        guest.sees("Kept for player 2")
    assert first.page.url == second.page.url != sitting.page()
    expect(first.page.get_by_text(re.compile("^Kept for"))).to_have_count(1)  # the one who left has none


def test_the_docs_page_sends_the_header_that_names_a_player(server, page):
    user = server.player_of(server.application())
    page.goto(f"{server.url}/docs")
    page.get_by_role("button", name="Authorize").first.click()
    page.get_by_label("auth-bearer-value").fill(user.token)
    page.get_by_role("button", name="Apply credentials").click()
    page.get_by_role("button", name="Close", exact=True).last.click()
    page.get_by_placeholder("Filter by tag").fill("players")
    page.get_by_text("Who am I?").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_placeholder("Mazzo-Player").fill(user.id)
    with page.expect_response("**/v1/players/me") as called:
        page.get_by_role("button", name="Execute").click()
    assert called.value.json()["id"] == user.id


def test_a_new_table_finds_friends_by_name_and_keeps_their_seats(server, visit):
    me, *others = (server.player(name) for name in ("Anna", "Nicolò", "Bea", *(f"Member {n}" for n in range(6))))
    Club([me, *others])
    guest = visit(f"{server.url}/#/new", me)
    guest.sees("There are more.")
    for typed, name in (("nicolo", "Nicolò"), ("BEA", "Bea")):
        guest.field("Find a friend by name").fill(typed)
        guest.page.keyboard.press("Enter")
        guest.page.get_by_role("checkbox", name=name).check()
    guest.field("Find a friend by name").fill("Zoe")
    guest.sees("Nobody by that name")
    guest.check_screen("new-table-with-friends")
    guest.press("Create table")
    guest.sees("Kept for Bea")
    assert others[0].get("/v1/tables", invited="me")["items"][0]["reserved"] == [
        me.id,
        others[0].id,
        others[1].id,
        None,
    ]


def test_a_token_for_a_statistics_site_reads_only_games(server, visit):
    guest = visit(f"{server.url}/#/account", player := server.player())
    guest.field("Its name").fill("Statistics")
    guest.field("Play with no stakes").uncheck()
    guest.field("See your cards").uncheck()
    guest.press("Make the token")
    guest.answer("Done")
    made = player.get("/v1/players/me/tokens")["items"][-1]
    assert (made["scopes"], made["reads"]) == ([], ["games"])
