import csv
import io
import json
from decimal import Decimal

import pytest

from tests.support.club import Club
from tests.support.play import Sitting, duel, in_phase
from tests.support.server import mazzo


def rows_of(reader, path, **query):
    reply = reader.send("GET", f"{path}/statement", format="csv", **query)
    return list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"))))


def in_debt(backend):
    """b owes c 1.00."""
    club = Club(backend.players(3))
    club.concede(club.members[1], club.members[2], 100)
    club.posted()
    return club


@pytest.fixture
def club(backend):
    return in_debt(backend)


def payment(club, amount):
    return {"from": club.members[1].id, "to": club.members[2].id, "amount": amount}


def test_a_clubs_evening_from_the_first_deal_to_a_squared_book(own_server, tmp_path):
    members = [own_server.player("=SUM(A1)"), *own_server.players(5)]
    club = Club(members)
    club.table(members[:4], deals=2).play()
    club.table(members[4:], 300).play()
    walkout = club.table(members[2:], 10, deals=5)
    walkout.play(in_phase("play"))
    members[5].delete(f"{walkout.path}/seats/me")
    walkout.play()
    own_server.kill()
    own_server.start()

    assert members[5].get(f"{walkout.path}/settlement")["amounts"][3] != 0
    book = club.posted()
    for transfer in book["transfers"]:
        club.member(transfer["to"]).post(f"{club.path}/payments", transfer)
    assert not book["settled"] and club.read()["settled"]

    rows = rows_of(members[0], club.path)
    for balance in book["balances"]:
        mine = [row for row in rows if row["player"] == balance["player"]]
        assert sum(Decimal(row["amount"]) for row in mine if row["type"] == "result") * 100 == balance["won"]
        assert sum(Decimal(row["amount"]) for row in mine) == Decimal(mine[-1]["balance"]) == 0
    assert "'=SUM(A1)" in {row["name"] for row in rows}
    assert all(row["table"] and row["round"] for row in rows if row["type"] == "result")

    files = [tmp_path / f"{number}.json" for number in range(4)]
    for file, path in zip(files, [club.path, *(sitting.path for sitting in club.sittings)], strict=True):
        file.write_text(json.dumps(members[0].get(f"{path}/export")))
    verified = mazzo("verify", *files)
    assert verified.returncode == 0 and "4 results match their rounds" in verified.stdout
    assert "=SUM(A1)" in mazzo("replay", files[0]).stdout


def test_a_staked_table_that_names_no_book_opens_its_own_when_round_1_starts(backend):
    players = backend.players(2)
    sitting = duel(players, stake={"amount": 5, "currency": "JPY"})
    table = sitting.view()
    path = f"/v1/books/{table['book']}"
    assert (table["visibility"], table["turn_seconds"], table["field"]["phase"]) == ("private", 120, "ready")
    assert players[0].refused("GET", path) == (404, "not_found")
    sitting.play(lambda table: table["round"])
    book = players[1].get(path)
    assert (book["treasurer"], len(book["balances"]), "invite" in book) == (None, 2, False)
    assert backend.player().refused("POST", f"{path}/members", {"invite": ""}) == (404, "not_found")
    assert [each["id"] for each in players[0].get("/v1/books")["items"]] == [table["book"]]


def test_a_book_and_its_tables_are_for_its_members(backend, club):
    outsider = backend.player()
    for route in ("", "/statement", "/export"):
        assert outsider.refused("GET", club.path + route) == (404, "not_found")
    assert outsider.refused("POST", f"{club.path}/members", {"invite": "guess"}) == (404, "not_found")
    assert outsider.refused("POST", f"{club.path}/payments", payment(club, 1)) == (404, "not_found")
    assert outsider.refused("POST", "/v1/tables", {"game": "mei", "book": club.id}) == (404, "not_found")
    assert outsider.get("/v1/tables", book=club.id)["items"] == []

    table = club.members[0].post("/v1/tables", {"game": "mediatore", "book": club.id})
    seats = f"/v1/tables/{table['id']}/seats"
    assert outsider.refused("POST", seats, {"invite": table["invite"]}) == (403, "forbidden")
    assert club.members[1].post(seats, {})["you"] == 0
    assert len(club.members[2].get("/v1/tables", book=club.id)["items"]) == 2


def test_a_public_tables_settlement_is_not_public(backend):
    sitting = Sitting(backend.players(4), stake={"amount": 1, "currency": "EUR"}, visibility="public")
    assert backend.player().refused("GET", f"{sitting.path}/settlement") == (403, "forbidden")


