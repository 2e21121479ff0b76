import io
import random
import re
import subprocess
import zipfile
from functools import partial

import pytest

from domain.mei.effects import EFFECTS
from domain.rejections import Invalid
from service.common.languages import say
from service.common.sheets import column_name
from service.common.text import write_csv
from service.games.mei.effect_advice import how_to_write
from service.games.mei.sheet_cells import id_for
from tests.support.english import read_csv, read_workbook
from tests.support.spreadsheets import workbook

TITLES = ["Card Name", "Card Type", "ATK", "DEF", "Effect"]
PUP, BARK = ["Pup", "Mei", 600, 300, ""], ["Bark", "Spell", "", "", "damage 100"]
CLEAN = read_csv("id,name,kind,attack,defense,effect1\npup,Pup,mei,600,300\nbark,Bark,spell,,,damage 100").card_set
CSV = {"Content-Type": "text/csv"}


def read(*rows):
    return read_csv(write_csv(rows))


def refusal(read, given):
    with pytest.raises(Invalid) as refused:
        read(given)
    return say(refused.value.detail)


@pytest.mark.parametrize(
    ("rows", "noticed"),
    [
        ([TITLES, PUP, BARK], []),
        ([[*TITLES, "#effect2", "#atk"], PUP, [*BARK, "draw 1", 5]], []),
        ([[]] * 70 + [[""] * 200 + row for row in (TITLES, PUP, ["# a comment"], BARK)], []),
        (
            [["Pets, draft 3"], TITLES, ["MEI"], PUP, ["", "Spells"], BARK, ["Total", "", 600]],
            ["row 1", "row 3", "row 5", "row 7"],
        ),
        ([[*TITLES, "Rarity", "Art", "# mine"], [*PUP, "Rare", "a.png", "x"], BARK], ["header"]),
        ([["", *TITLES], [1, *PUP], [2, *BARK]], ["column A"]),
        (
            [["Name", "Kind", "Type", *TITLES[2:]], ["Pup", "Mei", "Beast", 600, 300], [*BARK[:2], "", *BARK[2:]]],
            ["header"],
        ),
        ([TITLES, PUP, ["#Old Pup", "Mei", 1, 1], BARK], ["row 3"]),
    ],
)
def test_a_sheet_as_a_designer_lays_it_out(rows, noticed):
    card_set, faults, notices = read(*rows)
    assert (card_set, faults, [place for place, _ in notices]) == (CLEAN, {}, noticed)


def test_settings_are_read_in_any_column_and_a_name_may_start_with_a_hash_and_a_digit():
    rows = (["name", "Pets"], ["Max copies", 40], TITLES, ["#1 Fan", "mei", 1, 1])
    card_set, faults, notices = read(*(["", *row] for row in rows))
    assert (card_set["name"], card_set["max_copies"], card_set["cards"][0]["id"]) == ("Pets", 40, "card-1-fan")
    assert not faults and not notices


@pytest.mark.parametrize("between", ["; ", ", ", "\n"])
def test_one_cell_may_hold_several_effects(between):
    effects = read(TITLES, [*BARK[:4], f"damage 1{between}draw 1"]).card_set["cards"][0]["effects"]
    assert effects == [{"do": "damage", "amount": 1}, {"do": "draw", "count": 1}]


def test_an_id_is_made_from_the_name():
    names = ("Spa Day!", "Łódź", "Mei’s Café", "007", "恋", "Pup 犬", "x" * 41)
    expected = ["spa-day", "lodz", "meis-cafe", "card-007", "card-", "pup-", "x" * 31 + "-"]
    assert [id_for(name)[: len(id)] for name, id in zip(names, expected, strict=True)] == expected
    assert id_for("恋") != id_for("愛") and len(id_for("x" * 41)) == 40


