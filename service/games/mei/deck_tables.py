"""Deck lists that have columns under a header: CSV, cells pasted from a spreadsheet, and Markdown tables."""

import csv
import re
from typing import NamedTuple

from service.common.text import plain
from service.games.mei.deck_markup import without_tags
from service.games.mei.headings import names_a_side_board, names_cards_kept_apart

# The earlier title wins where a table has several.
_NAMES = ("name", "cardname", "card", "cards", "title", "id", "cardid")
_COUNTS = ("qty", "quantity", "count", "copies", "amount", "main", "maindeck", "deck", "x", "n", "number", "#")
_BOARDS = ("board", "section", "zone", "category", "categories", "location", "deck", "type", "tags", "tag")
_FLAGS = ("sideboarded", "sideboard", "side", "maybeboard", "token")  # columns in which a yes leaves the card out


class Row(NamedTuple):
    name: str
    copies: str
    on_the_side: bool


class Columns(NamedTuple):
    separator: str
    titles: list[str]
    name: int
    copies: int
    boards: list[int]
    flags: list[int]

    @property
    def unused(self) -> list[str]:
        return [title for at, title in enumerate(self.titles) if title and at not in (self.name, self.copies)]

    def row(self, line: str) -> Row | None:
        """None for a line that is no row of this table."""
        cells = _cells(line, self.separator)
        if len(cells) < 2 or any(cells[len(self.titles) :]):
            return None
        cells += [""] * len(self.titles)
        boards = [board for at in self.boards for board in cells[at].split(",")]
        on_the_side = any(names_a_side_board(board) or names_cards_kept_apart(board) for board in boards)
        flagged = any(plain(cells[at]) in ("yes", "y", "true", "x") for at in self.flags)
        return Row(cells[self.name], cells[self.copies], on_the_side or flagged)


def columns_of(line: str) -> Columns | None:
    """None unless the line is a header with a name and a count."""
    for separator in "|\t,;":
        titles = _cells(line, separator)
        words = [re.sub(r"[^a-z0-9#]", "", plain(without_tags(title))) for title in titles]
        name, count = (
            next((words.index(each) for each in known if each in words), None) for known in (_NAMES, _COUNTS)
        )
        if name is not None and count is not None and words.count(words[name]) == 1:
            boards, flags = ([at for at, word in enumerate(words) if word in known] for known in (_BOARDS, _FLAGS))
            return Columns(separator, titles, name, count, boards, flags)
    return None


def _cells(line: str, separator: str) -> list[str]:
    if separator not in line:
        return []
    row = line.strip().removeprefix("|") if separator == "|" else line
    return [cell.strip() for cell in next(csv.reader([row], delimiter=separator, skipinitialspace=True), [])]
