"""A table's page says what is so, and where the player is."""

import re

from playwright.sync_api import expect

from tests.support.play import Sitting, duel, in_phase
from tests.support.visitor import SIZES

LOOKING_ELSEWHERE = """() => {
  document.hasFocus = () => false;
  window.alerts = [];
  OscillatorNode.prototype.start = () => alerts.push("sound");
  window.Notification = class {
    static requestPermission = async () => "granted";
    constructor(text) { alerts.push(text); }
    close() {}
  };
}"""


def on_a_phone(visitor):
    visitor.page.set_viewport_size(SIZES["phone"])
    return visitor


def test_a_pressed_mei_gives_its_figures_as_they_now_are(server, visit):
    players = server.players(2)
    boost = [{"do": "modify", "side": "own", "attack": 300, "defense": 200}]
    cards = [{"id": "pup", "name": "Pup", "kind": "mei", "attack": 500, "defense": 500}]
    cards += [{"id": "boost", "name": "Boost", "kind": "spell", "effects": boost}]
    options = {"card_set": players[0].post("/v1/card-sets", {"name": "Pups", "cards": cards})["id"]}
    sitting = Sitting(players, "mei", [{"deck": {"pup": 1, "boost": 35}}] * 2, options=options)
    seat = sitting.play(in_phase("main"))["to_act"][0]
    for type in ("summon", "cast"):
        sitting.move(seat, next(move for move in sitting.view(seat)["legal_moves"] if move["type"] == type))
    guest = visit(sitting.page(), players[seat])
    guest.page.locator(".half:not(.far) .slot:has(.mei)").click()
    guest.sees("Pup: 800 ATK · 700 DEF now, 500 ATK · 500 DEF as printed.")


def test_whoever_leaves_a_rated_table_does_not_win_it(server, visit):
    sitting = Sitting(server.players(4), options={"deals": 4}, rated=True, turn_seconds=600)
    totals = sitting.play(lambda table: table["score"]["rounds"])["score"]["totals"]
    leaver = sitting.players[seat := totals.index(max(totals))]
    leaver.delete(f"{sitting.path}/seats/me")
    guest = visit(sitting.page(), leaver)
    expect(guest.page.locator(".result h2")).to_contain_text("win")
    assert not re.search(f"You|player {seat}", guest.page.locator(".result h2").inner_text())
    guest.page.goto(f"{server.url}/#/games")
    expect(guest.page.locator("main li")).to_contain_text(re.compile(r"Mediatore · player .* won"))


def test_a_missed_ready_is_warned_of_and_is_not_called_leaving(server, visit):
    players = server.players(4)
    waiting = Sitting(players, stake={"amount": 5, "currency": "EUR"})
    guest = visit(waiting.page(), players[0])
    guest.sees("If anybody is not ready in time, the table ends.")
    sitting = Sitting(players, turn_seconds=600)
    sitting.play(lambda table: table["score"]["rounds"])
    guest.page.goto(sitting.page())
    server.time_out(sitting)
    expect(guest.page.locator(".result")).to_contain_text("ran out of time")
    guest.misses(re.compile(r"^Left$| left\.| leaves"))


def test_a_timeout_is_explained_until_the_player_next_moves(server, visit):
    sitting = duel(server.players(2), turn_seconds=600)
    seat = sitting.play(in_phase("main"))["to_act"][0]
    guest = on_a_phone(visit(sitting.page(), sitting.players[seat]))
    guest.awaits_move()
    server.time_out(sitting)
    explanation = guest.page.locator(".banner b")
    expect(explanation).to_contain_text("Your time ran out, and a move was made for you.")
    sitting.play(lambda table: table["to_act"] == [seat])
    guest.awaits_move()
    expect(explanation).to_be_in_viewport(ratio=0.9)
    guest.move()
    expect(explanation).to_have_count(0)


def test_a_result_shows_the_last_trick_and_only_its_own_rematch(server, visit):
    sitting = Sitting(players := server.players(4), options={"deals": 1})
    sitting.play()
    players[1].post("/v1/tables", {"game": "mei", "name": "Another", "reserved": [players[0].id, None]})
    guest = on_a_phone(visit(sitting.page(), players[0]))
    for each in (guest.page.locator(".result h2"), *(guest.page.locator(".played").nth(n) for n in range(4))):
        expect(each).to_be_in_viewport(ratio=1)
    players[1].post(f"{sitting.path}/rematch")
    guest.sees("The rematch")
    expect(guest.page.get_by_text("Your seat is kept")).to_have_count(1)
    guest.misses("Another")