@pytest.mark.parametrize(
    ("rows", "place", "said"),
    [
        ([[], ["", *TITLES], ["", "Pup", "Mei", "lots", 1]], "cards.pup.attack", "row 3, column D"),
        ([[*TITLES, "Effect 2"], [*BARK[:4], "draw 1; heal 1", "fly"]], "cards.bark.effects.2.do", "row 2, column F"),
        ([TITLES, [*BARK[:4], "damage 1 amount 2"]], "cards.bark.effects.0.amount again", "row 2, column E"),
        ([[*TITLES, ""], [*BARK, "draw 1"]], "row 2", "row 2, column F"),
        ([TITLES, PUP, ["PUP", *PUP[1:]]], "cards.pup.id", "row 2, column A or row 3, column A"),
        ([["max_copies", 2], [*TITLES, "deck d"], [*PUP, 40]], "decks.d.cards.pup", "column F, row 3"),
        ([["max_copies", "two"], TITLES, PUP], "max_copies", "row 1, column B"),
        ([TITLES, ["Caf\ufffd", *PUP[1:]]], "cards.caf.name", "UTF-8"),
    ],
)
def test_a_fault_names_its_row_and_column(rows, place, said):
    assert said in read(*rows).faults[place][0]


def test_effects_in_words_are_told_how_to_be_written_in_row_order():
    advice = {
        "Draw 2 cards": "`draw 2`",
        "destroy": "`destroy mei`",
        "upkeep 50": "`upkeep heal=50`",
        "Deal 300 damage to your opponent": "`damage 300`",
        "Gain 150 life": "`heal 150`",
        "Return a Mei to its owner's hand": "`bounce opponent`",
        "damge 20": "`damage 20`",
        "draw 0": "greater than or equal to 1",
        "Win the game": "Start with one of damage, heal",
    }
    rows = [[f"Z{9 - index}", "Spell", "", "", effect] for index, effect in enumerate(advice)]
    messages = [each for messages in read(TITLES, *rows, ["Pup", "Mei", 1]).faults.values() for each in messages]
    assert [each.split(":")[0] for each in messages] == [
        *(f"In row {n}, column E" for n in range(2, 11)),
        "In row 11, column D",
    ]
    assert [how for how, message in zip(advice.values(), messages, strict=False) if how not in message] == []


@pytest.mark.parametrize("do", EFFECTS)
def test_the_example_for_each_effect_is_accepted(do):
    for example in re.findall("`(.*?)`", say(how_to_write(f"{do} the usual way", []))) or [None]:
        card = [*BARK[:4], example, "yes" * EFFECTS[do].continuous]
        assert read([*TITLES, "Continuous"], card).card_set["cards"][0]["effects"][0]["do"] == do


@pytest.mark.parametrize(
    ("rows", "why"),
    [
        ([["max_copies", 17], TITLES, PUP, BARK], ["gives only 34"]),
        ([["max_copies", 18], TITLES, PUP, BARK], []),
        ([TITLES, BARK], ["at least one Mei"]),
    ],
)
def test_a_set_that_allows_no_legal_deck_is_saved_with_the_reason(service, rows, why):
    from_csv = service.player().post("/v1/card-sets", data=write_csv(rows).encode(), headers=CSV)
    from_json = service.player().post("/v1/card-sets", {**from_csv, "notices": []})
    assert from_json.get("notices", []) == from_csv["notices"]
    assert all(each in notice["reason"] for each, notice in zip(why, from_csv["notices"], strict=True))


@pytest.mark.parametrize("key", [{}, {"Idempotency-Key": "once"}])
def test_a_workbook_sent_as_json_keeps_its_notices(service, key):
    send = partial(service.player().send, "POST", "/v1/card-sets", headers={"Content-Type": "application/json", **key})
    for card, status in ((PUP, 201), (PUP[:2], 422)):
        reply = send(data=workbook(A=[["Draft"], TITLES, card]))
        assert reply.status_code == status and "above the header" in reply.json()["notices"][0]["reason"]


@pytest.mark.parametrize("title", ["Efect 2", "Effect 4", "Contnuous", "Dek rush"])
def test_a_column_that_looks_like_one_that_matters_is_refused(title):
    assert f'row 1, column F: "{title}" looks like' in refusal(read_csv, write_csv([[*TITLES, title], PUP]))


