"""A game that explains itself."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.support.play import Sitting, duel, in_phase


def test_the_log_has_the_servers_sentences_and_the_result_says_why_the_table_ended(server, visit):
    sitting = duel(server.players(2))
    sitting.play(lambda table: table["field"]["last_battle"])
    guest = visit(sitting.page(), sitting.players[0])
    guest.sees("ATK")
    sitting.players[1].delete(f"{sitting.path}/seats/me")
    expect(guest.page.locator(".result")).to_contain_text("player 0 wins: the other player left.")
    events = sitting.players[0].get(f"{sitting.path}/events", text="true")["events"][3:]
    expect(guest.page.locator("[role=log] p")).to_have_text([each["text"] for each in events[-150:] if each["text"]])


def test_a_card_says_why_it_cannot_be_played(server, visit):
    def must_follow(table):
        view = sitting.view(table["to_act"][0])
        return view["field"]["trick"] and len(view["legal_moves"]) < len(view["hand"]["cards"])

    sitting = Sitting(server.players(4))
    guest = visit(sitting.page(), sitting.players[sitting.play(must_follow)["to_act"][0]])
    guest.sees("Follow suit: play one of your")
    guest.page.locator('.hand [aria-disabled="true"]').first.click(force=True, position={"x": 8, "y": 30})
    guest.sees(re.compile("cannot be played: you hold .*, and must follow suit"))
    guest.check_screen("mediatore-why-not")

    sitting = duel(server.players(2))
    summon = lambda table: next(move for move in table["legal_moves"] if move["type"] == "summon")
    seat = sitting.play(in_phase("main"))["to_act"][0]
    sitting.move(seat, summon(sitting.view(seat)))
    guest = visit(sitting.page(), sitting.players[seat])
    guest.page.locator(".half:not(.far) .slot:has(.mei)").click()
    guest.sees("Nobody attacks in their first turn.")


def test_a_spectator_sees_a_deals_result_before_the_next_deal(server, visit):
    sitting = Sitting(server.players(4))
    sitting.play(lambda table: len(table["field"]["tricks"]) == 8 and len(table["field"]["trick"]) == 3)
    watcher = visit(sitting.page(), pace="Normal")
    watcher.sees("Watching")
    watcher.page.clock.install()
    watcher.page.clock.pause_at(datetime.now(UTC) + timedelta(minutes=1))
    sitting.play(in_phase("bid"))
    banner = watcher.page.locator(".banner")
    expect(banner).to_contain_text("Stakes:")
    watcher.page.clock.run_for(3000)
    watcher.page.wait_for_timeout(500)
    expect(banner).to_contain_text("Stakes:")
    watcher.page.clock.resume()
    expect(banner).to_contain_text("cuts at")


def test_the_countdown_ignores_the_devices_clock(server, visit):
    sitting = Sitting(server.players(4), turn_seconds=600)
    guest = visit(server.url)
    guest.page.clock.set_system_time(datetime.now(UTC) + timedelta(hours=3))
    guest.page.goto(sitting.page())
    expect(guest.page.get_by_role("timer")).to_have_text(re.compile(r"^[89]:\d\d$"))


def test_what_the_other_player_did_stays_on_the_board_until_i_move(server, visit):
    players = server.players(2)
    cards = [{"id": "pup", "name": "Pup", "kind": "mei", "attack": 600, "defense": 500}]
    cards += [{"id": "zap", "name": "Zap", "kind": "spell", "effects": [{"do": "damage", "amount": 50}]}]
    options = {"card_set": players[0].post("/v1/card-sets", {"name": "Pups", "cards": cards})["id"]}
    sitting = Sitting(players, "mei", [{"deck": {"pup": 1, "zap": 35}}] * 2, options=options)
    seat = sitting.play(in_phase("main"))["to_act"][0]
    for move in ({"type": "cast", "card": "zap", "slot": 0}, {"type": "summon", "card": "pup", "slot": 0}):
        sitting.move(seat, move)
    sitting.move(seat, {"type": "end_turn"})
    guest = visit(sitting.page(), players[1 - seat])
    expect(guest.page.locator(".banner")).to_contain_text("loses 50 life points to Zap")