def test_racing_payments_cannot_overpay(server, race):
    club = in_debt(server)
    pay = lambda _: server.client(club.members[2].token).send("POST", f"{club.path}/payments", payment(club, 40))
    assert sorted(reply.json().get("code", "") for reply in race(pay, range(8))) == [""] * 2 + ["overpayment"] * 6
    assert club.read()["transfers"] == [payment(club, 20)]


def test_a_repeated_payment_is_one_line_and_a_reversal_is_another(club):
    treasurer, payer, payee = club.members
    first = payee.post(f"{club.path}/payments", payment(club, 100), key="k")
    reversal = f"{club.path}/payments/{first['id']}/reversal"
    assert payer.refused("POST", f"{club.path}/payments", payment(club, 1)) == (403, "forbidden")
    assert payer.post(reversal)["entered_by"] == payer.id
    assert payer.refused("POST", reversal) == (409, "already_reversed")
    assert payee.post(f"{club.path}/payments", payment(club, 100), key="k") == first
    treasurer.post(f"{club.path}/adjustments", {"amounts": {payer.id: 30, payee.id: -30}, "reason": "@misdeal"})

    page = payer.get("/v1/players/me/statement", limit=3)
    lines = page["items"] + payer.get("/v1/players/me/statement", cursor=page["next"])["items"]
    balances = [(line["type"], *(entry["balance"] for entry in line["entries"])) for line in lines]
    assert balances == [("result", -100), ("payment", 0), ("reversal", -100), ("adjustment", -70)]
    assert payer.get("/v1/players/me/balances")["balances"] == [{"currency": "EUR", "won": -100, "outstanding": -70}]
    assert rows_of(payer, "/v1/players/me")[-1]["reason"] == "'@misdeal"


def test_a_statement_by_date_brings_the_balance_forward(club):
    payee = club.members[2]
    at = payee.post(f"{club.path}/payments", payment(club, 40))["at"]
    kinds = lambda **query: [line["type"] for line in payee.get(f"{club.path}/statement", **query)["items"]]
    assert (kinds(to=at[:10]), kinds(to="2020-01-01"), kinds(**{"from": at})) == (
        ["result", "payment"],
        [],
        ["payment"],
    )
    rows = rows_of(payee, "/v1/players/me", **{"from": at})
    assert [(row["type"], row["amount"], row["balance"]) for row in rows] == [
        ("brought forward", "1.00", "1.00"),
        ("payment", "-0.40", "0.60"),
    ]
    assert payee.refused("GET", f"{club.path}/statement", to="31/01/2026") == (422, "invalid_request")


@pytest.mark.parametrize(("currency", "shown"), [("JPY", "1234"), ("KWD", "1.234"), ("EUR", "12.34")])
def test_amounts_in_a_csv_have_the_currencys_decimals(backend, currency, shown):
    club = Club(backend.players(2), currency)
    club.concede(*club.members, 1234)
    club.posted()
    assert {row["amount"] for row in rows_of(club.members[0], club.path)} == {shown, f"-{shown}"}


def test_bad_money_is_refused_and_changes_nothing(club):
    treasurer, payer, payee = club.members
    before = club.read()
    for amount in (1.5, 1.0, 0, -1, "5", True, 10**16):
        assert payee.refused("POST", f"{club.path}/payments", payment(club, amount)) == (422, "invalid_request")
    assert payee.refused("POST", f"{club.path}/payments", {**payment(club, 1), "from": payee.id})[0] == 422
    stake = lambda amount=1, currency="EUR": {"game": "mei", "stake": {"amount": amount, "currency": currency}}
    bad = [stake(0), stake(2.5), stake(10**9 + 1), stake(1, "XXY"), stake(1, "XAU"), {**stake(), "turn_seconds": None}]
    for body in (*bad, {**stake(1, "USD"), "book": club.id}):
        assert payer.refused("POST", "/v1/tables", body) == (422, "invalid_request")
    table = treasurer.post("/v1/tables", stake(10**9))["id"]
    assert treasurer.refused("POST", f"/v1/tables/{table}/seats", {"bot": "random"}) == (422, "invalid_request")
    assert club.read() == before


def test_a_statement_pages_from_its_newest_line_too(service):
    club = Club(service.players(2))
    for amount in range(1, 6):
        club.adjust(amount)
    read = lambda **query: club.members[0].get(f"{club.path}/statement", **query)
    first = read(order="newest", limit=3)
    rest = read(order="newest", limit=3, cursor=first["next"])
    assert (first["items"] + rest["items"], rest["next"]) == (read()["items"][::-1], None)
