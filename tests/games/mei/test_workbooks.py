"""What a workbook holds besides plain cells."""

import io
import re
import subprocess
import tracemalloc
from datetime import date

import pytest
from python_calamine import CalamineWorkbook

from domain.rejections import Invalid
from service.common.text import write_csv
from tests.support.english import read_csv, read_workbook, refused
from tests.support.spreadsheets import ods, rewritten, workbook

TITLES = ["name", "kind", "attack", "defense", "effect1", "effect2"]
PUP, CAT = ["Pup", "mei", 600, 300], ["Cat", "mei", 500, 400]
BARK, BITE = ["Bark", "spell", "", "", "damage 1"], ["Bite", "spell", "", "", "damage 2"]
ROWS = [TITLES, PUP, CAT, BARK, BITE]


def changed(change, rows=ROWS):
    return workbook(lambda book: change(book.worksheets()[0]), A=rows)


def cards(*rows):
    return read_csv(write_csv([TITLES, *rows])).card_set["cards"]


def said(raw):
    """The cards, the text of the faults, and that of the notices."""
    card_set, faults, notices = read_workbook(raw)
    return card_set["cards"], [each for messages in faults.values() for each in messages], [*map(": ".join, notices)]


def with_a_prefix(xml):
    return re.sub(r"<(/?)(?=\w)", r"<\1x:", xml).replace(' xmlns="', ' xmlns:x="')


