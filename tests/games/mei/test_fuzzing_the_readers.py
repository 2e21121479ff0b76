"""Seeded damage to sound files, and inputs that repeat one piece up to the limit."""

import random
import sys
from contextlib import suppress

import pytest

from domain.rejections import Invalid
from service.games.mei.library import built_in, starter
from service.games.mei.set_downloads import set_as_csv
from tests.support.english import read_csv, read_deck_list
from tests.support.spreadsheets import downloaded_workbook

LIST = "Qty,Name\n3,Lovemei\n# note\n- **Spa Day** (MEI) 14 x2\n1. [Lip Gloss](a.example)\nSideboard:\n2 Paper Cut\n"
PIECES = [
    *",;|\t\n\r\"'#*[]()<>.:=-x0 \x00\x1b\x85²①٣\u2028\u0301",
    "9" * 30,
    "deck a",
    "effect2",
    "name",
    "kind",
    "&#0;",
    "modify ",
]


def damaged(chance, raw):
    raw = bytearray(raw)
    for _ in range(chance.randint(1, 8)):
        at = chance.randrange(len(raw))
        piece = chance.choice([chance.choice(PIECES).encode(), chance.randbytes(1), raw[at : at + 30], b""])
        raw[at : at + chance.choice([0, 0, 1, 9])] = piece
    return bytes(raw)


@pytest.mark.parametrize(
    ("route", "media_type", "make", "times"),
    [
        ("deck-lists", "text/plain", lambda stored: LIST.encode(), 600),
        ("card-sheets", "text/csv", lambda stored: set_as_csv(stored).encode(), 500),
        ("card-sheets", "application/zip", downloaded_workbook, 15),
    ],
    ids=["list", "csv", "xlsx"],
)
def test_a_damaged_file_gets_an_answer_or_a_refusal(service, route, media_type, make, times):
    chance, player, statuses = random.Random(0), service.player(), set()
    sound = make(built_in("template").stored)
    for _ in range(times):
        raw = damaged(chance, sound)
        statuses.add(player.send("POST", f"/v1/{route}", data=raw, headers={"Content-Type": media_type}).status_code)
        assert max(statuses) < 500, raw
    assert statuses & {200, 422}


def calls_made(read, text):
    calls = 0

    def count(*_):
        nonlocal calls
        calls += 1

    sys.setprofile(count)
    try:
        with suppress(Invalid):
            read(text)
    finally:
        sys.setprofile(None)
    return calls


@pytest.mark.parametrize(
    "piece", ["3 Lovemei\n", "* [x](\n", "a,mei,1,1\n", "name,kind\n", "a,", '"', "a,spell,,,draw 1;\n", ",,,,,,,7\n"]
)
def test_the_work_grows_in_step_with_the_input(piece):
    """It counts calls, since a timed test would fail on a busy machine."""
    for read, start in (
        (lambda text: read_deck_list(text, starter().card_set), ""),
        (read_csv, "name,kind,atk,def,effect\n"),
    ):
        small, large = (calls_made(read, start + piece * times) for times in (100, 800))
        assert large < 9 * small
