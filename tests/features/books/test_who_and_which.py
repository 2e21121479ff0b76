"""A line says who approved it and who is in it, and a dispute says which line it means."""

import csv
import io

from tests.features.books.test_statements import sheet
from tests.support.club import Club


def club_of(service):
    return Club([service.player(name) for name in ("Anna", "Bea", "Carla", "Dario")])


def rows(player, path):
    return [*csv.DictReader(io.StringIO(player.send("GET", path, format="csv").content.decode("utf-8-sig")))]


def test_a_line_says_who_approved_it(service):
    club = club_of(service)
    anna, bea, carla, _ = club.members
    result = club.approve(club.propose(anna, {anna: 9, bea: -4, carla: -5}))
    payment = {"from": bea.id, "to": anna.id, "amount": 1}
    club.approve(bea.post(f"{club.path}/proposals", {"kind": "payment", **payment}))
    anna.post(f"{club.path}/payments", payment)
    club.approve(club.dispute(bea, result))
    club.adjust(1)
    approvers = [sorted([bea.id, carla.id]), [anna.id], [], [anna.id], []]
    assert [line["approved_by"] for line in club.lines()] == approvers
    expected = ["; ".join(club.member(id).get("/v1/players/me")["name"] for id in each) for each in approvers]
    for found in (sheet(club), rows(anna, f"{club.path}/statement"), rows(anna, "/v1/players/me/statement")):
        assert [row["approved_by"] for row in found if row["player"] == anna.id] == expected


def test_a_dispute_says_which_of_two_like_lines_it_means(service):
    club = club_of(service)
    anna, bea, *_ = club.members
    for reason in ("Monday", "Tuesday"):
        assert club.propose(anna, {anna: -5, bea: 5}, reason=reason)["disputed_line"] is None
    lines = club.lines()
    disputes = [club.dispute(anna, line) for line in lines]
    assert [each["disputed_line"]["reason"] for each in disputes] == ["Monday", "Tuesday"]
    club.approve(disputes[0])
    listed = bea.get(f"{club.path}/proposals", limit=2)["items"][::-1]
    assert all(each["disputed_line"].items() <= line.items() for each, line in zip(listed, lines, strict=True))


def test_a_former_members_lines_keep_the_names_in_them_and_no_others(service):
    club = club_of(service)
    anna, bea, carla, _ = club.members
    club.approve(club.propose(anna, {bea: 5, carla: -5}))
    bea.post(f"{club.path}/payments", {"from": carla.id, "to": bea.id, "amount": 5})
    bea.delete(f"{club.path}/members/me")
    both = {bea.id: "Bea", carla.id: "Carla"}
    lines = bea.get("/v1/players/me/statement", book=club.id)["items"]
    assert [line["display_names"] for line in lines] == [{**both, anna.id: "Anna"}, both]
    assert [row["other_players"] for row in rows(bea, "/v1/players/me/statement")] == ["Carla", "Carla"]
