import re

import pytest
from playwright.sync_api import expect

from tests.support.club import Club
from tests.support.play import Sitting
from tests.support.visitor import SIZES

LONG = "Wolfeschlegelsteinhausenbergerdorff, Sr."
NAMES = [LONG, LONG, "ليلى عبد الرحمن", "\u202eAnna"]


@pytest.mark.parametrize("game", ["mediatore", "mei"])
def test_all_that_a_move_needs_is_in_view_on_a_phone_whatever_the_names(server, visit, game):
    players = [server.player(name) for name in NAMES]
    terms = {"stake": {"amount": 123456, "currency": "EUR"}}
    if game == "mei":
        sitting = Sitting(players[:2], "mei", [{"deck": "haunt"}, {"deck": "wall"}], options={"max_turns": 10}, **terms)
    else:
        sitting = Sitting(players, options={"deals": 1}, **terms)
    guest = visit(sitting.page(), players[0])
    guest.page.set_viewport_size(SIZES["phone"])
    phases = set()
    mine_or_pass = lambda table: next(
        (m for m in table["legal_moves"] if m["type"] == "pass"), table["legal_moves"][-1]
    )
    while (table := sitting.play(lambda table: 0 in table["to_act"], mine_or_pass))["status"] == "playing":
        decision = sitting.view()["decision"]
        expect(guest.page.locator(".table-page")).to_have_attribute("data-decision", str(decision))
        assert guest.out_of_view() == [], table["field"]["phase"]
        for card in guest.page.locator(".mei-hand button, .slot.source").all():
            card.dispatch_event("click")
            assert guest.out_of_view() == []
            card.dispatch_event("click")
        if (phase := table["field"]["phase"]) not in phases or table["field"].get("turn") in (7, 8):
            guest.check_screen(f"long-names-{game}-{phase}")
            guest.page.set_viewport_size(SIZES["phone"])
        phases.add(phase)
        guest.move()
    assert phases >= ({"ready", "throw", "main"} if game == "mei" else {"ready", "bid", "call", "discard", "play"})


@pytest.mark.parametrize(
    ("locale", "typed", "shown"),
    [
        ("en-GB", "1,234.5", "1,234.50"),
        ("en-GB", "2,50", "2.50"),
        ("de-DE", "1.234", "1.234,00"),
        ("fr-FR", "12 345,6", "12 345,60"),
        ("de-CH", "1'234.50", "1.234.50"),
        ("en-IN", "1,23,456", "1,23,456.00"),
        ("ar-EG", "١٬٢٣٤٫٥", "١٬٢٣٤٫٥٠"),
    ],
)
def test_amounts_are_typed_and_shown_in_the_visitors_locale(server, visit, locale, typed, shown):
    club = Club(server.players(2))
    guest = visit(f"{server.url}/#/books/{club.id}", club.members[1], locale=locale)
    guest.field("Amount in EUR").fill("1.2.3")
    guest.press("Record payment")
    guest.sees("Type an amount of EUR")
    guest.field("Amount in EUR").fill(typed)
    guest.press("Record payment")
    guest.sees(re.compile(f"paid player 1 \u2068?{shown.replace(' ', '.')}.EUR"))


def test_a_book_says_who_owes_tells_namesakes_apart_and_keeps_its_lines_in_order(server, visit):
    club = Club([server.player(name) for name in NAMES])
    ids = [member.id for member in club.members]
    amounts = dict(zip(ids, [-123456, 100000, 23000, 456], strict=True))
    club.members[0].post(f"{club.path}/adjustments", {"amounts": amounts, "reason": "שלום"})
    guest = visit(f"{server.url}/#/books/{club.id}", club.members[1])
    guest.sees("owes 1,234.56 EUR")
    guest.sees("is owed 1,000.00 EUR")
    guest.sees(f"{LONG} #{ids[0][:4]} pays {LONG} #{ids[1][:4]} 1,000.00 EUR")
    assert len({*guest.field("Paid to").locator("option").all_inner_texts()}) == 4
    guest.check_screen("long-names-book")
    line = guest.page.locator(".statement li").inner_text()
    assert "\u2068ليلى عبد الرحمن\u2069 +230.00" in line and "\u202e" not in line
