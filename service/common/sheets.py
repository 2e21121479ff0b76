"""A sheet's filled cells as text, with the places that a spreadsheet shows them in. Also reads CSV as one."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from xlsxwriter.utility import xl_col_to_name

from domain.phrases import Phrase, Text, commas
from domain.rejections import Invalid
from service.common.languages import say
from service.common.text import unescaped

MOST_FILLED_ROWS = 10_000
TOO_MANY_ROWS = Phrase("too_many_rows", most=MOST_FILLED_ROWS)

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

    def explained(self, row: int, column: int) -> Phrase:
        if self.error:
            return Phrase("cell_with_an_error", cell=cell_name(row, column), error=self.error[:20])
        # LibreOffice would otherwise keep the 0 that was stored in place of a value, and it would pass for a real one.
        return Phrase("cell_not_calculated", cell=cell_name(row, column))


@dataclass
class Sheet:
    name: str | None  # None for a CSV file
    rows: list[Row] = field(default_factory=list)
    hidden: bool = False
    damage: Phrase | None = None  # why some rows may be missing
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

    def where(self, row: int | None = None, column: int | None = None) -> Text:
        parts = (
            Phrase("place_sheet", name=self.name[:40]) if self.name else None,
            Phrase("place_row", row=row) if row else None,
            None if column is None else Phrase("place_column", column=column_name(column)),
        )
        return commas(filter(None, parts))

    def place(self, row: int | None = None, column: int | None = None) -> str:
        """A notice's `place`, which is the same in every language."""
        return say(self.where(row, column))


def located(where: Text, message: Text) -> Phrase:
    return Phrase("fault_in_a_sheet", where=where, message=message)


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
            row_before = sheet.rows[-1].number if sheet.rows else 0
            sheet.damage = Phrase("not_csv", row=row_before, cause=str(error))
        yield sheet
