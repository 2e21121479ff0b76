"""How much a workbook may hold. A few bytes of one can stand for any number of cells."""

from domain.phrases import Phrase
from domain.rejections import Invalid
from service.common.sheets import NoValue

LARGEST_UNPACKED = 20 * 2**20
MOST_SHEETS = 20
MOST_CELLS = 400_000  # that are filled
LONGEST_TEXT = 2**21  # of all cells; many can share one string


class Allowance:
    """Counts what has been read of one workbook, and refuses the workbook as soon as it passes a limit."""

    def __init__(self) -> None:
        self.sheets = self.cells = self.characters = 0

    def count_sheet(self) -> None:
        self.sheets += 1
        _require(self.sheets, MOST_SHEETS, "sheets")

    def count_cells(self, value: str | NoValue, times: int = 1) -> None:
        self.cells += times
        self.characters += times * len(value) if isinstance(value, str) else 0
        _require(self.cells, MOST_CELLS, "cells")
        _require(self.characters, LONGEST_TEXT, "characters")


def _require(count: int, most: int, what: str) -> None:
    if count > most:
        raise Invalid({"body": [Phrase("workbook_too_large", most=most, what=what)]})
