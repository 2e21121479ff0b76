import csv
import io
import random
import subprocess
import zipfile
from collections import Counter
from decimal import Decimal

from click.testing import CliRunner

from service.cli.main import main
from tests.support.club import Club
from tests.support.server import eventually

TABLES = 200


def play_a_season(server):
    club, chance = (
        Club([*server.players(11), server.player("=1+1")], max_stake=100, needs_consent=True),
        random.Random(0),
    )
    playing = list(club.members)
    for number in range(TABLES):
        treasurer, amount = club.member(club.read()["treasurer"]), chance.randint(1, 100)
        if number % 10:
            club.concede(*chance.sample(playing, 2), amount)
        else:
            club.table(chance.sample(playing, 4), amount).play(seed=number)
        if number == 20:
            leaked, stranger = club.read()["invite"], server.player()
            stranger.post(f"{club.path}/members", {"invite": leaked})
            treasurer.delete(f"{club.path}/members/{stranger.id}")
            assert stranger.refused("POST", f"{club.path}/members", {"invite": leaked})[0] == 404
        elif number == 90:
            treasurer.delete(f"{club.path}/members/{playing.pop(5).id}")
        elif number == 120:
            treasurer.ok("PATCH", club.path, {"treasurer": playing[1].id})
        elif number == 150:
            club.approve(club.dispute(treasurer, club.lines()[3]))
        elif number % 25 == 0:
            four = chance.sample(playing, 4)
            club.approve(club.propose(four[0], dict(zip(four, (70, 30, -40, -60), strict=True))))
        elif number % 25 == 13:
            for transfer in club.read()["transfers"][:2]:
                pay(club, {**transfer, "amount": max(1, transfer["amount"] // 2)})
    eventually(server.idle)
    return club


def pay(club, transfer):
    club.approve(club.member(transfer["from"]).post(f"{club.path}/proposals", {"kind": "payment", **transfer}))


def as_a_spreadsheet_shows_it(workbook, folder):
    """Gnumeric opens it, and saves what its cells show."""
    (folder / "book.xlsx").write_bytes(workbook)
    options = "format=preserve separator=; locale=C"
    command = ["ssconvert", "-S", "-T", "Gnumeric_stf:stf_assistant", "-O", options, "book.xlsx", "%s.txt"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    read = lambda name: (folder / f"{name}.txt").read_text().replace("−", "-")
    return [list(csv.DictReader(io.StringIO(read(name)), delimiter=";")) for name in ("Statement", "Balances")]


def test_a_season_adds_up_ends_square_and_verifies_only_whole(own_server, tmp_path):
    club = play_a_season(own_server)
    reader, book = club.members[0], club.read()
    workbook = reader.send("GET", f"{club.path}/statement", format="xlsx", tz="Europe/Rome").content
    rows, balances = as_a_spreadsheet_shows_it(workbook, tmp_path)
    sums = Counter()
    for row in rows:
        sums[row["player"]] += Decimal(row["amount"])
    owed = {each["player"]: Decimal(each["outstanding"]) / 100 for each in book["balances"]}
    assert (
        {player: sums[player] for player in owed}
        == {row["player"]: Decimal(row["closing"]) for row in balances}
        == owed
    )
    assert any(owed.values()) and "=1+1" in {row["name"] for row in rows}

    for place, transfer in enumerate(book["transfers"]):
        assert club.read()["transfers"] == book["transfers"][place:]
        pay(club, transfer)
    assert club.read()["settled"] and reader.get(f"{club.path}/audit")["ok"]

    (bundle := tmp_path / "season.zip").write_bytes(reader.send("GET", f"{club.path}/bundle").content)
    verify = lambda path: CliRunner().invoke(main, ["verify", "--complete", str(path)])
    assert (whole := verify(bundle)).exit_code == 0 and f"1 book and {TABLES} tables: all sound." in whole.output
    zipfile.ZipFile(bundle).extractall(folder := tmp_path / "season")
    for table in random.Random(0).sample(sorted(folder.glob("table-*")), 3):
        table.rename(aside := tmp_path / "aside")
        assert (result := verify(folder)).exit_code == 1 and table.stem.removeprefix("table-") in result.output
        aside.rename(table)
