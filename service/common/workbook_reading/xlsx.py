"""The sheets of an .xlsx file (ECMA-376)."""

import posixpath
import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import lru_cache
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from xlsxwriter.utility import xl_cell_to_rowcol

from service.common.sheets import Area, NoValue, Sheet
from service.common.workbook_reading.limits import Allowance
from service.common.xml_elements import attributes, elements

_YES = ("1", "true")
_DATE_FORMATS = {*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59)}  # those that are built in
_LITERALS = re.compile(r'"[^"]*"|\[[^\[\]]*\]|[\\_*].')  # in a number format
_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")  # of a control character, or of the underscore itself
_CELL = re.compile(r"\$?([A-Z]{1,3})\$?([1-9][0-9]{0,6})")


def xlsx_sheets(archive: ZipFile, allowance: Allowance) -> Iterator[Sheet]:
    workbook = _Workbook(archive, allowance)
    for _ in workbook.sheets:
        allowance.count_sheet()
    return map(workbook.read_sheet, workbook.sheets)


class _Workbook:
    def __init__(self, archive: ZipFile, allowance: Allowance) -> None:
        self.archive, self.allowance = archive, allowance
        self.names = {name.lower().replace("\\", "/"): name for name in archive.namelist()}
        self.unread = set(self.names)
        main = dict(self._related("").values())["officeDocument"]
        self.related = self._related(main)
        self.sheets: list[dict[str, str]] = []
        settings: dict[str, str] = {}
        for element in self._elements(main, "sheet", "workbookPr", "calcPr"):
            if element.tag == "sheet":
                self.sheets.append(attributes(element))
            else:
                settings |= element.attrib
        self.day_zero = datetime.fromisoformat("1904-01-01" if settings.get("date1904") in _YES else "1899-12-30")
        # A program that writes formulas and cannot calculate them stores 0, and asks whoever opens the file to do it.
        self.awaits_calculation = settings.get("fullCalcOnLoad") in _YES or settings.get("calcOnSave", "1") not in _YES
        parts = {kind: path for kind, path in self.related.values() if path in self.names}
        self.strings = [*map(_text, self._elements(parts["sharedStrings"], "si"))] if "sharedStrings" in parts else []
        self.date_styles = self._date_styles(parts["styles"]) if "styles" in parts else set()

    def read_sheet(self, about: dict[str, str]) -> Sheet:
        sheet, number = Sheet(about["name"], hidden=about.get("state", "visible") != "visible"), 0
        values: dict[int, str | NoValue] = {}
        at = -1
        for element in self._elements(self.related[about["id"]][1], "c", "row", "col", "mergeCell"):
            if element.tag == "c":
                row, at = _position(element.attrib["r"]) if "r" in element.attrib else (0, at + 1)
                number = row - 1 if row else number
                if value := self._value(element):
                    self.allowance.count_cells(value)
                    values[at] = value
            elif element.tag == "row":
                number = int(element.get("r", number + 1))
                sheet.add_row(number, dict(sorted(values.items())))
                if values and _is_hidden(element, "ht"):
                    sheet.hidden_rows.append(range(number, number + 1))
                values, at = {}, -1
            elif element.tag == "mergeCell":
                corners = [*map(_position, element.attrib["ref"].split(":"))]
                rows, columns = (range(min(each), max(each) + 1) for each in zip(*corners, strict=True))
                sheet.merged.append(Area(rows, columns))
            elif "min" in element.attrib and _is_hidden(element, "width"):
                sheet.hidden_columns.append(range(int(element.attrib["min"]) - 1, int(element.attrib["max"])))
        sheet.rows.sort(key=lambda row: row.number)
        if len({row.number for row in sheet.rows}) < len(sheet.rows):
            raise ValueError("a row is given twice")
        return sheet

    def _value(self, cell: Element) -> str | NoValue:
        kind, stored = cell.get("t", "n"), cell.findtext("v")
        if (inline := cell.find("is")) is not None:
            return _text(inline)
        if kind == "e":
            return NoValue(stored or "#N/A")
        if cell.find("f") is not None:
            never_stored = stored is None or (not stored and kind != "str")
            if never_stored or (self.awaits_calculation and stored in ("", "0") and kind != "s"):
                return NoValue()
        if not stored:
            return ""
        if kind == "s":
            return self.strings[int(stored)]
        if kind == "b":
            return str(stored in _YES)
        return self._number(float(stored), cell.get("s", "0")) if kind == "n" else _unescaped(stored)

    def _number(self, number: float, style: str) -> str:
        """A date stays a date, so that 1/2 typed as an attack is refused, and not read as 46,024."""
        if style in self.date_styles and 0 <= number < 2_900_000:
            moment = self.day_zero + timedelta(seconds=round(number * 86_400))
            return str(moment.time() if number < 1 else moment).removesuffix(" 00:00:00")
        return f"{number:.15g}"  # as a spreadsheet shows it, without the noise that arithmetic leaves

    def _date_styles(self, path: str) -> set[str]:
        is_date, styles = {str(id): True for id in _DATE_FORMATS}, set()
        for group in self._elements(path, "numFmts", "cellXfs"):
            for index, each in enumerate(group):
                if each.tag == "numFmt":
                    code = _LITERALS.sub("", each.get("formatCode", ""))
                    is_date[each.attrib["numFmtId"]] = bool(re.search("[dmyhs]", code, re.IGNORECASE))
                elif is_date.get(each.get("numFmtId", "0")):
                    styles.add(str(index))
        return styles

    def _related(self, path: str) -> dict[str, tuple[str, str]]:
        """The kind and the path of each part that this one refers to, by id."""
        folder, name = posixpath.split(path)
        return {
            each.attrib["Id"]: (
                each.attrib["Type"].rpartition("/")[2],
                posixpath.normpath(posixpath.join("/", folder, each.attrib["Target"].lower())).lstrip("/"),
            )
            for each in self._elements(posixpath.join(folder, "_rels", f"{name}.rels"), "Relationship")
        }

    def _elements(self, path: str, *tags: str) -> Iterator[Element]:
        self.unread.remove(path)  # each part is read once, so the limit on their size also limits the time
        with self.archive.open(self.names[path]) as part:
            yield from elements(part, tags)


def _text(string: Element) -> str:
    """The text of all the string's runs, without Japanese phonetic guides."""
    runs = (each for part in string if part.tag != "rPh" for each in part.iter("t"))
    return _unescaped("".join(each.text or "" for each in runs))


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text)


def _position(name: str) -> tuple[int, int]:
    if not (cell := _CELL.fullmatch(name.upper())):
        raise ValueError("not a cell's name")
    return int(cell[2]), _column(cell[1])


@lru_cache(maxsize=1024)
def _column(letters: str) -> int:
    return int(xl_cell_to_rowcol(f"{letters}1")[1])


def _is_hidden(line: Element, size: str) -> bool:
    return line.get("hidden") in _YES or float(line.get(size, 1)) == 0
