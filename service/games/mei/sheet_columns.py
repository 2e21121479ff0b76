"""Finds a card sheet's header, and what each of its columns is for."""

import re
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple

from domain.units import Json
from service.common.sheets import Row, Sheet, column_name
from service.common.text import plain
from service.games.mei.findings import Faults, quoted
from service.games.mei.schemas import MOST_READY_DECKS
from service.games.mei.sheet_cells import EFFECT_COLUMNS

HEADER_WITHIN = 1000  # filled rows
MOST_COLUMNS = 100 + MOST_READY_DECKS
COLUMNS = ["id", "name", "kind", "attack", "defense", "continuous", *EFFECT_COLUMNS]

_ALIASES = {"cardid": "id", "cardname": "name", "card": "name", "title": "name", "cardtitle": "name"}
_ALIASES |= {"type": "kind", "cardtype": "kind", "cardkind": "kind", "atk": "attack", "def": "defense"}
_ALIASES |= {"defence": "defense", "effect": "effect1", "effects": "effect1"}
_KIND = re.compile("kind|type", re.IGNORECASE)
_MOST_TRIED = 50  # rows
_DECK = re.compile(r"deck[\s:_]+([^\s:]+)\s*(?::(.*))?", re.IGNORECASE | re.DOTALL)


class Header(NamedTuple):
    row: Row
    columns: dict[str, int]
    decks: dict[int, Json]  # by column, with no cards

    @property
    def used(self) -> list[int]:
        return sorted([*self.columns.values(), *self.decks])

    def is_repeated_in(self, row: Row) -> bool:
        return row.cells.keys() == self.row.cells.keys() and all(
            word_of(cell) == word_of(self.row.cells[at]) for at, cell in row.cells.items()
        )


def word_of(title: str) -> str:
    word = re.sub(r"[\W_]", "", plain(title[:80]))
    return _ALIASES.get(word, word)


def is_a_title(cell: str) -> bool:
    return word_of(cell) in COLUMNS or bool(_DECK.fullmatch(cell[:200]))


def header_row(sheet: Sheet) -> Row | None:
    """A row with an `id` title is preferred, because a row `name,Kind` above it could be the set's name."""
    likely = (row for row in sheet.rows[:HEADER_WITHIN] if _KIND.search(" ".join(row.cells.values())))
    named = [row for row in islice(likely, _MOST_TRIED) if {"name", "kind"} <= {*_words(row)}]
    return next((row for row in named if "id" in _words(row)), None) or next(iter(named), None)


def why_no_header(sheets: list[Sheet]) -> str:
    for sheet in sheets:
        for row in sheet.rows[:_MOST_TRIED]:
            if len(found := {*_words(row)}.intersection(COLUMNS)) > 1:
                missing = " and ".join(each for each in ("name", "kind") if each not in found)
                return (
                    f"The header in {sheet.place(row.number)} has no column {missing}. Add it, or check its spelling."
                )
    causes = [value.explained(*cell) for sheet in sheets for cell, value in islice(sheet.without_values.items(), 1)]
    advice = causes[0] if causes else "Add that header above the cards."
    return f"No row of the first {HEADER_WITHIN} has the titles name and kind. {advice}"


def read_header(sheet: Sheet, row: Row, faults: Faults) -> Header:
    header = Header(row, {}, {})
    if len(row.cells) > MOST_COLUMNS:
        faults.note("header", f"A set has at most {MOST_COLUMNS} columns.")
        return header
    # If two titles mean the same column, the standard title wins, and the other column is unused.
    for at, title in sorted(row.cells.items(), key=lambda cell: _rank(cell[1])):
        word = word_of(title)
        if title.startswith("#") and (word not in ("id", "name", "kind") or word in header.columns):
            continue  # a comment, unless it only marks the header row
        if deck := _DECK.fullmatch(title[:200]):
            header.decks[at] = {"id": deck[1].lower(), "name": (deck[2] or deck[1]).strip()}
        elif word in COLUMNS and word not in header.columns:
            header.columns[word] = at
        elif word in COLUMNS and (word not in ("name", "kind") or plain(title) == word):
            other = column_name(header.columns[word])
            faults.note("header", f"In {sheet.place(row.number, at)}: the column {word} is in column {other} too.")
    for at, title in row.cells.items():
        unused = at not in header.decks and word_of(title) not in COLUMNS and not title.startswith("#")
        if unused and (meant := _misspelt(title, header)):
            advice = f"looks like {meant}. Correct it, or start it with # to leave the column out."
            faults.note("header", f"In {sheet.place(row.number, at)}: {quoted(title)} {advice}")
    return header


def _rank(title: str) -> tuple[bool, ...]:
    return title.startswith("#"), plain(title) not in COLUMNS, "name" not in plain(title)


def _words(row: Row) -> list[str]:
    return [*map(word_of, islice(row.cells.values(), MOST_COLUMNS + 1))]


def _misspelt(title: str, header: Header) -> str | None:
    word, (first, *rest) = word_of(title), plain(title[:80]).split() or [""]
    if rest and get_close_matches(first, ["deck"], cutoff=0.75):
        return "a ready-made deck, whose title is such as `deck rush: Heartbreak Rush`"
    missing = [each for each in (*COLUMNS, *_ALIASES) if _ALIASES.get(each, each) not in header.columns]
    if near := get_close_matches(word, [*missing, *EFFECT_COLUMNS], n=1, cutoff=0.8):
        return f"one of {', '.join(EFFECT_COLUMNS)}" if "effect" in near[0] else _ALIASES.get(near[0], near[0])
    return None
