import re

from playwright.sync_api import expect

from tests.support.play import duel


def test_two_visitors_find_each_other_and_see_their_ratings(own_server, visit):
    first, second = (visit(own_server.url) for _ in range(2))
    first.follow("Find players")
    first.field("Your name").fill("Anna")
    first.field("Game").select_option(label="Mei")
    first.field("Rated").check()
    first.press("Find a game")
    first.sees("1 of 2 players is waiting")
    first.page.reload()
    first.sees("1 of 2 players is waiting")
    first.check_screen("seeking")

    second.sees("Find players (1 waiting)")
    second.check_screen("lobby-with-seekers")
    second.follow("Find players")
    second.field("Your name").fill("<b>Bruno</b>")
    second.field("Game").select_option(label="Mei (1 waiting)")
    second.sees("Rated, sealed, 1 minute a move")
    second.check_screen("find")
    second.press(re.compile("^Join"))
    for each in (first, second):
        each.press("Ready")
    first.button("Rock").wait_for()

    anna, bruno = (own_server.client(*map(each.stored()["mazzo.me"].get, ("token", "id"))) for each in (first, second))
    bruno.delete(f"/v1/tables/{first.page.url[-24:]}/seats/me")
    first.sees("+111")
    first.check_screen("rated-result")
    for loser in (anna, bruno, bruno):
        loser.delete(f"{duel([anna, bruno], rated=True, turn_seconds=60).path}/seats/me")
    own_server.eventually(lambda: anna.get("/v1/players/me/ratings")["ratings"][0]["games"] == 4)
    first.follow("Anna")
    first.sees("from 4 rated games, provisional")
    expect(first.page.get_by_role("img", name="The rating went from 1500")).to_be_visible()
    first.check_screen("profile")
    first.follow("Leaderboards")
    first.sees("2. <b>Bruno</b>")
    first.check_screen("leaders")


def test_a_search_ends_by_cancelling_by_leaving_the_page_or_with_bots(own_server, visit):
    player = own_server.player()
    visitor, mine = visit(f"{own_server.url}/#/find", player), lambda: player.get("/v1/seeks")["items"]
    for stop in (lambda: visitor.press("Cancel"), lambda: visitor.follow("Mazzo")):
        visitor.press("Find a game")
        visitor.sees("1 of 4 players")
        assert mine()
        stop()
        own_server.eventually(lambda: not mine())
    visitor.follow("Find players")
    visitor.press("Find a game")
    visitor.sees("House bots are always ready")
    visitor.check_screen("seeking-with-bots")
    visitor.press("Play bots instead")
    assert visitor.awaits_move() and not mine()


def seeking(server, visit, player):
    visitor = visit(f"{server.url}/#/find?game=mei&rated=true", player)
    visitor.field("Your deck").select_option("haunt")
    visitor.press("Find a game")
    visitor.sees("1 of 2 players is waiting")
    return visitor, f"/v1/seeks/{player.get('/v1/seeks')['items'][0]['id']}"


def test_closing_the_tab_or_signing_out_in_another_cancels_the_seek(own_server, visit):
    player = own_server.player()
    visitor, seek = seeking(own_server, visit, player)
    visitor.page.close(run_before_unload=True)
    assert player.get(seek, wait=30)["status"] == "cancelled"

    visitor, seek = seeking(own_server, visit, device := own_server.device(player, "play", "money", "account"))
    other = visitor.new_tab(f"{own_server.url}/#/account")
    other.press("Sign out")
    other.press("Sign out anyway")
    other.sees("Signed out.")
    assert player.get(seek)["status"] == "cancelled" and not device.send("GET", seek).ok


def test_a_second_tab_is_not_offered_its_own_seek_nor_a_second_rated_duel_unasked(own_server, visit):
    player, rival = own_server.players(2)
    first, seek = seeking(own_server, visit, player)
    second = first.new_tab(f"{own_server.url}/#/find?game=mei&rated=true")
    second.sees("You are looking for a game of Mei in another tab")
    second.sees("Nobody else is waiting for Mei.")
    second.press("Find a game")
    second.answer("Replace it")
    first.sees("It was cancelled.")
    second.sees("1 of 2 players is waiting")
    assert len(player.get("/v1/seeks")["items"]) == 1 and player.get(seek)["status"] == "cancelled"
    rival.post("/v1/seeks", {"game": "mei", "rated": True, "sealed": True, "deck": "wall"})
    assert second.awaits_move()
    own_server.eventually(lambda: player.get("/v1/tables", player="me", status="playing")["items"])
    first.press("Look again")
    first.answer("Go to that game")
    expect(first.page).to_have_url(second.page.url)


def test_offline_a_seek_soon_lapses_and_looking_again_keeps_its_terms(own_server, visit):
    player = own_server.player()
    visitor, seek = seeking(own_server, visit, player)
    visitor.page.context.set_offline(True)
    visitor.sees("No connection")
    visitor.misses("counting you")
    alive = lambda: [own_server.redis().pttl(key) for key in own_server.redis().scan_iter(f"*read:{seek[-24:]}")]
    assert max(alive(), default=0) <= 15_000
    own_server.eventually(lambda: not alive())
    visitor.page.context.set_offline(False)
    visitor.sees("nobody was matched with you")
    visitor.press("Look again")
    visitor.sees("1 of 2 players is waiting")
    (again,) = player.get("/v1/seeks")["items"]
    assert (again["game"], again["rated"], again["sealed"]) == ("mei", True, True) and visitor.page.url.endswith(
        "deck=haunt"
    )


def test_offline_a_seek_is_not_said_to_be_cancelled(own_server, visit):
    visitor, _ = seeking(own_server, visit, own_server.player())
    visitor.page.context.set_offline(True)
    visitor.follow("Mazzo")
    visitor.sees("With no connection your search cannot be cancelled.")
