"""Finds a card sheet's header, and what each of its columns is for."""

import re
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple

from domain.phrases import Phrase, Text, all_of
from domain.units import Json
from service.common.sheets import Row, Sheet, column_name, located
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


def why_no_header(sheets: list[Sheet]) -> Phrase:
    for sheet in sheets:
        for row in sheet.rows[:_MOST_TRIED]:
            if len(found := {*_words(row)}.intersection(COLUMNS)) > 1:
                missing = all_of(each for each in ("name", "kind") if each not in found)
                return Phrase("header_incomplete", where=sheet.where(row.number), missing=missing)
    causes = [value.explained(*cell) for sheet in sheets for cell, value in islice(sheet.without_values.items(), 1)]
    advice = causes[0] if causes else Phrase("add_a_header")
    return Phrase("no_header", rows=HEADER_WITHIN, advice=advice)


def read_header(sheet: Sheet, row: Row, faults: Faults) -> Header:
    header = Header(row, {}, {})
    if len(row.cells) > MOST_COLUMNS:
        faults.note("header", Phrase("too_many_columns", most=MOST_COLUMNS))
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
            why = Phrase("column_twice", title=word, other=other)
            faults.note("header", located(sheet.where(row.number, at), why))
    for at, title in row.cells.items():
        unused = at not in header.decks and word_of(title) not in COLUMNS and not title.startswith("#")
        if unused and (meant := _misspelt(title, header)):
            why = Phrase("title_misspelt", title=quoted(title), meant=meant)
            faults.note("header", located(sheet.where(row.number, at), why))
    return header


def _rank(title: str) -> tuple[bool, ...]:
    return title.startswith("#"), plain(title) not in COLUMNS, "name" not in plain(title)


def _words(row: Row) -> list[str]:
    return [*map(word_of, islice(row.cells.values(), MOST_COLUMNS + 1))]


def _misspelt(title: str, header: Header) -> Text | None:
    word, (first, *rest) = word_of(title), plain(title[:80]).split() or [""]
    if rest and get_close_matches(first, ["deck"], cutoff=0.75):
        return Phrase("a_deck_title")
    missing = [each for each in (*COLUMNS, *_ALIASES) if _ALIASES.get(each, each) not in header.columns]
    if near := get_close_matches(word, [*missing, *EFFECT_COLUMNS], n=1, cutoff=0.8):
        return (
            Phrase("one_of_the_titles", titles=", ".join(EFFECT_COLUMNS))
            if "effect" in near[0]
            else _ALIASES.get(near[0], near[0])
        )
    return None
