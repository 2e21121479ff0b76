"""The web client seals, signs and checks, and says what it finds."""

import json
import re

from playwright.sync_api import expect

from tests.support.play import Sitting, duel
from tests.support.server import mazzo
from tests.support.signing import Device, devices

SEALED, CHOSEN = "The deals were sealed.", "The deals were not sealed, so they are not proved fair."
DATABASES = "indexedDB.databases().then((all) => all.map(({ name }) => name))"


def key_of(visitor):
    visitor.follow("Account")
    return visitor.field("Public key").input_value()


def saved(visitor, button):
    with visitor.page.expect_download() as download:
        visitor.press(button)
    return download.value.path()


def sealed_duel(server, visit, before=lambda page: None):
    """A visitor sits down against a rival, who is ready."""
    player, rival = server.player("Anna"), Device(server.player("Bea"))
    table = rival.client.post("/v1/tables", {"game": "mei", "sealed": True})
    path, guest = f"/v1/tables/{table['id']}", visit(f"{server.url}/#/tables/{table['id']}", player)
    before(guest.page)
    rival.sit(table)
    guest.press("Sit down")
    guest.button("Ready").wait_for()
    rival.move(path, rival.reveal(path))
    return guest, player, lambda: rival.command("DELETE", path, "/seats/me", type="leave")


def test_a_table_for_stakes_is_sealed_and_signed_and_its_export_proves_that(server, visit):
    player, others = server.player("Anna"), devices(server, 3)
    anna = visit(f"{server.url}/#/new", player)
    anna.field("Deals").fill("1")
    anna.field("One stake is worth").press_sequentially("0.10")
    expect(anna.field("Sealed")).to_be_checked()
    anna.press("Create table")
    anna.sees("This table is sealed")
    anna.check_screen("sealed-waiting")
    table = player.get(path := f"/v1/tables/{anna.page.url[-24:]}")
    for each in others:
        each.sit(table)
    for each in others:
        each.move(path, each.reveal(path))
    anna.press("Ready")
    server.eventually(lambda: player.get(path)["round"])
    while (table := player.get(path))["status"] == "playing":
        assert table["field"]["phase"] != "cut"
        if table["decision"]:
            anna.page.locator(f'[data-decision="{table["decision"]}"]').wait_for()
            anna.move()
        else:
            other = others[table["to_act"][0] - 1]
            legal = other.client.get(path)["legal_moves"]
            other.move(path, {"type": "pass"} if {"type": "pass"} in legal else legal[0])
    anna.page.get_by_text("This browser checked the record.").click()
    anna.sees("The server sees all the cards")
    anna.check_screen("sealed-result")
    expect(anna.page.get_by_role("alert")).to_have_count(0)
    anna.follow("Replay and audit")
    anna.sees("By the server's own audit, every move was legal")
    anna.sees(SEALED)
    anna.check_screen("sealed-replay")
    export = saved(anna, "Download the export")
    with anna.page.expect_download() as download:
        anna.follow("Download the verifier")
    assert "<script" in download.value.path().read_text()
    verified = mazzo("verify", "--require", "sealed", "--player", f"{player.id}={key_of(anna)}", export)
    assert verified.returncode == 0, verified.stdout
    anna.check_screen("account-with-a-key")


def test_a_book_that_needs_signatures_takes_a_payment_and_an_approval_and_shows_a_new_key(server, visit):
    anna, bea = server.player("Anna"), Device(server.player("Bea"))
    treasurer = visit(f"{server.url}/#/books", bea.client)
    treasurer.field("Name").fill("Club")
    treasurer.field("Need a signature").check()
    treasurer.check_screen("new-book")
    treasurer.press("Open book")
    member = visit(treasurer.field("Invite link").input_value(), anna)
    member.sees("clients that do not sign cannot take part")
    member.check_screen("signed-invitation")
    member.press("Join the book")
    member.sees("Everybody is square")
    path = f"/v1/books/{treasurer.page.url[-24:]}"
    bea.propose(path, {anna.id: -500, bea.id: 500})
    member.press("Approve")
    member.answer("Approve it")
    treasurer.press("Mark as paid")
    treasurer.answer("Record it")
    treasurer.sees("Recorded on")

    member.follow("Audit")
    member.sees("agrees with all that this browser signed")
    member.sees("A new key first signed for Bea")
    member.misses("does not know")
    bundle = saved(member, "Download the bundle")
    assert mazzo("verify", "--require", "signed", "--player", f"{anna.id}={key_of(member)}", bundle).returncode == 0
    treasurer.follow("Audit")
    expect(treasurer.page.locator(".unknown-keys")).to_contain_text(bea.key.public)
    treasurer.sees("When a member's key changed")
    treasurer.check_screen("signed-book-audit")


def test_a_debt_that_the_operators_token_made_is_loud_and_the_token_is_marked(server, visit):
    anna, bea = server.player("Anna"), server.player("Bea")
    book = anna.post("/v1/books", {"name": "Club", "currency": "EUR"})
    bea.post(f"/v1/books/{book['id']}/members", {"invite": book["invite"]})
    issued = server.client(server.operator().post(f"/v1/operator/players/{anna.id}/token")["token"], anna.id)
    debt = {"amounts": {anna.id: -500, bea.id: 500}, "reason": "at home"}
    issued.post(f"/v1/books/{book['id']}/adjustments", debt)
    guest = visit(f"{server.url}/#/books/{book['id']}?view=audit", issued)
    guest.sees("is dated before this browser had its key")
    expect(guest.page.get_by_role("alert")).to_have_count(0)
    guest.follow("Account")
    guest.sees("The operator issued this token")
    guest.check_screen("operators-token")
    issued.post(f"/v1/books/{book['id']}/adjustments", debt)
    guest.page.go_back()
    expect(guest.page.get_by_role("alert")).to_contain_text("Something in your name has no signature.")
    guest.sees("came with a token which the operator issued: 2")