def test_a_waiting_room_gives_its_terms_and_a_cancelled_table_has_no_replay(server, visit):
    host = server.player()
    id = host.post("/v1/tables", {"game": "mediatore", "options": {"deals": 1}, "turn_seconds": 30, "rated": True})[
        "id"
    ]
    guest = visit(f"{server.url}/#/tables/{id}", host)
    guest.sees("Rated, 1 deal, 30 seconds a move.")
    guest.press("Sit down")
    guest.sees("player sits down.")
    host.delete(f"/v1/tables/{id}")
    guest.sees("its creator cancelled it")
    guest.misses("Replay")
    guest.page.goto(f"{server.url}/#/replays/{id}")
    guest.sees("there is nothing to replay")
    guest.misses("Fair")


def test_deals_are_numbered_without_the_rounds_that_were_thrown_in(server, visit):
    sitting = Sitting(server.players(4), options={"deals": 4})
    passing = lambda table: next((m for m in table["legal_moves"] if m["type"] == "pass"), table["legal_moves"][0])
    sitting.play(lambda table: table["round"] == 3, passing)
    sitting.play(lambda table: table["score"]["deals"] == 2)
    sitting.play(in_phase("bid"))
    guest = visit(sitting.page(), sitting.players[0])
    guest.sees("Deal 3 of 4")
    expect(guest.page.locator(".sheet tbody th")).to_have_text([re.compile("^1 "), re.compile("^2 ")])


def test_a_call_is_a_large_card_and_is_confirmed(server, visit):
    sitting = Sitting(server.players(4))
    seat = sitting.play(in_phase("bid"))["to_act"][0]
    sitting.move(seat, {"type": "bid", "contract": "chiamo"})
    sitting.play(in_phase("call"), lambda table: {"type": "pass"})
    guest = on_a_phone(visit(sitting.page(), sitting.players[seat]))
    guest.press("spade")
    card = guest.page.locator(".calls .cards button").first
    assert card.bounding_box()["width"] >= 44
    card.click()
    guest.sees(re.compile("Call the .* of spade"))
    guest.answer("Cancel")
    assert sitting.view()["field"]["phase"] == "call"
    guest.move()
    assert sitting.view()["field"]["called"].endswith("S")


def test_a_notice_covers_no_card(server, visit):
    sitting = Sitting(server.players(4))
    seat = sitting.play(lambda table: len(table["field"]["trick"]) == 3)["to_act"][0]
    guest = on_a_phone(visit(sitting.page(), sitting.players[seat]))
    guest.page.route("**/seats/me", lambda route: route.fulfill(status=500))
    guest.press("Leave")
    guest.answer("Leave the table")
    guest.sees("It is safe to try again")
    notice = guest.page.locator(".notice").filter(visible=True).bounding_box()
    cards = [each.bounding_box() for each in guest.page.locator(".played, .hand button").all()]
    assert all(
        each["y"] + each["height"] <= notice["y"] or each["y"] >= notice["y"] + notice["height"] for each in cards
    )


def test_a_player_who_looks_elsewhere_is_told_of_their_turn(server, visit):
    sitting = duel(server.players(2))
    seat = 1 - sitting.play(in_phase("main"))["to_act"][0]
    guest = visit(sitting.page(), sitting.players[seat])
    guest.page.evaluate(LOOKING_ELSEWHERE)
    guest.field("Play a sound").check()
    guest.field("Show a notification").check()
    expect(guest.page).to_have_title("Mei · Mazzo")
    sitting.play(lambda table: table["to_act"] == [seat])
    expect(guest.page).to_have_title("▶ Your turn at Mei · Mazzo")
    assert guest.page.evaluate("alerts") == ["sound", "sound", "Your turn at Mei"]  # the first is a sample
    expect(guest.new_tab(server.url).page).to_have_title("▶ Your turn · Mazzo")


def test_a_link_to_a_move_sets_its_seat_and_says_whom_it_lets_in(server, visit):
    sitting = duel(server.players(2), visibility="private")
    sitting.play()
    replay = f"{server.url}/#/replays/{sitting.id}"
    guest = visit(f"{replay}?seat=0", sitting.players[0])
    expect(guest.field("Seen by")).to_have_value("0")
    guest.page.goto(f"{replay}?seat=1&at=20")
    expect(guest.field("Seen by")).to_have_value("1")
    guest.sees("whoever has the link sees the whole table")
    outsider = visit(guest.field("Link to this move").input_value())
    expect(outsider.field("Seen by")).to_have_value("1")
    assert "invite" not in outsider.page.url
