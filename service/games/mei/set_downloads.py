"""A card set as a sheet that reads back the same."""

from pathlib import Path

from domain.mei.card_sets import card_of
from domain.units import Json
from service.common.languages import say
from service.common.text import unescaped, write_csv
from service.common.workbooks import Cell, write_workbook
from service.games.mei.set_checking import MOST_EFFECTS
from service.games.mei.sheet_cells import effect_text
from service.games.mei.sheet_columns import COLUMNS


def set_as_csv(stored: Json) -> str:
    return write_csv(_rows(stored))


def set_as_workbook(stored: Json, file: Path) -> None:
    """If reading the workbook back would strip a cell's leading apostrophe, the cell gets a second one."""
    first, *rest = (
        [f"'{cell}" if isinstance(cell, str) and unescaped(cell) != cell else cell for cell in row]
        for row in _rows(stored)
    )
    write_workbook({"Cards": (first, rest)}, file)


def _rows(stored: Json) -> list[list[Cell]]:
    decks = stored["decks"]
    rows: list[list[Cell]] = [["name", stored["name"]], ["max_copies", stored["max_copies"]]]
    rows.append([*COLUMNS, *(f"deck {deck['id']}: {deck['name']}" for deck in decks), "text"])
    for card in stored["cards"]:
        effects = [*map(effect_text, card.get("effects", ())), "", "", ""][:MOST_EFFECTS]
        rows.append(
            [
                *map(card.get, COLUMNS[:5]),
                "yes" if card.get("continuous") else "",
                *effects,
                *(deck["cards"].get(card["id"]) for deck in decks),
                say(card_of(card).text),
            ]
        )
    return rows
