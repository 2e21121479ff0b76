import csv
import io
from datetime import date, datetime

import pytest
from python_calamine import CalamineWorkbook

from service.common import workbooks
from service.common.times import parse_time
from tests.support.club import Club

RELEASED_COLUMNS = "date,type,name,amount,balance,currency,table,round,reason,entered_by,player,book,line,"


def club_with_lines_at(service, *times):
    """The nth is an adjustment of n."""
    club = Club(service.players(2))
    for amount, time in enumerate(times, 1):
        service.clock.step((parse_time(time) - service.clock.now()) / 1000)
        club.adjust(amount)
    return club


def amounts(club, query):
    """`query` goes as typed."""
    return [max(line["amounts"].values()) for line in club.members[0].get(f"{club.path}/statement?{query}")["items"]]


def download(club, format, **query):
    return club.members[0].send("GET", f"{club.path}/statement", format=format, **query).content


def sheet(club, name="Statement", **query):
    titles, *rows = (
        CalamineWorkbook.from_filelike(io.BytesIO(download(club, "xlsx", **query))).get_sheet_by_name(name).to_python()
    )
    return [dict(zip(titles, row, strict=True)) for row in rows]


@pytest.mark.parametrize(
    ("zone", "day", "starts", "ends"),
    [
        ("Europe/Rome", "2027-03-28", "2027-03-27T23:00:00Z", "2027-03-28T22:00:00Z"),
        ("Europe/Rome", "2027-10-31", "2027-10-30T22:00:00Z", "2027-10-31T23:00:00Z"),
        ("America/Santiago", "2027-04-03", "2027-04-03T03:00:00Z", "2027-04-04T04:00:00Z"),  # 23:00 comes twice
        ("America/Santiago", "2027-09-05", "2027-09-05T04:00:00Z", "2027-09-06T03:00:00Z"),  # it has no midnight
        ("America/Nuuk", "2027-03-27", "2027-03-27T02:00:00Z", "2027-03-28T01:00:00Z"),  # it has no 23:00
        ("Etc/GMT+5", "2028-01-01", "2028-01-01T05:00:00Z", "2028-01-02T05:00:00Z"),
    ],
)
def test_a_day_is_the_zones_own(service, zone, day, starts, ends):
    club = Club(service.players(2))
    for amount, at in enumerate((parse_time(edge) + more for edge in (starts, ends) for more in (-1, 0)), 1):
        service.clock.step((at - service.clock.now()) / 1000)
        club.adjust(amount)
    query = {"from": day, "to": day, "tz": zone}
    page = club.members[0].get(f"{club.path}/statement", **query)
    assert amounts(club, f"from={day}&to={day}&tz={zone}") == [2, 3]
    assert [[each["outstanding"] for each in page[end]] for end in ("opening", "closing")] == [[-1, 1], [-6, 6]]
    assert club.members[0].get(club.path, at=day, tz=zone)["transfers"][0]["amount"] == 6
    rows = csv.DictReader(io.StringIO(download(club, "csv", **query).decode("utf-8-sig")))
    assert {each["local_at"][:10] for each in page["items"]} == {row["date"][:10] for row in rows} == {day}


def test_times_read_as_typed_and_a_backward_range_is_an_error(service):
    club = club_with_lines_at(service, "2028-01-01T19:30:00Z", "2028-01-01T20:30:00Z")
    for time in (
        "T21:00:00+01:00",
        "T21:00+0100",
        "T21:00:00.000+01",
        "%2021:00+01:00",
        "T21:00&tz=Europe/Rome",
        "T20:00",
    ):
        assert (amounts(club, f"to=2028-01-01{time}"), amounts(club, f"from=2028-01-01{time}")) == ([1], [2])
    assert amounts(club, "from=0001-01-01&to=9999-12-31&tz=America/Lima") == [1, 2]
    assert download(club, "csv", **{"from": "9999-12-31", "tz": "Pacific/Kiritimati"}).count(b"brought forward") == 2
    for query in ({"from": "2028-01-02", "to": "2028-01-01"}, {"tz": "Rome"}, {"tz": "../UTC"}, {"tz": ""}):
        assert club.members[0].refused("GET", f"{club.path}/statement", **query) == (422, "invalid_request")
    before = club.members[0].get(club.path, at="2001-01-01")
    assert (before["balances"], before["settled"], "invite" in before) == ([], True, False)


@pytest.mark.parametrize(
    "name", ["=1+1", "+39 333", "007", "1/2", "<r><t>x</t></r>", "_x0041_", "http://a.example", "Zoë 🂡"]
)
def test_a_name_in_a_workbook_stays_the_text_that_it_is(service, name):
    club = Club([service.player(name), service.player()])
    club.adjust(1)
    assert {row["name"] for row in sheet(club)} == {row["name"] for row in sheet(club, "Balances")} == {name, "player"}


def test_a_workbook_has_real_dates_and_numbers_and_the_csvs_columns(service):
    club = club_with_lines_at(service, "2027-01-31T22:30:00Z", "2027-01-31T23:30:00Z")
    payer, payee = club.members
    club.concede(payer, payee, 250)
    payee.post(f"{club.path}/payments", {"from": payer.id, "to": payee.id, "amount": 53, "note": "by hand"})
    club.propose(payer, {payer: -(10**15), payee: 10**15}, played_at="2027-01-30")
    query = {"from": "2027-02-01", "tz": "Europe/Rome"}
    rows = [row for row in sheet(club, **query) if row["player"] == payee.id]
    assert [(row["type"], row["amount"], row["game"], row["note"], row["played_at"]) for row in rows] == [
        ("brought forward", 0.01, "", "", ""),
        ("adjustment", 0.02, "", "", ""),
        ("result", 2.5, "mei", "", ""),
        ("payment", -0.53, "", "by hand", ""),
        ("result", "10000000000000.00", "", "", date(2027, 1, 30)),
    ]
    assert rows[1]["date"].isoformat() == "2027-02-01T00:30:00" and isinstance(rows[1]["date"], datetime)
    assert sheet(club, "Balances", **query)[1]["opening"] == 0.01
    titles = download(club, "csv").decode("utf-8-sig").splitlines()[0]
    assert titles.startswith(RELEASED_COLUMNS) and titles.split(",") == list(rows[0])


def test_a_statement_that_no_sheet_can_hold_is_refused(service, monkeypatch):
    monkeypatch.setattr(workbooks, "MOST_ROWS", 3)
    club = club_with_lines_at(service, "2028-01-01T00:00:00Z", "2028-01-02T00:00:00Z")
    assert club.members[0].refused("GET", f"{club.path}/statement", format="xlsx") == (409, "limit_reached")
