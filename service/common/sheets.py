"""The filled cells of a CSV file or a workbook, as text, with the places that a spreadsheet shows them in."""

import csv
import io
import subprocess
import sys
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import orjson
from xlsxwriter.utility import xl_col_to_name

from domain.rejections import Invalid
from service.common.text import unescaped

MOST_FILLED_ROWS = 10_000  # of a CSV file
WORKBOOK_SECONDS = 10

column_name = xl_col_to_name


class Row(NamedTuple):
    number: int  # from 1
    cells: dict[int, str]  # by column, from 0
    width: int  # with its empty cells


class Sheet(NamedTuple):
    name: str | None  # None for a CSV file
    rows: list[Row]
    hidden: bool = False
    damage: str | None = None  # why its rows may not be all

    def place(self, row: int | None = None, column: int | None = None) -> str:
        parts = (
            self.name and f'sheet "{self.name[:40]}"',
            row and f"row {row}",
            column is not None and f"column {column_name(column)}",
        )
        return ", ".join(part for part in parts if part)


def csv_sheets(text: str) -> Iterator[Sheet]:
    """The file as it splits by each usual separator."""
    for separator in (each for each in ",;\t|" if each in text):
        rows: list[Row] = []
        # Strict, or a quote that is never closed would swallow the rest.
        reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for row in _filled(reader):
                if len(rows) == MOST_FILLED_ROWS:
                    raise Invalid({"body": [f"A sheet has at most {MOST_FILLED_ROWS} filled rows."]})
                rows.append(row)
        except csv.Error as error:
            below = f"below row {rows[-1].number}" if rows else "in its first row"
            yield Sheet(None, rows, damage=f"This is not readable as CSV {below}: {error}. Look for a stray quote.")
        else:
            yield Sheet(None, rows)


def workbook_sheets(raw: bytes) -> tuple[list[Sheet], list[str]]:
    """Also the cells that hold an error or a formula with no stored value, which read as empty.

    A few bytes of a workbook can ask for any amount of memory, so another process reads it, under a cap.
    """
    command = [sys.executable, "-P", "-m", "service.common.workbook_process"]
    try:
        done = subprocess.run(command, input=raw, capture_output=True, timeout=WORKBOOK_SECONDS, check=True)
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired):
        why = "The workbook is damaged, or takes too much memory or time. Delete any far-off cells, or save it as CSV."
        raise Invalid({"body": [why]}) from None
    read = orjson.loads(done.stdout)
    if "refusal" in read:
        raise Invalid({"body": [read["refusal"]]})
    return [Sheet(name, [*_filled(rows)], hidden) for name, hidden, rows in read["sheets"]], read["without_values"]


def _filled(rows: Iterable[list[str]]) -> Iterator[Row]:
    for number, row in enumerate(rows, 1):
        if any(row) and (cells := {at: unescaped(cell.strip()) for at, cell in enumerate(row) if cell.strip()}):
            yield Row(number, cells, len(row))
