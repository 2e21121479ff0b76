from playwright.sync_api import expect

from tests.support.ladders import count, establish
from tests.support.visitor import SIZES


def test_the_leaderboard_hides_provisional_ratings_on_request(own_server, visit):
    veterans, newcomers = ([each.id for each in own_server.players(4)] for _ in range(2))
    establish(own_server, "mediatore", veterans)
    count(own_server, "mediatore", newcomers, (1, 2, 3, 4))
    count(own_server, "mei", newcomers[:2], (1, 2))
    visitor = visit(f"{own_server.url}/#/leaders")
    rows, control = visitor.page.locator("ol.list li"), visitor.field("Show provisional ratings")
    expect(rows).to_have_count(8)
    visitor.check_screen("leaders-all")

    control.click()
    expect(rows).to_have_count(4)
    visitor.page.reload()
    expect(rows).to_have_count(4)
    expect(control).not_to_be_checked()
    visitor.check_screen("leaders-established")

    visitor.follow("Mei")
    visitor.sees("Nobody has an established rating at Mei yet.")
    visitor.check_screen("leaders-none-established")
    control.click()
    expect(rows).to_have_count(2)


def test_a_rating_stays_on_one_line_beside_a_long_name_on_a_phone(own_server, visit):
    players = [own_server.player(name).id for name in ("Maximiliana Wolfeschlegelsteinhausen", "Bea")]
    count(own_server, "mei", players, (1, 2))
    page = visit(f"{own_server.url}/#/leaders/mei").page
    page.set_viewport_size(SIZES["phone"])
    ratings = page.locator("ol.list a > strong")
    expect(ratings).to_have_count(2)
    beside_long, beside_short = (each.bounding_box()["height"] for each in ratings.all())
    assert beside_long == beside_short