def test_a_header_that_lacks_a_column_is_told_which():
    assert "row 1 has no column kind" in refusal(read_csv, "Name,Knid,ATK,DEF\nPup,mei,1,1")


@pytest.mark.parametrize("seed", range(4))
def test_a_cell_anywhere_is_used_or_named(seed):
    chance = random.Random(seed)
    for _ in range(150):
        rows = [
            [],
            ["name", "Pets"],
            [],
            [*TITLES[:2], "", *TITLES[2:], "Art"],
            [*PUP[:2], "", *PUP[2:]],
            [],
            [*BARK[:2], "", *BARK[2:]],
            [],
        ]
        rows = [([""] + row + [""] * 10)[:10] for row in rows]
        before = read(*rows)
        row, column = chance.choice(
            [(r, c) for r in range(len(rows)) for c in range(10) if r != 3 and rows[r][c] == ""]
        )
        rows[row][column] = chance.choice(["draw 1", "7", "yes", "Spare", "mei", "#3"])
        card_set, faults, notices = read(*rows)
        said = " ".join([*map(" ".join, notices), *map(" ".join, faults.values())])
        named = f"row {row + 1}" in said or f"column {column_name(column)}" in said
        assert named or card_set != before.card_set or (rows[row][column] == "#3" and row not in (4, 6)), (
            row,
            column,
            rows,
        )


def test_a_workbook_gives_its_stored_values_from_every_visible_sheet_that_has_cards():
    def change(book):
        book.get_worksheet_by_name("Mei").write_formula("C2", "=1/0", None, 599.9999999999999)
        book.get_worksheet_by_name("Mei").write_formula("G2", "=1/0", None, "#DIV/0!")
        book.get_worksheet_by_name("Old").hide()

    raw = workbook(change, Read=[["Hello"]], Mei=[TITLES, PUP], Old=[TITLES, PUP], Spells=[[], TITLES, BARK], Empty=[])
    card_set, faults, notices = read_workbook(raw)
    assert (card_set, faults, [place for place, _ in notices]) == (
        CLEAN,
        {},
        ['sheet "Read"', "cell G2", 'sheet "Old"'],
    )
    assert (
        'sheet "A", row 2, column C'
        in read_workbook(workbook(A=[TITLES, ["Pup", "mei", 1.5, 1]])).faults["cards.pup.attack"][0]
    )


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["ods", "xlsx"])
def test_what_a_spreadsheet_program_saves_reads_the_same(tmp_path, suffix):
    (tmp_path / "set.csv").write_text(
        "\n,Card Name,Type,ATK,DEF,Effect\n,Pup,Mei,=2*E3,300\n,Bark,Spell,,,damage 100\n"
    )
    subprocess.run(["ssconvert", "set.csv", f"set.{suffix}"], cwd=tmp_path, check=True, capture_output=True)
    assert read_workbook((tmp_path / f"set.{suffix}").read_bytes()) == (CLEAN, {}, [])


def with_padding(raw):
    with zipfile.ZipFile(out := io.BytesIO(raw), "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding", bytes(21 * 2**20))
    return out.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: with_padding(workbook(A=[TITLES])), "unpacks to at most"),
        (lambda: workbook(**{f"S{number}": [] for number in range(21)}), "at most 20 sheets"),
        (lambda: workbook(A=[TITLES, *[["#"]] * 10_000]), "10000 filled rows"),
        (lambda: workbook(A=[["x" * 30_000] * 100]), "characters"),
        (lambda: workbook(A=[TITLES])[:-100], "not a whole"),
    ],
)
def test_a_workbook_past_a_limit_is_refused(make, cause):
    assert cause in refusal(read_workbook, make())


