"""Where a workbook's look differs from its stored cells: merged cells, and hidden rows and columns."""

from bisect import bisect_left
from collections.abc import Collection, Sequence

from domain.phrases import Phrase
from domain.rejections import Invalid
from service.common.sheets import Area, Row, Sheet, cell_name
from service.games.mei.findings import Notices
from service.games.mei.sheet_columns import Header, is_a_title, word_of


def join_header_rows(sheet: Sheet, top: Row) -> Row:
    """Where the title `name` is merged downwards, the header has several rows, such as Stats above ATK and DEF.

    They become one row of the sheet, which is returned.
    """
    names = [at for at, title in top.cells.items() if word_of(title) == "name"]
    tall = (area.rows for area in sheet.merged if area.rows.start == top.number and area.columns.start in names)
    numbers = next(tall, range(0))
    for row in [row for row in sheet.rows if row.number in numbers[1:]]:
        if titles := {at: cell for at, cell in row.cells.items() if is_a_title(cell)}:
            top.cells.update({at: cell for at, cell in row.cells.items() if at not in top.cells} | titles)
            sheet.rows.remove(row)
    return top


def spread_merged_cells(sheet: Sheet, header: Header, rows: list[Row]) -> dict[Area, list[int]]:
    """Gives a merged cell's value to each of `rows` that it covers. Returns the rows that each area touches.

    Across columns it spreads only among figures, since an effect or a name that is merged sideways is meant once.
    """
    figures = {*header.decks, *(header.columns.get(stat) for stat in ("attack", "defense"))}
    used, numbers = header.used, [row.number for row in rows]
    touched: dict[Area, list[int]] = {}
    seen: set[tuple[int, int]] = set()
    for area in sheet.merged:
        if not (columns := [at for at in used if at in area.columns]):
            continue
        covered = rows[bisect_left(numbers, area.rows.start) : bisect_left(numbers, area.rows.stop)]
        top, left = area.rows.start, area.columns.start
        value = covered[0].cells.get(left) if covered and covered[0].number == top else None
        for row in covered:
            touched.setdefault(area, []).append(row.number)
            for at in columns:
                if (row.number, at) in seen:
                    raise Invalid({"body": [Phrase("merged_cells_overlap", cells=str(area))]})
                seen.add((row.number, at))
                row.cells.pop(at, None)  # a program may keep what the merge hides
                if at == left or {at, left} <= figures:
                    if value:
                        row.cells[at] = value
                    elif no_value := sheet.without_values.get((top, left)):
                        sheet.without_values[row.number, at] = no_value
            in_order = sorted(row.cells.items())
            row.cells.clear()
            row.cells.update(in_order)
    return touched


def note_merged_cells(sheet: Sheet, touched: dict[Area, list[int]], cards: Collection[int], notices: Notices) -> None:
    """`cards` are the numbers of the rows that hold a card."""
    for area, numbers in touched.items():
        if any(number in cards for number in numbers):
            top, left = area.rows.start, area.columns.start
            if top not in numbers:
                how = Phrase("merged_cells_unused", cells=str(area))
            else:
                how = Phrase(
                    "merged_cells_spread", cells=str(area), first=cell_name(top, left), wide=len(area.columns) > 1
                )
            notices.note(sheet.place(top, left), how)


def note_hidden_cells(sheet: Sheet, header: Header, numbers: Sequence[int], notices: Notices) -> None:
    """Hidden cells count, since a filter hides rows too. `numbers` are those of the rows that were used, in order."""
    for rows in sheet.hidden_rows:
        for number in numbers[bisect_left(numbers, rows.start) : bisect_left(numbers, rows.stop)]:
            why = Phrase("row_hidden")
            notices.note(sheet.place(number), why)
    for at in header.used:
        if any(at in columns for columns in sheet.hidden_columns):
            why = Phrase("column_hidden")
            notices.note(sheet.place(None, at), why)
