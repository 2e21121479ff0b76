"""An account that is recovered, renamed or deleted, and replies that are lost on the way."""

from playwright.sync_api import expect

ME = "/v1/players/me"


def lose_first_reply(guest, url, method):
    lost = []

    def handle(route):
        if route.request.method != method or lost:
            return route.fallback()
        lost.append(route.fetch().status)
        return route.abort()

    guest.page.route(url, handle)
    return lost


def recover(server, visit, player):
    guest = visit(f"{server.url}/#/account")
    guest.field("Recovery code or token").fill(player.post(f"{ME}/recovery-code")["code"])
    guest.press("Sign in")
    guest.sees("Sign out your other devices?")
    return guest


def test_a_recovery_offers_to_end_the_other_devices_and_a_new_code(server, visit):
    lost = server.player()
    bot = server.client(lost.post(f"{ME}/tokens", {"name": "My bot", "scopes": ["play"]})["token"])
    guest = recover(server, visit, lost)
    guest.page.locator("dialog[open]").get_by_label("My bot").uncheck()
    guest.check_screen("recovered")
    guest.answer("Sign out those ticked")
    guest.answer("Get a new code")
    guest.answer("I have saved it")
    guest.sees("You have one.")
    assert lost.refused("GET", ME) == (401, "unauthenticated") and bot.get(f"{ME}/tokens")["has_recovery_code"]


def test_a_lost_device_is_no_way_back_at_sign_out(server, visit):
    guest = recover(server, visit, server.player())
    guest.answer("Cancel")
    guest.sees("Get a new recovery code?")
    guest.answer("Cancel")
    guest.press("Sign out")
    guest.sees("You have no recovery code. Only “The first device” can get you back")
    expect(guest.button("Get a recovery code first")).to_be_visible()


def test_a_rename_and_a_deletion_reach_another_device(server, visit):
    player = server.player("Anna")
    guest = visit(server.url, player)
    finder = guest.new_tab(f"{server.url}/#/find")
    finder.sees("Nobody else is waiting")
    player.ok("PATCH", ME, {"name": "Annie"})
    guest.sees("Welcome, Annie")
    player.delete(ME)
    for tab in (guest, finder):
        tab.sees("This account has been deleted")
    finder.misses("is waiting")
    guest.press("Go on without it")
    assert guest.stored() == {}


def test_a_sign_in_link_and_a_deletion_work_although_their_replies_are_lost(server, visit):
    link = server.url + server.player("Anna").post("/v1/sign-in-codes", {})["path"]
    guest = visit(server.url)
    lost = [lose_first_reply(guest, "**/v1/sessions", "POST"), lose_first_reply(guest, f"**{ME}", "DELETE")]
    guest.page.goto(link)
    guest.sees("Welcome, Anna")
    guest.follow("Account")
    guest.press("Delete my account")
    guest.answer("Delete it for good")
    guest.sees("Your account is deleted.")
    assert lost == [[201], [204]] and guest.stored() == {}


def test_offline_a_sign_out_offers_at_once_to_forget_the_account(server, visit):
    guest = visit(f"{server.url}/#/account", server.player())
    guest.press("Sign out")
    guest.sees("You will lose it for good")
    guest.page.context.set_offline(True)
    sent = len(guest.requests)
    guest.answer("Sign out anyway")
    guest.answer("Forget it here")
    guest.sees("Who is playing?")
    assert guest.stored() == {} and "DELETE" not in [each.method for each in guest.requests[sent:]]
