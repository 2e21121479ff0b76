import gzip
import json

import pytest
from click.testing import CliRunner

from service.audit import files
from service.cli.main import main
from tests.support.club import Club
from tests.support.forging import first, resealed
from tests.support.play import Sitting, in_phase
from tests.support.server import mazzo
from tests.support.tabletop import Tabletop

EXPORT = {**Tabletop(deals=2).play(strong=range(4)).export(), "names": {"p0": "Zoë", "p1": "\x1b[2J\u202eevil"}}
TEXT = json.dumps(EXPORT, ensure_ascii=False)


@pytest.fixture
def run(tmp_path):
    def run(command, *contents, flags=(), input=None):
        paths = [tmp_path / f"{number}.json" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return CliRunner().invoke(main, [command, *map(str, [*paths, *flags])], input=input, catch_exceptions=False)

    return run


@pytest.mark.parametrize(
    "saved",
    [
        json.dumps(EXPORT, indent=2, sort_keys=True).replace("\n", "\r\n").encode(),
        gzip.compress(TEXT.encode()),
        *(TEXT.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-be")),
    ],
    ids=range(5),
)
def test_an_export_verifies_however_it_was_saved(run, saved):
    assert run("verify", saved).output == run("verify", EXPORT).output and run("verify", saved).exit_code == 0


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (TEXT.encode()[:5000], "cut short"),
        (gzip.compress(TEXT.encode())[:500], "cut short"),
        (TEXT.replace('"format": 1', '"format": 1, "format": 1').encode(), "duplicate key 'format'"),
        (b"<html>", "not JSON"),
        (b'{"a": 1,}', "not valid JSON"),
        (b"[1]", "not an object"),
        (b'{"a": 1}', "not a Mazzo export"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"events": ' + b"[" * 400 + b"]" * 400 + b"}", "nested too deeply"),
        (b'{"a": ' + b"9" * 9000 + b"}", "huge number"),
        (b'{"a": "\\ud800"}', "broken Unicode"),
        ({"code": "not_found", "detail": "There is no such table."}, "no such table"),
        ({**EXPORT, "format": 99}, "Upgrade Mazzo"),
        (TEXT.replace('"rules_version": 1', '"rules_version": 9').encode(), "Upgrade Mazzo"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.parametrize("command", ["verify", "replay"])
def test_an_unreadable_file_exits_2_with_the_cause(run, command, content, cause):
    result = run(command, content)
    assert result.exit_code == 2 and cause in result.output


def test_a_file_that_unpacks_past_the_limit_is_refused(run, monkeypatch):
    monkeypatch.setattr(files, "LARGEST_FILE", 2**20)
    assert "over 1 MiB" in run("verify", gzip.compress(b" " * (2**20 + 1))).output


def test_a_forgery_exits_1_with_what_was_expected_and_found(run):
    forged = json.loads(TEXT)
    event = first(forged, "round_settled")
    event["data"]["stakes"] = [3, -1, -1, -1]
    result = run("verify", EXPORT, resealed(forged), flags=["--json"])
    sound, unsound = json.loads(result.stdout)["files"]
    assert (result.exit_code, sound["ok"], unsound["problems"][0]["version"]) == (1, True, event["version"])
    assert "[3,-1,-1,-1]" in unsound["problems"][0]["found"] and "stakes" in unsound["problems"][0]["expected"]
    told = run("replay", resealed(forged))
    assert told.exit_code == 1 and "Trick 9" in told.output and "Stakes:" not in told.output
    assert "Stakes:" in run("replay", EXPORT).output


def test_replay_chooses_the_round_and_the_seat_and_sends_no_control_code(run):
    whole, seat = run("replay", EXPORT).output, run("replay", EXPORT, flags=["--seat", 0, "--round", 1]).output
    assert whole.count(" holds ") >= 8 and "\x1b" not in whole and "\u202e" not in whole and "\\x1b[2J" in whole
    assert "Round 2" in whole and "monte is " in whole
    assert (seat.count(" holds "), seat.count("Zoë holds"), "Round 2" in seat, "monte is " in seat) == (
        1,
        1,
        False,
        False,
    )
    assert run("replay", EXPORT, flags=["--round", 99]).exit_code == 2
    assert run("replay", EXPORT, flags=["--step"], input="\nq\n").output.count("sits down") == 2


@pytest.mark.parametrize("seed", range(6))
def test_replay_tells_a_duel_from_any_seat(run, seed):
    export = Tabletop("mei", seed).play().export()
    whole, seat = run("replay", export).output, run("replay", export, flags=["--seat", 1]).output
    assert "life points" in whole and "sets a card" not in whole and "p0 draws an opening hand" in seat
    assert "p0 draws a card" not in whole and "in hand: 7 cards" not in whole
    sets = any(event["type"] == "spell_set" and event["data"]["seat"] == 0 for event in export["events"])
    assert "p0 sets a card" in seat or not sets
    assert "p0 draws a card" in seat and "wins: life points ran out" in seat


def test_a_book_is_checked_against_its_tables(backend, run):
    club = Club(backend.players(2))
    club.concede(*club.members, 10)
    club.posted()
    earlier = club.members[0].get(f"{club.path}/export")
    club.concede(*club.members, 20)
    club.posted()
    book, *tables = (club.members[0].get(f"{each.path}/export") for each in (club, *club.sittings))
    assert "2 results match" in run("verify", book, *tables).output
    assert "1 results were not checked" in run("verify", tables[0], book).output
    assert "is not in the book" in run("verify", earlier, *tables).output
    twice = resealed(
        {**json.loads(json.dumps(book)), "events": json.loads(json.dumps(book["events"] + book["events"][-1:]))}
    )
    assert "in the book already" in run("verify", twice).output
    line = first(book, "result_posted")
    line["data"]["amounts"] = line["cause"]["move"]["amounts"] = {
        id: -each for id, each in line["data"]["amounts"].items()
    }
    assert f"FAILED  results, event {line['version']}" in run("verify", resealed(book), *tables).output


def test_old_exports_and_receipts_verify_after_the_key_is_rotated(own_server, run, tmp_path):
    sitting = Sitting(own_server.players(4), options={"deals": 1})
    reader = sitting.players[0]
    sitting.play(in_phase("play"))
    (tmp_path / "receipt").write_text(json.dumps(reader.get(f"{sitting.path}/receipt")))
    sitting.play()
    before = reader.get(f"{sitting.path}/export")
    new = mazzo("rotate-key", "--data", own_server.data).stdout.strip()
    old, after = before["signature"]["key"], reader.get(f"{sitting.path}/export")
    assert reader.get("/v1/keys")["keys"] == [old, new] and after["signature"]["key"] == new
    result = run("verify", before, after, flags=["--key", old, "--key", new, "--receipt", tmp_path / "receipt"])
    assert result.exit_code == 0 and result.output.count("was rewritten") == 2
    assert run("verify", before, flags=["--key", new]).exit_code == 1
