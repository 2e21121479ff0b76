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
    second.sees("Rated, 60 seconds a move")
    second.check_screen("find")
    second.press(re.compile("^Join"))
    assert first.awaits_move() and second.awaits_move()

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
