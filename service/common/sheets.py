"""A sheet's filled cells as text, with the places that a spreadsheet shows them in. Also reads CSV as one."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from xlsxwriter.utility import xl_col_to_name

from domain.rejections import Invalid
from service.common.text import unescaped

MOST_FILLED_ROWS = 10_000
TOO_MANY_ROWS = f"A sheet has at most {MOST_FILLED_ROWS} filled rows."

# A CSV file has only the text of an error, in the language of the program that saved it.
_ERROR = re.compile(
    r"#(?:N/[ADV]|NV|GETTING_DATA|[¡¿]?(?:DIV/0|NAME|NOME?|NOMBRE|NULL?|NULL?O|NUM|ZAHL|REF|RIF|BEZUG|VALUE|VALORE?"
    r"|VALEUR|WERT|SPILL|CALC|FIELD|BLOCKED|BUSY|CONNECT|UNKNOWN|ERROR)[!?])|Err:\d{3}"
)

column_name = xl_col_to_name


class Row(NamedTuple):
    number: int  # from 1
    cells: dict[int, str]  # by column, from 0
    width: int  # with its empty cells


class Area(NamedTuple):
    rows: range
    columns: range

    def __str__(self) -> str:
        return f"{cell_name(self.rows[0], self.columns[0])}:{cell_name(self.rows[-1], self.columns[-1])}"


class NoValue(NamedTuple):
    """A cell that holds an error, or a formula that was never calculated."""

    error: str | None = None

    def explained(self, row: int, column: int) -> str:
        if self.error:
            return f"The cell {cell_name(row, column)} holds the error {self.error[:20]}. Mend it, or type a value."
        # LibreOffice would otherwise keep the 0 that was stored in place of a value, and it would pass for a real one.
        advice = "Open the workbook, recalculate it (in LibreOffice, Ctrl+Shift+F9) and save it, or type a value."
        return f"The cell {cell_name(row, column)} holds a formula that was never calculated. {advice}"


@dataclass
class Sheet:
    name: str | None  # None for a CSV file
    rows: list[Row] = field(default_factory=list)
    hidden: bool = False
    damage: str | None = None  # why some rows may be missing
    without_values: dict[tuple[int, int], NoValue] = field(default_factory=dict)  # by row and column
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    merged: list[Area] = field(default_factory=list)

    def add_row(self, number: int, values: Mapping[int, str | NoValue], width: int = 0) -> None:
        cells = {}
        for at, value in values.items():
            if isinstance(value, NoValue):
                self.without_values[number, at] = value
            elif _ERROR.fullmatch(text := value.strip()):
                self.without_values[number, at] = NoValue(text)
            elif text:
                cells[at] = unescaped(text)
        if cells and len(self.rows) == MOST_FILLED_ROWS:
            self.damage = TOO_MANY_ROWS
        elif cells:
            self.rows.append(Row(number, cells, width))

    def place(self, row: int | None = None, column: int | None = None) -> str:
        parts = (
            self.name and f'sheet "{self.name[:40]}"',
            row and f"row {row}",
            column is not None and f"column {column_name(column)}",
        )
        return ", ".join(part for part in parts if part)


def cell_name(row: int, column: int) -> str:
    return f"{column_name(column)}{row}"


def csv_sheets(text: str) -> Iterator[Sheet]:
    """Yields one sheet for each common separator that occurs in the text."""
    for separator in (each for each in ",;\t|" if each in text):
        sheet = Sheet(None)
        # Strict, or a quote that is never closed would swallow the rest.
        reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for number, row in enumerate(reader, 1):
                sheet.add_row(number, {at: cell for at, cell in enumerate(row) if cell}, len(row))
                if sheet.damage:
                    raise Invalid({"body": [sheet.damage]})
        except csv.Error as error:
            below = f"below row {sheet.rows[-1].number}" if sheet.rows else "in its first row"
            sheet.damage = f"This is not readable as CSV {below}: {error}. Look for a stray quote."
        yield sheet
