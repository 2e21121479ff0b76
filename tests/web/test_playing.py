import re

from playwright.sync_api import expect

from tests.support.play import Sitting, duel, in_phase
from tests.support.server import Server

HOSTILE = "<img src=x onerror=alert(1)>"
NOTE_EACH_TRICK_SIZE = """() => {
  window.shown = [];
  new MutationObserver(() => {
    const size = document.querySelectorAll(".played").length;
    if (size && size !== shown.at(-1)) shown.push(size);
  }).observe(document.body, { childList: true, subtree: true });
}"""


def test_one_click_starts_a_game_of_mediatore_and_a_whole_deal_is_played_by_clicking(tmp_path, visit):
    with Server(tmp_path, rate_limits="on") as server:
        guest = visit(server.url)
        guest.field("Your name").fill("Anna")
        guest.check_screen("welcome")
        guest.press(re.compile("Play Mediatore"))
        page = guest.page
        guest.play(lambda: page.locator(".hand button").count() == 7)
        guest.check_screen("mediatore")
        guest.press("Rules")
        guest.check_screen("rules")
        guest.press("Close")
        guest.play(lambda: guest.button("Ready").count())
        expect(page.locator(".sheet tbody tr")).to_have_count(1)
        guest.sees(re.compile("(makes|loses) .* points? to .* Stakes: "))
        guest.check_screen("mediatore-scored")
        guest.follow("Mazzo")
        guest.sees("Your turn")
        guest.check_screen("lobby")
        guest.follow("Your turn")
        guest.press("Leave")
        guest.press("Leave the table")
        guest.sees("Replay and audit")


def test_a_whole_duel_is_played_by_clicking(server, visit):
    guest = visit(server.url)
    guest.press(re.compile("Play Mei"))
    guest.play(lambda: guest.page.locator(".banner", has_text="ATK").count())
    guest.check_screen("mei")
    guest.play()
    guest.sees(re.compile("You win|wins|A draw"))
    guest.check_screen("mei-finished")


def test_the_bidders_choices_by_keyboard_and_a_double_click_makes_one_move(server, visit):
    sitting = Sitting(server.players(4))
    seat = sitting.play(in_phase("bid"))["to_act"][0]
    guest = visit(sitting.page(), sitting.players[seat])
    guest.sees("wins or loses 22 or 24")
    guest.sees("Alone, with the monte and a card that you call.")
    guest.check_screen("mediatore-bid")
    guest.page.locator(".prompt").focus()
    for key in ("Tab", "Tab", "Tab", "Enter"):
        guest.page.keyboard.press(key)
    guest.sees("bids mediatore")
    sitting.play(in_phase("call"), choose=lambda table: {"type": "pass"})
    guest.sees("Its holder must hand it to you")
    expect(guest.page.locator(".prompt")).to_be_focused()
    guest.check_screen("mediatore-call")
    guest.move()
    guest.sees("Discard 4 cards into the monte")
    guest.check_screen("mediatore-discard")
    held = len(sitting.view(seat)["hand"]["cards"])
    guest.page.locator(".hand button").first.click(position={"x": 8, "y": 30})
    guest.button(re.compile("^Discard the")).dblclick(delay=150)
    guest.sees("Discard 3 more cards")
    expect(guest.page.locator(".hand button")).to_have_count(held - 1)
    guest.page.wait_for_timeout(500)
    assert len(sitting.view(seat)["hand"]["cards"]) == held - 1


def test_a_signal_goes_with_the_lead_and_a_spectator_sees_each_trick_although_it_is_played_at_once(server, visit):
    sitting = Sitting(server.players(4))
    seat = sitting.play(in_phase("play"))["to_act"][0]
    leader, watcher = (
        visit(sitting.page(), sitting.players[seat]),
        visit(sitting.page(), pace="Normal"),
    )
    watcher.sees("Watching")
    watcher.page.evaluate(NOTE_EACH_TRICK_SIZE)
    leader.field("Signal with your lead").select_option("knock")
    leader.check_screen("mediatore-lead")
    leader.move()
    sitting.play(lambda table: len(table["field"]["tricks"]) == 2)
    expect(watcher.page.get_by_role("log").get_by_text("takes the trick")).to_have_count(2)
    assert watcher.page.evaluate("shown") == [1, 2, 3, 4, 1, 2, 3, 4]
    expect(watcher.page.locator(".played.takes")).to_have_count(1)
    watcher.sees("and signals knock")
    expect(watcher.page.locator(".hand button")).to_have_count(0)