def test_a_rated_seek_is_sealed_and_counts_for_nobody_if_somebody_is_not_there(own_server, visit):
    player, rival = own_server.players(2)
    terms = {"game": "mei", "rated": True, "sealed": True, "deck": "wall"}
    guest = visit(f"{own_server.url}/#/find?game=mei&rated=true", player)
    guest.field("Your deck").select_option("haunt")
    guest.press("Find a game")
    guest.sees("you have 30 seconds to press Ready")
    rival.post("/v1/seeks", terms)
    expect(guest.page).to_have_title(re.compile("A game is found"))
    guest.page.set_viewport_size({"width": 375, "height": 553})
    assert guest.out_of_view() == []
    guest.move()
    own_server.time_out(Sitting.at(guest.page.url[-24:], [player, rival]))
    guest.sees("This game counts for nobody")
    guest.sees("Somebody did not press Ready in time")
    guest.check_screen("nobody-there")
    guest.press("Look again")
    guest.sees("Rated, sealed")
    assert guest.page.url.endswith("deck=haunt") and player.get("/v1/players/me/ratings")["ratings"] == []
    rival.post(f"/v1/tables/{rival.post('/v1/seeks', terms)['table']}/moves", {"type": "ready"})
    guest.press("Ready")
    guest.button("Rock").wait_for()
    guest.press("Leave")
    guest.answer("Leave the table")
    guest.sees(SEALED)


def test_a_changed_export_is_loud_on_every_page_and_has_one_file(server, visit):
    guest, player, rival_leaves = sealed_duel(server, visit)
    table, alert = guest.page.url, guest.page.get_by_role("alert")
    guest.move()

    def change(route):
        export = route.fetch().json()
        export["events"][1]["data"]["entropy"] = "chosen"
        route.fulfill(json=export)

    guest.page.route("**/export", change)
    guest.follow("Mazzo")
    rival_leaves()
    expect(alert).to_contain_text("The record is missing or has been altered")
    guest.page.unroute_all()
    guest.page.goto(duel([player, server.player()]).page())
    guest.awaits_move()
    guest.check_screen("another-game-after-a-failure")
    guest.page.goto(table)
    guest.page.reload()
    guest.sees("The warning at the top of the page says why.")
    guest.misses(SEALED)
    guest.check_screen("failed-check")
    guest.press("Dismiss the warning")
    guest.answer("Dismiss the warning")
    expect(guest.button("Dismiss the warning")).to_have_count(0)
    file = saved(guest, "Download the evidence")
    evidence = json.loads(file.read_text())["evidence"]
    assert (evidence["player"], evidence["key"]) == (player.id, key_of(guest)) and evidence["receipts"]
    assert mazzo("verify", file).returncode == 1
    expect(alert).to_have_count(0)
    guest.press("Sign out")
    guest.sees("So is the file of a failed check")


def test_no_secret_is_revealed_to_a_server_that_shows_a_seat_in_two_ways(server, visit):
    guest, player, _ = sealed_duel(server, visit)
    path = f"/v1/tables/{guest.page.url[-24:]}"

    def show_other_entropy(route):
        update, first = route.fetch().json(), player.get(f"{path}/events")["events"][1]
        update["events"].append(first | {"data": first["data"] | {"entropy": "chosen"}})
        route.fulfill(json=update)

    guest.page.route("**/events?*limit=1000", show_other_entropy)
    guest.press("Ready")
    expect(guest.page.locator(".failure")).to_contain_text("This browser did not reveal your secret")
    guest.check_screen("secret-kept-back", in_play=False)
    assert player.get(path)["legal_moves"] == [{"type": "ready"}]


def test_a_second_device_is_warned_plays_on_and_is_no_forgery_and_signing_out_erases_its_key(server, visit):
    first, player, rival_leaves = sealed_duel(server, visit)
    second = visit(first.page.url, server.device(player, "play", "money", "account"))
    second.sees("this round will not be sealed")
    second.check_screen("second-device")
    first.misses("will not be sealed")
    second.move()
    rival_leaves()
    for each in (first, second):
        each.sees(CHOSEN)
        each.sees("A key that this browser does not know signed in your name.")
        expect(each.page.get_by_role("alert")).to_have_count(0)
    first.check_screen("unknown-key")
    key = key_of(second)
    expect(first.page.locator(".unknown-keys")).to_contain_text(key)

    tab = second.new_tab(second.page.url)
    expect(tab.field("Public key")).to_have_value(key)
    assert len(tab.page.evaluate(DATABASES)) == 1
    tab.press("Sign out")
    tab.press("Sign out anyway")
    second.sees("Who is playing?")
    server.eventually(lambda: tab.page.evaluate(DATABASES) == [])


def test_a_browser_with_no_storage_still_seals_and_is_told_what_it_lacks(server, visit):
    def block_storage(page):
        page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
        page.reload()

    guest, _, rival_leaves = sealed_duel(server, visit, block_storage)
    guest.sees("This browser's storage is blocked or full.")
    guest.move()
    rival_leaves()
    guest.sees(SEALED)
    guest.check_screen("no-storage")


def test_storage_that_fails_in_a_game_loses_the_key_and_raises_no_alarm(server, visit):
    guest, _, rival_leaves = sealed_duel(server, visit)
    guest.page.evaluate("() => { IDBDatabase.prototype.transaction = () => { throw new DOMException('') } }")
    rival_leaves()
    guest.sees("This browser's storage is blocked or full.")
    guest.sees("A key that this browser does not know")
    expect(guest.page.get_by_role("alert")).to_have_count(0)
