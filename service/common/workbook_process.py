"""Reads an .xlsx or .ods file on standard input, and prints its cells as JSON. It runs no formula."""

import io
import json
import re
import resource
import sys
from typing import Any
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

MEMORY = 512 * 2**20
LARGEST_UNPACKED = 20 * 2**20
MOST_SHEETS = 20
MOST_CELLS = 400_000  # from A1 to each sheet's last filled cell
LONGEST_TEXT = 2**21  # of all cells; many can share one string

# The library gives no sign of these: an error, or a formula with no value, in .xlsx; an error in .ods.
_ERROR = rb'[^<>]* t="e"'
_NEVER_COMPUTED = rb'(?![^<>]* t="str")[^<>]*><f\b[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>'
_WITHOUT_VALUE = re.compile(rb'<c r="(\w+)"(?:%s|%s)|value-type="error"' % (_ERROR, _NEVER_COMPUTED))


class Refusal(Exception):
    pass


def read(raw: bytes) -> dict[str, Any]:
    with ZipFile(io.BytesIO(raw)) as archive:
        if sum(each.file_size for each in archive.infolist()) > LARGEST_UNPACKED:
            raise Refusal(f"A workbook unpacks to at most {LARGEST_UNPACKED // 2**20} MiB.")
        parts = [name for name in archive.namelist() if name.startswith(("xl/worksheets/", "content.xml"))]
        without_values = [cell.decode() for name in parts for cell in _WITHOUT_VALUE.findall(archive.read(name))]
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(raw))
    if len(workbook.sheet_names) > MOST_SHEETS:
        raise Refusal(f"A workbook has at most {MOST_SHEETS} sheets, and this one has {len(workbook.sheet_names)}.")
    sheets, cells, characters = [], 0, 0
    for index, about in enumerate(workbook.sheets_metadata):
        try:
            sheet = workbook.get_sheet_by_index(index)
        except CalamineError:
            raise Refusal(f"Sheet {index + 1} is damaged, or has a filled cell very far from the rest.") from None
        cells += (sheet.end[0] + 1) * (sheet.end[1] + 1) if sheet.end else 0
        if cells > MOST_CELLS:
            raise Refusal(f"A workbook has at most {MOST_CELLS:,} cells, from A1 to each sheet's last filled one.")
        rows = [[*map(_as_text, row)] for row in sheet.to_python(skip_empty_area=False)]
        if (characters := characters + sum(len(cell) for row in rows for cell in row)) > LONGEST_TEXT:
            raise Refusal(f"A workbook has at most {LONGEST_TEXT:,} characters in its cells.")
        sheets.append((about.name, about.visible != SheetVisibleEnum.Visible, rows))
    return {"sheets": sheets, "without_values": without_values}


def _as_text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"  # as a spreadsheet shows it, without the noise that arithmetic leaves
    return str(cell)


def main() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        result = read(sys.stdin.buffer.read())
    except Refusal as refusal:
        result = {"refusal": str(refusal)}
    except (BadZipFile, CalamineError):
        result = {"refusal": "This is not a whole .xlsx or .ods file. Save it again as one, with no password."}
    json.dump(result, sys.stdout)


if __name__ == "__main__":
    main()