SPELLINGS = {
    "plain": lambda xml: xml,
    "a prefix": with_a_prefix,
    "single quotes": lambda xml: xml.replace('"', "'"),
    "indented": lambda xml: re.sub("(<(?:c|row|f|v)[ >])", r"\n  \1", xml),
    "the type first": lambda xml: re.sub(r'(r="\w+") (t="\w+")', r"\2 \1", xml),
    "strict": lambda xml: xml.replace(
        "schemas.openxmlformats.org/spreadsheetml/2006", "purl.oclc.org/ooxml/spreadsheetml"
    ),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("error", ["#DIV/0!", "#N/A", "#REF!"])
def test_an_error_is_refused_by_its_cell_however_the_xml_is_spelt(spelling, error):
    raw = changed(lambda sheet: sheet.write_formula("F4", "=1/0", None, error))
    (fault,) = said(rewritten(raw, SPELLINGS[spelling]))[1]
    assert f"F4 holds the error {error}" in fault


@pytest.mark.parametrize("cell", ["B1", "A3", "B3", "C3", "E5", "G3"])
@pytest.mark.parametrize("stored", ["<v>0</v>", "<v></v>", "<v/>", ""])
def test_a_formula_that_was_never_calculated_is_refused_by_its_cell(cell, stored):
    rows = [["max_copies", 40], [*TITLES, "deck d"], [*PUP, "", "", 5], [*CAT, "", "", 40], BARK]
    raw = changed(lambda sheet: sheet.write_formula(cell, "=1+1"), rows)
    faults = said(rewritten(raw, lambda xml: xml.replace("</f><v>0</v>", f"</f>{stored}")))[1]
    assert any(f"{cell} holds a formula that was never calculated. Open" in each for each in faults)
    assert len(faults) == 1 or cell == "A3"  # a card with no name has no id either


def test_a_formula_that_was_calculated_as_0_is_0():
    raw = changed(lambda sheet: sheet.write_formula("C2", "=1-1"), [TITLES, PUP])
    saved = rewritten(raw, lambda xml: xml.replace(' fullCalcOnLoad="1"', ""), "xl/workbook.xml")
    assert said(saved) == (cards(["Pup", "mei", 0, 300]), [], [])


@pytest.mark.parametrize("error", ["#REF!", "#NAME?", "#N/A", "#WERT!", "Err:502"])
def test_an_error_that_was_saved_as_csv_is_no_name_and_no_comment(error):
    for rows in (
        [TITLES, PUP, [error, *CAT[1:]]],
        [TITLES, PUP, [error] * 4],
        [["id", *TITLES], ["a", error, *CAT[1:]]],
    ):
        assert f"holds the error {error}" in str(read_csv(write_csv(rows)).faults)


@pytest.mark.parametrize(
    ("area", "value", "rows"),
    [
        ("F4:F5", "draw 1", [PUP, CAT, [*BARK, "draw 1"], [*BITE, "draw 1"]]),
        ("B2:B3", "mei", ROWS[1:]),
        ("C2:D2", 7, [["Pup", "mei", 7, 7], CAT, BARK, BITE]),
        ("C2:D3", 7, [["Pup", "mei", 7, 7], ["Cat", "mei", 7, 7], BARK, BITE]),
        ("E4:F4", "draw 1", [PUP, CAT, [*BARK[:4], "draw 1"], BITE]),
    ],
)
def test_a_merged_cell_counts_for_each_card_that_it_covers(area, value, rows):
    found, faults, (notice,) = said(changed(lambda sheet: sheet.merge_range(area, value)))
    assert (found, faults) == (cards(*rows), []) and f"{area} are merged" in notice


def test_a_header_may_have_two_rows():
    def change(sheet):
        for area, title in (("A1:A2", "name"), ("B1:B2", "kind"), ("C1:D1", "Stats"), ("E1:F1", "Effects")):
            sheet.merge_range(area, title)

    rows = [[], ["", "", "ATK", "DEF", "Effect 1", "Effect 2"], PUP, [*BARK, "draw 1"]]
    assert said(changed(change, rows)) == (cards(*rows[2:]), [], [])


def test_a_merged_title_or_heading_is_no_card():
    def change(sheet):
        sheet.merge_range("A1:F1", "Pets")
        sheet.merge_range("A4:F4", "Spells")

    found, faults, notices = said(changed(change, [[], TITLES, PUP, [], BARK]))
    assert (found, faults, len(notices)) == (cards(PUP, BARK), [], 2)


@pytest.mark.parametrize(
    ("hide", "places"),
    [
        (lambda sheet: sheet.set_row(2, None, None, {"hidden": True}), ["row 3"]),
        (lambda sheet: sheet.set_column("D:E", None, None, {"hidden": True}), ["column D", "column E"]),
        (lambda sheet: sheet.set_column("C:C", 0), ["column C"]),
        (lambda sheet: sheet.set_column("G:XFD", None, None, {"hidden": True}), []),
        (lambda sheet: sheet.set_row(9, None, None, {"hidden": True}), []),
    ],
)
def test_hidden_cells_are_read_with_a_notice(hide, places):
    found, faults, notices = said(changed(hide))
    assert (found, faults) == (cards(*ROWS[1:]), [])
    assert [each.partition(" is hidden")[0].split(":")[0] for each in notices] == [f'sheet "A", {at}' for at in places]


def test_cards_that_are_only_in_a_hidden_sheet_are_refused_with_that_cause():
    with refused(Invalid, 'sheet "B", which is hidden'):
        read_workbook(workbook(lambda book: book.worksheets()[1].very_hidden(), A=[["Hello"]], B=ROWS))


@pytest.mark.parametrize(
    ("cell", "named"),
    [("N1048576", "N1048576"), ("XFD1048576", "XFD1048576"), ("XFD2", "column XFD"), ("XFD1", "column XFD")],
)
def test_a_stray_cell_gets_a_notice_and_costs_no_memory(cell, named):
    raw = changed(lambda sheet: sheet.write(cell, 1))
    tracemalloc.start()
    try:
        (found, faults, (notice,)), (_, peak) = said(raw), tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert (found, faults) == (cards(*ROWS[1:]), []) and named in notice and peak < 2 * 2**20


def test_a_figure_that_became_a_date_is_refused():
    def change(book):
        book.worksheets()[0].write_datetime("C2", date(2026, 1, 2), book.add_format({"num_format": "d-mmm"}))
        book.worksheets()[0].write("D2", 300, book.add_format({"num_format": '[Red]0 "days"'}))

    assert [*read_workbook(workbook(change, A=ROWS)).faults] == ["cards.pup.attack"]


def test_text_reads_as_another_library_reads_it():
    def change(book):
        book.worksheets()[0].write_rich_string("A2", "Big ", book.add_format({"bold": True}), "Pup")

    names = ["Pup", "a_x0041_b", "<b> & </b>", "恋 😀", 1.5, 1e20, True]
    raw = workbook(change, A=[TITLES, *([name, "mei", 1, 1] for name in names)])
    theirs = [row[0] for row in CalamineWorkbook.from_filelike(io.BytesIO(raw)).get_sheet_by_index(0).to_python()[1:]]
    assert {card["name"] for card in said(raw)[0]} == {*map(str, theirs)}


def test_cells_need_not_say_where_they_are():
    raw = rewritten(workbook(A=[TITLES, PUP, CAT]), lambda xml: re.sub(r' r="\w+"', "", xml))
    assert said(raw) == (cards(PUP, CAT), [], [])


@pytest.mark.parametrize("part", ["xl/worksheets/sheet1.xml", "xl/sharedStrings.xml", "xl/workbook.xml"])
def test_xml_with_entities_is_refused(part):
    raw = rewritten(workbook(A=ROWS), lambda xml: xml.replace("?>", '?><!DOCTYPE a [<!ENTITY b "c">]>'), part)
    with refused(Invalid, "declares entities"):
        read_workbook(raw)


def test_an_ods_file_has_merged_hidden_and_stray_cells_too():
    merged = '<t:table-cell t:number-rows-spanned="2"><x:p>draw<x:s/><x:span>1</x:span></x:p></t:table-cell>'
    twice = (
        '<t:table-cell t:number-columns-repeated="2" o:value-type="float" o:value="7"><x:p>7.00</x:p></t:table-cell>'
    )
    raw = ods(
        TITLES,
        [*BARK, merged],
        [*BITE, "<t:covered-table-cell><x:p>heal 9</x:p></t:covered-table-cell>"],
        f'<t:table-row t:visibility="collapse"><t:table-cell><x:p>Pup</x:p></t:table-cell>'
        f"<t:table-cell><o:annotation><x:p>Sure?</x:p></o:annotation><x:p>mei</x:p></t:table-cell>{twice}</t:table-row>",
        '<t:table-row t:number-rows-repeated="1048571"><t:table-cell t:number-columns-repeated="16384"/></t:table-row>',
        ['<t:table-cell t:number-columns-repeated="16383"/>', 1],
        columns='<t:table-column t:number-columns-repeated="2"/><t:table-column t:visibility="collapse"/>',
    )
    found, faults, notices = said(raw)
    assert (found, faults) == (cards([*BARK, "draw 1"], [*BITE, "draw 1"], ["Pup", "mei", 7, 7]), [])
    expected = ("XFD1048576", "F2:F3 are merged", "row 4: This row is hidden", "column C: This column is hidden")
    assert all(each in notice for each, notice in zip(expected, notices, strict=True))


@pytest.mark.parametrize(
    ("cell", "why"),
    [
        ('<t:table-cell c:value-type="error" o:value-type="string"><x:p>#ARVO!</x:p></t:table-cell>', "the error"),
        ('<t:table-cell t:formula="of:=1+1"/>', "a formula that was never"),
    ],
)
def test_an_ods_cell_with_no_value_is_refused(cell, why):
    assert f"F2 holds {why}" in said(ods(TITLES, [*BARK, cell]))[1][0]


def test_repeated_cells_count_towards_the_limit():
    cell = '<t:table-cell t:number-columns-repeated="1000"><x:p>1</x:p></t:table-cell>'
    with refused(Invalid, "400,000 filled cells"):
        read_workbook(ods(TITLES, f'<t:table-row t:number-rows-repeated="1000000">{cell}</t:table-row>'))


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["ods", "xlsx"])
def test_a_spreadsheet_program_saves_the_same_layout(tmp_path, suffix):
    def change(book):
        sheet = book.worksheets()[0]
        sheet.merge_range("F4:F5", "draw 1")
        sheet.set_row(2, None, None, {"hidden": True})
        sheet.set_column("D:D", None, None, {"hidden": True})
        sheet.write_formula("C2", "=300*2")
        sheet.write_formula("H2", "=1/0")
        book.worksheets()[1].hide()

    # Gnumeric keeps a sheet hidden only in .ods.
    (tmp_path / "in.xlsx").write_bytes(workbook(change, A=ROWS, Old=ROWS if suffix == "ods" else [[1]]))
    subprocess.run(["ssconvert", "--recalc", "in.xlsx", f"out.{suffix}"], cwd=tmp_path, check=True, capture_output=True)
    found, faults, notices = said((tmp_path / f"out.{suffix}").read_bytes())
    assert (found, faults) == (cards(PUP, CAT, [*BARK, "draw 1"], [*BITE, "draw 1"]), [])
    expected = ("H2 holds the error", "F4:F5", "row 3: This row", "column D: This column", 'sheet "Old"')
    assert all(each in notice for each, notice in zip(expected, notices, strict=True))
