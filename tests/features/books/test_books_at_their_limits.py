import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner
from iso4217 import Currency

from service.cli.commands.rebuild import rebuild
from service.cli.main import main
from service.features.books.aggregate import Books
from tests.support.club import Club
from tests.support.histories import leave_proposals_open
from tests.support.node import ROOT
from tests.support.server import Server

LARGEST = 2**53 - 1


def adjust(club, amount, by=0):
    """`by` comes to owe the other member more."""
    amounts = {club.members[by].id: -amount, club.members[1 - by].id: amount}
    return club.members[by].send("POST", f"{club.path}/adjustments", {"amounts": amounts, "reason": "large"})


def test_no_line_that_a_member_enters_takes_a_balance_past_what_json_holds(backend, tmp_path):
    club = Club(backend.players(2))
    debtor, creditor = club.members
    assert all(adjust(club, amount).ok for amount in [10**15] * 9 + [LARGEST - 9 * 10**15])
    assert adjust(club, 1).json()["code"] == "limit_reached"
    payment = creditor.post(f"{club.path}/payments", {"from": debtor.id, "to": creditor.id, "amount": 5})
    assert adjust(club, 1).ok
    assert debtor.refused("POST", f"{club.path}/payments/{payment['id']}/reversal") == (409, "limit_reached")

    club.concede(debtor, creditor, 100)  # a result is never refused
    assert club.posted()["balances"][1]["outstanding"] == LARGEST + 96
    assert not adjust(club, 1).ok and adjust(club, 1, by=1).ok
    (tmp_path / "book").write_bytes(debtor.send("GET", f"{club.path}/export").content)
    assert CliRunner().invoke(main, ["verify", str(tmp_path / "book")]).exit_code == 0


@pytest.mark.slow
@pytest.mark.installed
def test_a_currency_keeps_its_decimals_whatever_becomes_of_it_in_iso_4217(tmp_path):
    (tmp_path / "iso4217.py").write_text("Currency = []  # every code is withdrawn\n")
    with Server(tmp_path, environment={"PYTHONPATH": str(tmp_path)}, workers=1) as server:
        offered = {each["code"]: each["decimals"] for each in server.client().get("/v1/currencies")["items"]}
        for released in (ROOT / "tests/golden").glob("currencies-*.json"):
            assert json.loads(released.read_text()).items() <= offered.items()
        assert Club(server.players(1), "KWD").read()["decimals"] == 3
    assert {each.code for each in Currency if each.exponent is not None} <= offered.keys(), "add the new codes"


def test_many_writers_in_one_book_all_succeed(server):
    club = Club(server.players(2))
    body = {"amounts": {club.members[0].id: -1, club.members[1].id: 1}, "reason": "at once"}
    enter = lambda _: server.client(club.members[0].token).send("POST", f"{club.path}/adjustments", body).status_code
    with ThreadPoolExecutor(200) as pool:
        assert list(pool.map(enter, range(400))) == [201] * 400
    assert club.outstanding() == [-400, 400]


def test_open_proposals_add_little_to_what_each_event_stores(service_on_redis):
    service = service_on_redis
    club, books = Club(service.players(12)), service.container[Books]
    leave_proposals_open(books, club, 50)
    for amount in range(1, 200):
        club.adjust(amount)
    book = books.load(club.id)
    snapshots = books.stream(club.id).snapshots(book.version)
    assert max(snapshots) > 600 and sum(map(len, snapshots.values())) < 400 * book.version
    assert books.read(club.id).state == book.state and rebuild(service.container, repair=False)[0] == []
