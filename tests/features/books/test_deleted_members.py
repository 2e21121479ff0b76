"""What deleting an account does to its books."""

import pytest

from service.cli.commands.rebuild import rebuild
from service.features.books.departures import Departures
from tests.support.club import Club
from tests.support.play import duel

pytestmark = pytest.mark.usefixtures("uncached")

ME = "/v1/players/me"


def members_of(book):
    return [each["player"] for each in book["balances"] if not each["former"]]


def test_an_ordinary_member_leaves_and_the_export_keeps_its_format(service):
    anna, bruno = service.players(2)
    club = Club([bruno, anna])
    theirs = [club.propose(anna, {anna: 5, bruno: -5}), club.propose(bruno, {anna: -5, bruno: 5})]
    anna.delete(ME)
    assert members_of(club.read()) == [bruno.id]
    assert {bruno.get(f"{club.path}/proposals/{each['id']}")["status"] for each in theirs} == {"rejected"}
    assert bruno.get(f"{club.path}/export")["format"] == 2 and bruno.get(f"{club.path}/audit")["ok"]


def test_a_result_in_favour_of_the_account_can_no_longer_be_approved(service):
    anna, bruno, carla = service.players(3)
    club = Club([carla, anna, bruno], needs_consent=True)
    result, other = club.propose(carla, {anna: 5, bruno: -5}), club.propose(carla, {carla: 5, bruno: -5})
    anna.delete(ME)
    assert bruno.refused("POST", f"{club.path}/proposals/{result['id']}/approval") == (409, "proposal_closed")
    assert [each["id"] for each in bruno.get(f"{club.path}/proposals", status="open")["items"]] == [other["id"]]
    assert bruno.get(f"{ME}/balances")["books"][0]["proposals_waiting"] == 1
    assert club.outstanding() == [0, 0, 0] and carla.get(f"{club.path}/audit")["ok"]

    version = club.read()["version"]
    service.container[Departures].remove_deleted(anna.id)
    assert club.read()["version"] == version and rebuild(service.container, repair=False)[0] == []


def test_nobody_comes_to_owe_the_account_by_approving_its_own_result(service):
    anna, bruno, carla = service.players(3)
    club = Club([carla, anna, bruno], needs_consent=True)
    result = club.propose(anna, {anna: 5, bruno: -5})
    anna.delete(ME)
    assert bruno.refused("POST", f"{club.path}/proposals/{result['id']}/approval") == (409, "proposal_closed")
    bruno.delete(ME)


@pytest.mark.parametrize("attempt", ["charge", "credit", "reverse", "dispute", "result"])
def test_no_new_line_or_proposal_names_the_account(service, attempt):
    anna, bruno, carla = service.players(3)
    club = Club([carla, anna, bruno])
    club.propose(anna, {anna: -5, bruno: 5})
    payment = bruno.post(f"{club.path}/payments", club.read()["transfers"][0])
    anna.delete(ME)
    amounts = {anna.id: -5, bruno.id: 5}
    route, body = {
        "charge": ("adjustments", {"amounts": amounts, "reason": "a fine"}),
        "credit": ("adjustments", {"amounts": {anna.id: 5, carla.id: -5}, "reason": "a gift"}),
        "reverse": (f"payments/{payment['id']}/reversal", None),
        "dispute": ("proposals", {"kind": "reversal", "line": payment["id"], "reason": "never paid"}),
        "result": ("proposals", {"kind": "result", "amounts": amounts, "reason": "at home"}),
    }[attempt]
    version = club.read()["version"]
    # A line that costs a former member needs their consent, and that rule is checked first.
    refusal = (403, "forbidden") if attempt in ("charge", "reverse") else (409, "player_deleted")
    assert carla.refused("POST", f"{club.path}/{route}", body) == refusal
    assert club.read()["version"] == version


def test_a_treasurer_with_other_members_hands_over_first(service):
    anna, bruno = service.players(2)
    club = Club([anna, bruno])
    assert anna.refused("DELETE", ME) == (409, "still_treasurer")
    anna.ok("PATCH", club.path, {"treasurer": bruno.id})
    anna.delete(ME)
    assert members_of(bruno.get(club.path)) == [bruno.id]


def test_a_book_with_no_other_member_is_closed_even_if_former_members_have_debts(service):
    anna, bruno, carla, stranger = service.players(4)
    club = Club([anna, bruno, carla])
    club.propose(bruno, {bruno: -5, carla: 5})
    for each in (bruno, carla):
        anna.delete(f"{club.path}/members/{each.id}")
    invite = club.read()["invite"]
    anna.delete(ME)
    assert stranger.refused("POST", f"{club.path}/members", {"invite": invite}) == (404, "not_found")
    book = service.operator().get(club.path)
    assert book["closed"] and members_of(book) == []
    carla.post(f"{club.path}/payments", book["transfers"][0])
    assert service.operator().get(f"{club.path}/audit")["ok"] and rebuild(service.container, repair=False)[0] == []


def test_the_account_leaves_a_tables_own_book(service):
    loser, winner = service.players(2)
    sitting = duel([loser, winner], stake={"amount": 5, "currency": "EUR"})
    sitting.play(lambda table: table["round"])
    loser.delete(f"{sitting.path}/seats/me")
    path = f"/v1/books/{winner.get(sitting.path)['book']}"
    winner.post(f"{path}/payments", winner.get(path)["transfers"][0])
    loser.delete(ME)
    assert members_of(winner.get(path)) == [winner.id]