@pytest.mark.parametrize(
    ("name", "encoding", "declared"),
    [
        ("Łódź", "cp1250", "windows-1250"),
        ("Любовь", "cp1251", "cp1251"),
        ("恋の名前", "cp932", "Shift_JIS"),
        ("Œuf €uro", "utf-8", "windows-1252"),
        ("ÅÄÖ", "utf-8", "windows-1251"),
        ("Œuf €uro", "cp1252", "utf-8"),
        ("Œuf €uro", "cp1252", "iso-8859-1"),
        ("Città", "cp850", "cp850"),
        ("Città", "cp437", "IBM437"),
        ("恋の名前", "cp932", "cp932"),
        ("恋の名前", "iso2022_jp", "iso-2022-jp"),
        ("사랑", "iso2022_kr", "ISO-2022-KR"),
        ("模", "gbk", "gb2312"),  # its bytes are valid UTF-8 too
        ("Città", "utf-7", "utf-7"),
        ("Città", "cp500", "ibm500"),
        ("Città", "utf-8-sig", "cp932"),
        ("Città", "utf-8", "cp850"),
        ("Città", "utf-16-le", "us-ascii"),
    ],
)
def test_a_declared_charset_is_honoured_and_a_wrong_one_does_no_harm(service, name, encoding, declared):
    raw, headers = (
        f"name,kind,atk,def\n{name},mei,1,1\n".encode(encoding),
        {"Content-Type": f"text/csv; charset={declared}"},
    )
    assert service.player().post("/v1/card-sets", data=raw, headers=headers)["cards"][0]["name"] == name


@pytest.mark.parametrize("route", ["card-sets", "deck-lists"])
@pytest.mark.parametrize("declared", ["no-such-charset", "zlib", "unicode_escape", "undefined", "iso-2022-jp", "cp932"])
def test_a_charset_that_is_unknown_or_does_not_fit_is_refused_by_name(service, route, declared):
    headers = {"Content-Type": f"text/plain; charset={declared}"}
    reply = service.player().send("POST", f"/v1/{route}", data=b"name,kind\nCaf\xe9,mei", headers=headers)
    assert reply.status_code == 400 and declared in reply.json()["detail"]


@pytest.mark.parametrize(
    "raw", ["Crème".encode("mac_roman"), b"\xef\xbb\xbfCaf\xe9", "ab".encode("utf-16")[:-1], bytes(9)]
)
def test_text_that_cannot_be_read_is_refused(service, raw):
    assert "Save it as UTF-8" in service.player().send("POST", "/v1/card-sets", data=raw, headers=CSV).json()["detail"]


def test_a_bad_set_gets_its_first_faults_and_a_count_of_the_rest(service):
    raw = write_csv([TITLES, *([f"Card {number}", "mei", "x", "y"] for number in range(2000))]).encode()
    for route in ("card-sets", "card-sheets"):
        reply = service.player().send("POST", f"/v1/{route}", data=raw, headers=CSV)
        assert (len(reply.json()["errors"]), reply.json()["more_errors"]) == (100, 3900) and len(reply.content) < 20_000


def test_a_preview_stores_nothing_and_a_set_that_leaves_my_list_still_plays(service):
    player, raw = service.player(), workbook(A=[[*TITLES, "Art"], [*PUP, "a.png"], BARK])
    send = lambda route, raw: player.post(
        f"/v1/{route}", data=raw, headers={"Content-Type": "application/octet-stream"}
    )
    faulty = send("card-sheets", workbook(A=[TITLES, PUP, BARK[:2]]))
    assert (faulty["id"], [card["id"] for card in faulty["cards"]], [*faulty["errors"]]) == (
        None,
        ["pup"],
        ["cards.bark.effects"],
    )
    preview = send("card-sheets", raw)
    path = f"/v1/card-sets/{preview['id']}"
    assert player.refused("GET", path) == (404, "not_found")
    stored = send("card-sets", raw)
    assert stored["notices"] == preview["notices"] != [] and player.post("/v1/card-sets", stored)["id"] == preview["id"]
    player.delete(path)
    assert [each["name"] for each in player.get("/v1/card-sets")["items"]] == ["Starter"]
    deck = player.send("POST", "/v1/decks", data="Mei:\n40 Pup", headers=CSV, card_set=stored["id"])
    assert (
        deck.json()["notices"]
        and player.send("GET", f"/v1/decks/{deck.json()['id']}").headers["ETag"] == deck.headers["ETag"]
    )
