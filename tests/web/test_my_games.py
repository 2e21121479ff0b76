import json

from playwright.sync_api import expect

from tests.support.club import Club
from tests.support.play import Sitting
from tests.support.server import Server


def test_archived_games_are_filtered_replayed_and_downloaded(tmp_path, visit):
    with Server(tmp_path, archive_after=0) as server:
        club = Club([server.player(name) for name in ("Anna", "Bea", "Carla", "Dario")])
        anna, bea, carla, _ = club.members
        club.concede(bea, anna, 250)
        club.concede(anna, carla, 100)
        Sitting(club.members, options={"deals": 1}, name="Friday").play()
        server.wait_until_archived()
        guest = visit(server.url, anna)
        guest.follow("All my games")
        rows = guest.page.locator("main li")
        expect(rows).to_contain_text(["Friday: Mediatore", "Carla won", "You won"])
        guest.sees("+2.50 EUR")
        guest.check_screen("my-games")
        guest.field("Played with").select_option(label="Bea")
        expect(rows).to_have_count(2)
        guest.field("Book").select_option(label="Club")
        expect(rows).to_have_count(1)
        with guest.page.expect_download() as download:
            guest.press("Download them all")
        assert [json.loads(line)["table"] for line in download.value.path().open()] == [club.sittings[0].id]
        guest.check_screen("my-games-filtered")
        guest.follow("You won")
        guest.sees("The record is whole")
        guest.page.go_back()
        expect(rows).to_have_count(1)
        guest.field("Until").fill("2020-01-01")
        guest.sees("No finished game fits.")
