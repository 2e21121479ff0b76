"""Reports a card sheet's cells that hold an error, or a formula that was never calculated."""

from collections.abc import Collection, Mapping

from domain.phrases import Phrase, sentences
from service.common.sheets import Sheet, cell_name, located
from service.games.mei.findings import Faults, Notices
from service.games.mei.sheet_cells import EFFECT_COLUMNS
from service.games.mei.sheet_columns import Header


def faults_of_cells_without_values(
    sheet: Sheet, header: Header, cards: Mapping[int, str], settings: Collection[int], notices: Notices
) -> Faults:
    """Such a cell is a fault wherever its value would count, and gets a notice elsewhere.

    `cards` has the place for each card's faults by its row, and `settings` the rows of the set's settings.
    """
    members = {at: "effects" if column in EFFECT_COLUMNS else column for column, at in header.columns.items()}
    comments = {row.number for row in sheet.rows if next(iter(row.cells.values()), "").startswith("#")}
    faults = Faults()
    unused: dict[int, list[int]] = {}
    for (number, at), value in sheet.without_values.items():
        may_be_a_card = number > header.row.number and number not in comments
        names_a_card = may_be_a_card and members.get(at) in ("id", "name", "kind")
        if number in cards and at in members:
            place = f"{cards[number]}.{members[at]}"
        elif number in settings or names_a_card or (number in cards and at in header.decks):
            place = f"row {number}"
        else:
            unused.setdefault(at, []).append(number)
            continue
        faults.note(place, located(sheet.where(number, at), value.explained(number, at)))
    for at, (number, *more) in unused.items():
        left_out = Phrase("cell_left_out", more=len(more))
        why = sentences(sheet.without_values[number, at].explained(number, at), left_out)
        notices.note(f"cell {cell_name(number, at)}", located(sheet.where(number, at), why))
    return faults
