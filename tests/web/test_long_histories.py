"""Nothing is cut off silently, and nothing is loaded before it is asked for."""

import re

from playwright.sync_api import expect

from tests.support.club import Club
from tests.support.play import in_phase, until_finished


def test_the_score_sheet_and_the_log_lead_back_to_their_start(server, visit):
    host = server.player()
    id = host.post("/v1/tables", {"game": "mediatore", "options": {"deals": 22}})["id"]
    for _ in range(4):
        host.post(f"/v1/tables/{id}/seats", {"bot": "random"})
    until_finished(host, f"/v1/tables/{id}", 300)
    guest = visit(f"{server.url}/#/tables/{id}")
    rows, log = guest.page.locator(".sheet tbody tr"), guest.page.locator("[role=log] p")
    expect(rows).to_have_count(20)
    expect(log.last).to_have_text("The table finishes: the game is complete.")
    assert [sent.url.partition("?")[0].rpartition("/")[2] for sent in guest.requests].count("events") == 1
    guest.press("Show earlier deals")
    expect(rows).to_have_count(22)
    guest.check_screen("mediatore-finished")
    while guest.button("Show earlier moves").count():
        shown = log.count()
        guest.press("Show earlier moves")
        expect(log).not_to_have_count(shown)
    expect(log.first).to_have_text("Round 1 starts.")
    expect(log.filter(has_text="Stakes:")).to_have_count(22)


def test_the_lobby_and_a_book_lead_to_all_their_tables(server, visit):
    club = Club(server.players(2))
    for _ in range(102):
        club.members[0].post("/v1/tables", {"game": "mei", "book": club.id})
    guest = visit(server.url, club.members[0])
    tables = guest.page.locator("section", has_text="My tables").locator("li")
    expect(tables).to_have_count(100)
    guest.press("Show more of my tables")
    expect(tables).to_have_count(102)
    guest.page.goto(f"{server.url}/#/books/{club.id}")
    guest.press("Show earlier tables")
    expect(guest.page.get_by_text("0 of 2 seated")).to_have_count(20)


def test_a_statement_loads_its_newest_lines_and_then_only_what_is_new_or_asked_for(server, visit):
    club = Club(server.players(2))
    for amount in range(1, 61):
        club.adjust(amount)
    guest = visit(f"{server.url}/#/books/{club.id}", club.members[0])
    lines = guest.page.locator(".statement li")
    expect(lines).to_have_count(50)
    with guest.page.expect_response("**/statement?*") as refreshed:
        club.adjust(61)
    assert len(refreshed.value.json()["items"]) < 5
    guest.press("Show earlier lines")
    expect(lines).to_have_text([re.compile(f"an adjustment of {amount}") for amount in range(61, 0, -1)])


def test_a_line_opens_its_round_while_the_table_is_in_play_and_a_seat_reads_as_it_did(server, visit):
    club = Club([server.player(name) for name in ("Anna", "Bruno", "Carla", "Dario")])
    sitting = club.table(club.members, deals=5)
    rounds = sitting.play(lambda table: len(table["score"]["rounds"]) == 2)["score"]["rounds"]
    first, second = (each["round"] for each in rounds)
    sitting.play(in_phase("bid"))
    guest = visit(f"{server.url}/#/books/{club.id}", club.members[0])
    guest.follow(f"Round {second} of a table")
    picker, log = guest.page.get_by_role("combobox", name="Round"), guest.page.get_by_role("log")
    expect(picker).to_have_value(str(second))
    expect(log).to_contain_text(f"Round {second} starts")
    picker.select_option(str(first))
    expect(log).not_to_contain_text(f"Round {second} starts")
    guest.press("Next move")
    for name in ("Anna", "Bruno", "Carla", "Dario"):
        expect(log).to_contain_text(f"{name} holds")
    guest.field("Seen by").select_option(label="Bruno")
    expect(log).not_to_contain_text("Anna holds")
    expect(log).to_contain_text("Bruno holds")


def test_back_returns_to_a_lists_place(server, visit):
    club = Club(server.players(2))
    for _ in range(25):
        club.members[0].post("/v1/tables", {"game": "mei", "book": club.id})
    guest = visit(f"{server.url}/#/books/{club.id}", club.members[0])
    tables = guest.page.get_by_text("0 of 2 seated")
    for shown in (20, 25):
        guest.press("Show earlier tables")
        expect(tables).to_have_count(shown)
    tables.last.click()
    guest.sees("Waiting for players")
    guest.page.go_back()
    expect(tables.nth(24)).to_be_in_viewport()
    assert guest.page.evaluate("scrollY") > 0