def test_the_defender_is_asked_clearly_and_sees_the_battles_sum(server, visit):
    players = server.players(2)
    cards = [{"id": "pup", "name": HOSTILE, "kind": "mei", "attack": 600, "defense": 500}]
    cards += [
        {"id": "sap", "name": "Sap", "kind": "trap", "effects": [{"do": "modify", "side": "opponent", "attack": -300}]}
    ]
    options = {"card_set": players[0].post("/v1/card-sets", {"name": "Pups", "cards": cards})["id"]}
    sitting = Sitting(players, "mei", [{"deck": {"pup": 1, "sap": 35}}] * 2, options=options)
    sitting.play(in_phase("main"))
    order = ["attack", "summon", "set", "end_turn"]
    choose = lambda table: next(move for type in order for move in table["legal_moves"] if move["type"] == type)
    seat = sitting.play(in_phase("response"), choose)["to_act"][0]
    guest = visit(sitting.page(), players[seat])
    guest.sees(f"{HOSTILE} (600 ATK) attacks your {HOSTILE} (500 DEF)!")
    guest.check_screen("mei-response")
    guest.move()
    guest.press("Let the battle happen")
    guest.sees(f"{HOSTILE}'s 300 ATK falls short of {HOSTILE}'s 500 DEF.")


def test_a_reload_and_a_restart_lose_nothing(own_server, visit):
    sitting = duel(own_server.players(2))
    seat = sitting.play(in_phase("main"))["to_act"][0]
    guest = visit(sitting.page(), sitting.players[seat])
    guest.sees("Pick a Mei to summon")
    guest.page.reload()
    guest.awaits_move()
    own_server.kill()
    guest.sees("Reconnecting")
    guest.page.locator(".mei-hand .source:has(.mei)").first.click()
    guest.page.locator(".slot.target").nth(1).click()
    own_server.start()
    guest.sees("summons")
    expect(guest.page.get_by_text("Reconnecting")).to_have_count(0)
    sitting.players[1 - seat].delete(f"{sitting.path}/seats/me")
    guest.sees("You win!")
    events = sitting.players[0].get(f"{sitting.path}/events")["events"]
    assert [event["data"]["slot"] for event in events if event["type"] == "mei_summoned"] == [1]


def test_two_browsers_at_one_private_table_for_stakes_and_then_they_square_it(server, visit):
    host = visit(server.url)
    host.follow("New table with friends")
    host.field("Your name").fill(HOSTILE)
    host.check_screen("sign-in")
    host.press("Continue")
    host.field("Game").select_option("mei")
    host.field("One stake is worth").fill("1.250")
    host.press("Create table")
    host.sees("at most 2 decimals")
    host.field("One stake is worth").fill("2,50")
    host.check_screen("new-table")
    host.press("Create table")
    host.press("Sit down")
    host.sees("Stand up")
    host.check_screen("waiting")
    link = host.field("Invite link").input_value()
    visit(link.partition("?")[0]).sees("There is no such table, or it is private")

    friend = visit(link)
    friend.field("Your name").fill("Bea")
    friend.field("Your deck").select_option(label="Encore")
    friend.press("Sit down")
    for each in (host, friend):
        each.press("Ready")
    host.press("Rock")
    friend.press("Paper")
    host.sees("Waiting for Bea")
    expect(host.page.get_by_role("timer")).to_have_text(re.compile(r"[12]:\d\d"))
    host.press("Leave")
    host.press("Leave the table")
    friend.sees("+2.50 EUR")
    seated = server.operator().get("/v1/" + link.partition("#/")[2].partition("?")[0] + "/events")["events"][1:3]
    assert len({event["data"]["entropy"] for event in seated if len(event["data"]["entropy"]) == 32}) == 2

    for each in (host, friend):
        each.follow("Settle up")
        each.sees(f"{HOSTILE} pays Bea 2.50 EUR")
    expect(host.button("Mark as paid")).to_have_count(0)
    friend.field("Amount in EUR").fill("3")
    friend.press("Record payment")
    friend.press("Record it")
    friend.sees("more than the payer owes")
    friend.field("Amount in EUR").fill("0.5")
    friend.press("Record payment")
    friend.press("Record it")
    friend.sees("pays Bea 2.00 EUR")
    host.button("Reverse").wait_for()
    host.check_screen("book")
    host.press("Reverse")
    host.press("Reverse it")
    friend.sees("pays Bea 2.50 EUR")
    friend.press("Mark as paid")
    friend.press("Record it")
    host.sees("Everybody is square")
    with friend.page.expect_download() as download:
        friend.press("Download CSV")
    assert download.value.path().read_text().count("\n") == 1 + 4 * 2
    assert host.page.locator("main img").count() == friend.page.locator("main img").count() == 0
