import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.node import CLIENT, run
from tests.support.play import Sitting, duel
from tests.support.server import mazzo


@pytest.mark.parametrize("game", ["mediatore", "mei"])
def test_a_replay_steps_scrubs_plays_links_and_checks_the_chains(server, visit, game):
    players = [server.player(name) for name in ("Anna", "Bruno", "Carla", "Dario")]
    sitting = duel(players[:2]) if game == "mei" else Sitting(players, options={"deals": 3})
    last = sitting.play()["version"]
    guest = visit(f"{server.url}/#/tables/{sitting.id}")
    guest.follow("Replay and audit")
    shown = guest.page.locator(".table-page")
    guest.sees("The deals were not sealed, so they are not proved fair.")
    guest.sees("no player gave entropy")
    expect(guest.page.locator(".sealed")).to_have_count(0)
    guest.page.get_by_text("The checks").click()
    guest.sees("Each event is hashed over the one before.")
    guest.sees("Each seed leads back to the commitment.")
    guest.sees("commits decided again")
    guest.press("Last move")
    expect(shown).to_have_attribute("data-version", str(last))
    guest.field(re.compile("Move .* of")).fill("17")
    guest.press("Next move")
    guest.sees("Move 18 of")
    at = re.search(r"at=(\d+)", guest.field("Link to this move").input_value())[1]
    expect(shown).to_have_attribute("data-version", at)
    cards = guest.page.locator(".hand .card, .held .card, .mei-hand .mei-card")
    expect(cards).to_have_count(
        sum(len(sitting.view(seat, at=at)["hand"]["cards"]) for seat in range(len(sitting.players)))
    )
    guest.check_screen(f"replay-{game}")
    guest.field("Seen by").select_option(label="Bruno")
    expect(cards).to_have_count(len(sitting.view(1, at=at)["hand"]["cards"]))

    other = visit(guest.field("Link to this move").input_value())
    expect(other.page.locator(".table-page")).to_have_attribute("data-version", at)
    other.press("Play")
    other.sees(re.compile(r"Move (2[1-9]|[3-9]\d|\d{3}) of"))
    with guest.page.expect_download() as download:
        guest.press("Download the export")
    assert mazzo("verify", download.value.path()).returncode == 0


def test_the_browser_notices_a_changed_seed(server, visit):
    sitting = Sitting(server.players(4), options={"deals": 1})
    sitting.play()
    export = server.client().get(f"{sitting.path}/export")
    export["events"][-2]["data"]["seed"] = "0" * 64
    guest = visit(server.url)
    guest.page.route("**/export", lambda route: route.fulfill(body=json.dumps(export), content_type="application/json"))
    guest.page.goto(f"{server.url}/#/replays/{sitting.id}")
    guest.sees(f"Event {len(export['events']) - 1} does not match its hash.")
    guest.sees("does not lead back to the commitment")
    guest.misses("every move was legal")


def test_the_deck_builder_counts_takes_a_pasted_list_and_saves(server, visit):
    player = server.player()
    guest = visit(f"{server.url}/#/decks", player)
    guest.field("Or paste a list").fill("3 Lovemei\n2x Papper Cut")
    guest.press("Read the list")
    guest.sees(re.compile("Line 2: .* Did you mean Paper Cut"))
    guest.button("One Moneymei more").dblclick()
    guest.sees("5 cards")
    guest.press("Save deck")
    guest.sees("this one has 5")
    guest.check_screen("decks")
    guest.field("Open a deck").select_option(label="Old Money")
    guest.press("Replace it")
    guest.misses("5 cards")
    guest.field("Deck name").fill("Mine")
    guest.page.reload()
    guest.press("Save deck")
    guest.sees("Saved.")
    assert [deck["name"] for deck in player.get("/v1/decks")["items"]] == ["Mine"]


def test_a_token_signs_in_on_another_device_and_a_book_is_joined_by_its_link(server, visit):
    first = visit(f"{server.url}/#/account", anna := server.player("Anna"))
    second = visit(f"{server.url}/#/books")
    second.field("Recovery code or token").fill(anna.token)
    second.press("Sign in")
    second.sees("My books")
    second.field("Name").fill("Thursday club")
    second.field("Currency").select_option("JPY")
    second.press("Open book")
    friend = visit(second.field("Invite link").input_value(), server.player("Bea"))
    friend.press("Join the book")
    friend.sees("Anna treasurer")
    first.follow("Books")
    first.sees("You are square")
    first.check_screen("books")
    friend.follow("New table in this book")
    friend.field("One stake is worth, in JPY").fill("100")
    friend.press("Create table")
    friend.sees("one stake is worth 100 JPY")


def test_the_policy_allows_nothing_unsafe_and_nothing_from_elsewhere(backend):
    policy = backend.client().send("GET", "/").headers["Content-Security-Policy"]
    assert set(re.findall(r"(?<=\w )[^;]+", policy)) == {"'none'", "'self'"}


@pytest.mark.slow
def test_the_committed_bundle_is_current(tmp_path):
    run("npm", "run", "-s", "build", "--", f"--outdir={tmp_path}", cwd=CLIENT)
    for name in ("app.js", "app.css"):
        assert (tmp_path / name).read_bytes() == (CLIENT.parent / "static" / name).read_bytes(), "run: make web"
