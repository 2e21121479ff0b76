import re

from playwright.sync_api import expect

from tests.support.club import Club
from tests.support.play import duel
from tests.support.server import Server

BLOCKS = "/v1/players/me/blocks"
NO_REFRESHES = "const later = setTimeout; window.setTimeout = (work, ms) => (ms >= 1000 ? 0 : later(work, ms));"


def invite(host, guest):
    return host.send("POST", "/v1/tables", {"game": "mei", "reserved": [host.id, guest.id]})


def reports_about(server, player):
    found = server.operator().get(f"/v1/operator/players/{player.id}")["reports"]
    return [(each["reporter"], each["reason"], each["table"]) for each in found]


def test_an_inviter_is_reported_and_blocked_from_the_lobby_and_unblocked_in_another_tab(server, visit):
    anna, pest = server.player("Anna"), server.player("<b>Pest</b>")
    tables = {invite(pest, anna).json()["id"] for _ in range(3)}
    guest = visit(server.url, anna)
    account = guest.new_tab(f"{server.url}/#/account")
    account.sees("You have blocked nobody.")
    guest.press("Report: <b>Pest</b>")
    guest.field("What happened").fill("Three invitations\nin a minute")
    guest.check_screen("report")
    guest.answer("Send the report")
    guest.sees("Your report is sent.")
    ((reporter, reason, table),) = reports_about(server, pest)
    assert (reporter, reason) == (anna.id, "Three invitations\nin a minute") and table in tables
    guest.check_screen("invitations")

    guest.press("Block: <b>Pest</b>")
    guest.answer("Block")
    guest.misses("From <b>Pest</b>")
    account.press("Unblock: <b>Pest</b>")
    account.sees("You have blocked nobody.")
    assert anna.get(BLOCKS)["items"] == []


def test_a_profile_blocks_and_keeps_a_report_that_was_refused(server, visit):
    anna, bruno = server.player("Anna"), server.player("Bruno")
    guest = visit(f"{server.url}/#/players/{bruno.id}", anna)
    guest.press("Block: Bruno")
    guest.answer("Block")
    expect(guest.button("Unblock: Bruno")).to_be_visible()
    assert [each["id"] for each in anna.get(BLOCKS)["items"]] == [bruno.id]
    guest.check_screen("profile-blocked")

    full = {"code": "limit_reached", "reason": "report_queue_full", "detail": "The queue is full."}
    guest.page.route("**/v1/reports", lambda route: route.fulfill(status=409, json=full), times=1)
    guest.press("Report: Bruno")
    guest.field("What happened").fill("A long story")
    guest.answer("Send the report")
    guest.sees("The queue is full.")
    guest.press("Report: Bruno")
    guest.answer("Send the report")
    guest.sees("Your report is sent.")
    assert reports_about(server, bruno) == [(anna.id, "A long story", None)]

    guest.page.goto(f"{server.url}/#/players/{anna.id}")
    expect(guest.page.locator("h1")).to_have_text("Anna")
    expect(guest.button(re.compile("Block|Report"))).to_have_count(0)


def test_a_player_reads_what_the_operator_did_and_why_they_are_refused(server, visit):
    anna, bruno = server.players(2)
    sitting, operator = duel([anna, bruno]), server.operator()
    operator.post(f"/v1/operator/tables/{sitting.id}/close", {"reason": "Closing time"})
    operator.ok(
        "PATCH", f"/v1/operator/players/{anna.id}", {"suspended": True, "name_locked": True, "reason": "<i>Rude"}
    )
    guest = visit(server.url, anna)
    guest.sees("has suspended your account: “<i>Rude”")
    guest.sees("Closed by the operator")
    guest.press(re.compile("Play Mei"))
    expect(guest.page.locator(".notice.failed")).to_contain_text("<i>Rude")
    guest.follow("Account")
    guest.sees("has erased and locked your name")
    expect(guest.button("Rename")).to_have_count(0)
    guest.sees("“Closing time”")
    guest.follow("See the table")
    expect(guest.page.locator(".result")).to_contain_text("operator")


def test_a_limit_that_takes_long_to_pass_says_how_long(tmp_path, visit):
    with Server(tmp_path, rate_limits="on") as server:
        anna, bruno = server.players(2)
        guest = visit(f"{server.url}/#/account", anna)
        guest.sees(re.compile("of 256.MiB"))
        guest.check_screen("my-storage")
        for reason, words in (("rate_limited", "as often as this server allows"), ("over_quota", "storage quota")):
            problem = {"code": "rate_limited", "reason": reason, "detail": "For programmers."}
            reply = {"status": 429, "json": problem, "headers": {"Retry-After": "590"}}
            guest.page.route("**/v1/reports", lambda route, _, reply=reply: route.fulfill(**reply))
            guest.page.goto(f"{server.url}/#/players/{bruno.id}")
            guest.press("Report: player 1")
            guest.field("What happened").fill("Again")
            guest.answer("Send the report")
            guest.sees(re.compile(f"{words}.* Try again in 10 min"))


def test_the_second_click_of_a_double_click_follows_no_link(server, visit):
    anna = server.player("Anna")
    invite(server.player("Pest"), anna)
    guest = visit(server.url, anna)
    guest.page.get_by_role("link", name="From Pest").first.dispatch_event("click", {"detail": 2})
    assert guest.page.evaluate("location.hash") == ""


def test_a_block_clears_the_lobby_without_waiting_for_its_next_refresh(server, visit):
    anna = server.player("Anna")
    invite(server.player("Pest"), anna)
    guest = visit(server.url, anna)
    guest.page.add_init_script(NO_REFRESHES)
    guest.page.reload()
    guest.press("Block: Pest")
    guest.answer("Block")
    guest.misses("From Pest")


def test_a_hidden_table_offers_no_way_of_inviting(server, visit):
    club = Club(server.players(2))
    table = club.members[0].post("/v1/tables", {"game": "mediatore", "book": club.id, "visibility": "public"})["id"]
    host = visit(f"{server.url}/#/tables/{table}", club.members[0])
    ways = [host.field("Invite link"), host.field("Keep it for")]
    for each in ways:
        expect(each).to_be_visible()
    server.operator().ok("PATCH", f"/v1/operator/tables/{table}", {"hidden": True})
    host.page.reload()
    host.sees("has hidden this table, so nobody else can be invited")
    for each in ways:
        expect(each).to_have_count(0)
