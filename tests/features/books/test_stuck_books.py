"""Earlier releases let a book keep a deleted treasurer, or a debt of a deleted account. Its members can mend both."""

import gzip
import json

import pytest

from service.audit.auditor import Auditor
from service.bootstrap import AGGREGATE_TYPES
from service.cli.commands.rebuild import rebuild
from service.common.times import parse_time
from service.features.books.departures import Departures
from service.maintenance.restore import Restore
from tests.support.club import Club
from tests.support.stuck_books import BACKUP, FACTS, StuckBook

pytestmark = pytest.mark.usefixtures("uncached")

ME = "/v1/players/me"


@pytest.fixture(params=["as restored", "after the deletion is finished"])
def stuck(service, request):
    """Gives a book by its name. After the test it must verify, and every read model must agree with the streams."""
    with gzip.open(BACKUP) as lines:
        service.clock.step((parse_time(json.loads(next(lines))["at"]) - service.clock.now()) // 1000 + 60)
    service.container.inject(Restore)().load(BACKUP, lambda _: None)
    rebuild(service.container, repair=True)
    opened = []

    def stuck(name):
        if request.param != "as restored":
            service.container[Departures].remove_deleted(FACTS[name]["anna"])
        opened.append(StuckBook(service, name))
        return opened[-1]

    yield stuck
    for book in opened:
        assert Auditor(AGGREGATE_TYPES).audit(service.operator().get(f"{book.path}/export")).problems == []
    assert rebuild(service.container, repair=False).found == []


def test_one_member_takes_over_and_no_stranger_joins_meanwhile(service, stuck):
    book, stranger = stuck("treasurer"), service.player()
    bruno, carla, join = book.bruno, book.carla, f"{book.path}/members"
    old_invite = {"invite": book.facts["invite"]}
    assert stranger.refused("POST", join, old_invite) == (404, "not_found")
    assert book.read()["closed"] and not service.operator().get(book.path).get("invite")
    assert stranger.refused("PATCH", book.path, {"treasurer": stranger.id}) == (404, "not_found")
    for body in ({"treasurer": carla.id}, {"name": "Mine"}, {"treasurer": bruno.id, "name": "Mine"}):
        assert bruno.refused("PATCH", book.path, body) == (403, "forbidden")

    assert bruno.ok("PATCH", book.path, {"treasurer": bruno.id})["treasurer"] == bruno.id
    assert carla.refused("PATCH", book.path, {"treasurer": carla.id}) == (403, "forbidden")
    assert stranger.refused("POST", join, old_invite) == (404, "not_found")
    stranger.post(join, bruno.post(f"{book.path}/invite"))
    assert stranger.refused("PATCH", book.path, {"treasurer": stranger.id}) == (403, "forbidden")
    assert [each["former"] for each in book.read()["balances"]] == [True, False, False, False]
    assert any("account was deleted" in note for note in bruno.get(f"{book.path}/audit")["notes"])


def test_a_former_member_cannot_take_over_and_the_last_member_can_close_the_book(stuck):
    book = stuck("treasurer")
    book.bruno.delete(f"{book.path}/members/{book.bruno.id}")
    assert book.bruno.refused("PATCH", book.path, {"treasurer": book.bruno.id}) == (404, "not_found")
    book.carla.delete(book.path)
    assert [each["has_members"] for each in book.bruno.get(f"{ME}/balances")["books"]] == [False]


def test_the_operator_can_still_hand_the_book_over(service, stuck):
    book = stuck("treasurer")
    assert service.operator().ok("PATCH", book.path, {"treasurer": book.carla.id})["treasurer"] == book.carla.id
    assert book.read()["closed"]


def test_a_treasurer_can_no_longer_charge_an_account_that_an_earlier_release_deleted(stuck):
    book = stuck("owing")
    fine = {"amounts": {book.anna: -5, book.bruno.id: 5}, "reason": "another fine"}
    assert book.carla.refused("POST", f"{book.path}/adjustments", fine)[1] in ("player_deleted", "forbidden")
    assert book.debt()["amount"] == 500


def test_a_debtor_writes_off_a_debt_to_a_deleted_account_and_can_then_delete_their_own(stuck):
    book = stuck("owed")
    bruno, write_offs = book.bruno, f"{book.path}/write-offs"
    assert bruno.refused("DELETE", ME) == (409, "balance_outstanding")
    assert bruno.get(f"{ME}/balances")["books"][0]["deleted_players"] == [book.anna]
    assert bruno.refused("POST", f"{book.path}/proposals/{book.facts['open_proposal']}/approval")[0] == 409
    assert bruno.refused("POST", write_offs, book.debt(amount=501)) == (409, "overpayment")

    part = book.debt(amount=200, reason="given to charity")
    line = bruno.post(write_offs, part, key="once")
    assert bruno.post(write_offs, part, key="once") == line
    assert (line["type"], line["reason"]) == ("adjustment", "given to charity")
    assert line["amounts"] == {bruno.id: 200, book.anna: -200}
    dispute = {"kind": "reversal", "line": line["id"], "reason": "a mistake"}
    assert bruno.refused("POST", f"{book.path}/proposals", dispute) == (409, "player_deleted")

    book.carla.post(write_offs, book.debt(amount=300))
    assert [(each["won"], each["outstanding"]) for each in book.read()["balances"]] == [(0, 0), (500, 0), (-500, 0)]
    assert bruno.get(f"{book.path}/proposals", status="open")["items"] == []
    assert [each["type"] for each in bruno.get(f"{ME}/statement")["items"]] == ["result", "adjustment", "adjustment"]
    assert bruno.get(f"{book.path}/export")["format"] == 3
    bruno.delete(ME)


@pytest.mark.parametrize("by", ["bruno", "carla"])
def test_a_deleted_accounts_debt_is_written_off_by_its_creditor_or_the_treasurer(stuck, by):
    book = stuck("owing")
    debt = book.debt()
    getattr(book, by).post(f"{book.path}/write-offs", debt)
    assert book.read()["settled"]
    assert book.bruno.refused("POST", f"{book.path}/write-offs", debt) == (409, "overpayment")
    book.bruno.delete(f"{book.path}/members/{book.bruno.id}")
    book.carla.delete(book.path)


@pytest.mark.parametrize("why", ["the book needs consent", "the creditor was removed"])
def test_only_the_creditor_writes_it_off_if(stuck, why):
    book = stuck("owing")
    if why == "the book needs consent":
        book.carla.ok("PATCH", book.path, {"needs_consent": True})
    else:
        book.carla.delete(f"{book.path}/members/{book.bruno.id}")
    assert book.carla.refused("POST", f"{book.path}/write-offs", book.debt()) == (403, "forbidden")
    book.bruno.post(f"{book.path}/write-offs", book.debt())
    assert book.read()["settled"]


@pytest.mark.parametrize("name", ["owed", "owing"])
def test_nobody_else_writes_off_a_debt(service, stuck, name):
    book, member, stranger = stuck(name), *service.players(2)
    member.post(f"{book.path}/members", {"invite": book.read()["invite"]})
    assert member.refused("POST", f"{book.path}/write-offs", book.debt()) == (403, "forbidden")
    member.delete(f"{book.path}/members/{member.id}")
    for outsider in (member, stranger):
        assert outsider.refused("POST", f"{book.path}/write-offs", book.debt()) == (404, "not_found")
    assert book.debt()["amount"] == 500


def test_a_debt_to_a_member_cannot_be_written_off_against_a_deleted_accounts_credit(service, stuck):
    book, dora = stuck("owed"), service.player()
    dora.post(f"{book.path}/members", {"invite": book.read()["invite"]})
    dora.post(f"{book.path}/adjustments", {"amounts": {dora.id: -80, book.carla.id: 80}, "reason": "dinner"})
    write_offs = f"{book.path}/write-offs"
    assert dora.refused("POST", write_offs, {"from": dora.id, "to": book.anna, "amount": 80}) == (409, "overpayment")
    book.bruno.post(write_offs, {"from": book.bruno.id, "to": book.anna, "amount": 500})
    assert book.debt() == {"from": dora.id, "to": book.carla.id, "amount": 80}


def test_a_debt_between_accounts_that_exist_is_not_written_off(service):
    club = Club(service.players(2))
    club.adjust(5)
    (debt,) = club.read()["transfers"]
    for member in club.members:
        for body in (debt, debt | {"amount": 0}, debt | {"to": debt["from"]}, debt | {"to": "0" * 24}):
            assert member.refused("POST", f"{club.path}/write-offs", body) == (422, "invalid_request")
    assert club.outstanding() == [-5, 5]


def test_a_treasurer_whose_other_members_are_all_deleted_can_delete_their_account(service, stuck):
    book = stuck("owing")
    book.bruno.post(f"{book.path}/write-offs", book.debt())
    assert book.carla.refused("DELETE", ME) == (409, "still_treasurer")
    book.bruno.delete(ME)
    book.carla.delete(ME)
    assert all(each["former"] for each in service.operator().get(book.path)["balances"])
