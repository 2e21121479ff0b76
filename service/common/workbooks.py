"""Writes .xlsx files in which dates are dates, amounts are numbers, and text is only ever text."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from decimal import Decimal
from functools import cache
from itertools import chain
from pathlib import Path
from typing import TypeAlias

from xlsxwriter import Workbook

from domain.rejections import LimitReached

Cell: TypeAlias = str | int | Decimal | date | None
Sheet: TypeAlias = tuple[Sequence[Cell], Iterable[Sequence[Cell]]]  # its titles and its rows

MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
ODS_MEDIA_TYPE = "application/vnd.oasis.opendocument.spreadsheet"
MOST_ROWS = 1_048_575  # below the titles; it is Excel's own limit
EXACT_DIGITS = 15  # a spreadsheet would round a longer number, so that is written as text


def write_workbook(sheets: Mapping[str, Sheet], file: Path) -> None:
    """The rows wait in other files of the same folder, so that memory does not grow with them."""
    with Workbook(file, {"constant_memory": True, "tmpdir": file.parent}) as workbook:
        shown_as = cache(lambda pattern: workbook.add_format({"num_format": pattern}))
        for name, (titles, rows) in sheets.items():
            sheet = workbook.add_worksheet(name)
            sheet.set_column(0, max(len(titles), 20), 19)
            sheet.freeze_panes(1, 0)
            for row, cells in enumerate(chain([titles], rows)):
                if row > MOST_ROWS:
                    raise LimitReached("too_many_rows_for_a_sheet", most=MOST_ROWS)
                for column, cell in enumerate(cells):
                    if isinstance(cell, date):
                        pattern = "yyyy-mm-dd hh:mm:ss" if isinstance(cell, datetime) else "yyyy-mm-dd"
                        sheet.write_datetime(row, column, cell, shown_as(pattern))
                    elif isinstance(cell, Decimal) and len(cell.as_tuple().digits) <= EXACT_DIGITS:
                        sheet.write_number(row, column, cell, shown_as(f"{abs(cell * 0):f}"))  # such as 0.00
                    elif isinstance(cell, int):
                        sheet.write_number(row, column, cell)
                    elif isinstance(cell, str) and cell.startswith("<r>"):
                        # XlsxWriter would take this text for its own markup, so it is written in two pieces.
                        sheet.write_rich_string(row, column, cell[:1], shown_as("@"), cell[1:])
                    elif cell is not None:
                        sheet.write_string(row, column, str(cell), shown_as("@"))
